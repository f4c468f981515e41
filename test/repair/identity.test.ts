import { describe, expect, it } from "vitest";
import { AGENTS, CUSTOMERS, mapped, SERVED_BY } from "../load/support/customers.ts";
import { hasServer } from "../support/database.ts";
import { customers, useClinic } from "./clinic.ts";

/** The column `agent` holds an e-mail address here. */
const BY_MAIL = { allow_multiple_identifiers: true, primary_keys: ["id", "agent"] };
const agents = { allow_multiple_identifiers: true, tables: [{ ...AGENTS, primary_keys: ["id", "email"] }] };
const TWO_AGENTS = "INSERT INTO crm.agents VALUES ('ann', 'Ann', 'ann@x'), ('zelda', 'Zelda', 'zelda@x');";

describe.skipIf(!hasServer)("identity", () => {
  const clinic = useClinic();
  const { start, load, retract, history, linkHistory, aliases } = clinic;
  const merge = (key, into, entity = "CUSTOMER") => clinic.mend({ kind: "merge", entity, key, into });
  const release = (identifier) => clinic.mend({ kind: "release", identifier });

  it("merges two histories, in which the survivor wins ties, also in later loads", async () => {
    await start({ ...BY_MAIL, tie_breaker: "revision" });
    const log = [
      "1 01-01 Oslo a@x 1",
      "1 03-01 Rome a@x 1",
      "2 02-01 Bern b@x 1",
      "2 03-01 Lyon b@x 9",
      "3 02-01 Riga c@x",
    ];
    await load(customers(...log));
    await clinic.sql(customers(...log, "2 04-01 Pisa a@x"));
    await expect(load()).rejects.toMatchObject({
      details: { help: expect.stringContaining("dmdl identity merge CUSTOMER") },
    });
    await merge("b@x", "a@x");
    await merge("3", "2");
    expect(await history()).toEqual(["1 01-01 Oslo", "1 02-01 Bern", "1 03-01 Rome"]);
    expect(await aliases()).toEqual(["1 1", "2 1", "3 1", "a@x 1", "b@x 1", "c@x 1"]);
    await load();
    expect(await history()).toEqual(["1 01-01 Oslo", "1 02-01 Bern", "1 03-01 Rome", "1 04-01 Pisa"]);
    await clinic.expectNothingToLoad();
    expect(await clinic.lines("SELECT DISTINCT customer_key FROM daana_dw.f_customer('2024-03-15')")).toEqual(["1"]);
  });

  it("lets no closing of one end the other, and keeps a survivor's word on the load clock", async () => {
    await start({
      ...BY_MAIL,
      ingestion_strategy: "FULL",
      on_missing: "close",
      entity_effective_timestamp_expression: "now()",
    });
    const rows = (...more) =>
      customers("7 01-01 Riga", "8 01-01 Riga", ...more.map((row) => row.replace(" ", " 01-01 ")));
    await load(rows("1 Oslo", "2 Bern", "3 Lyon"));
    await load(rows("1 Oslo", "2 Rome", "3 Lyon", "4 Pisa"));
    await load(rows("1 Oslo", "4 Pisa"));
    await load(rows("1 Oslo"));
    await merge("2", "1");
    await merge("4", "3");
    expect((await history()).slice(0, -2)).toEqual(["1 06-01 Oslo", "3 06-01 Lyon", "3 06-02 Pisa", "3 06-04 -"]);
    await clinic.sql(rows("1 Oslo", "2 Rome"));
    await clinic.expectNothingToLoad();
  });

  it.each([
    ["sets", {}],
    ["periods", { ingestion_strategy: "FULL", attributes: [] }],
    ["rows with ends", { ingestion_strategy: "FULL", attributes: [], deleted_when: "city = 'gone'" }],
  ])("moves the links to a merged instance, as %s, and erases them with it", async (_, fields) => {
    await start({ ...fields, relationships: [SERVED_BY], agents }, TWO_AGENTS);
    await load(customers("1 01-01 - zelda@x", "2 01-01 - ann", "2 01-01 - zelda", "3 01-01 - ann", "4 01-01 - bo"));
    await load(customers("1 01-01 - zelda@x", "2 01-01 - ann", "2 01-01 - zelda", "3 02-01 - zelda", "4 01-01 - bo"));
    const { changed } = await merge("zelda", "ann", "AGENT");
    expect(changed.map(({ entity }) => entity)).toEqual(["AGENT", "CUSTOMER"]);
    const merged = ["1 ann 01-01", "2 ann 01-01", "3 ann 01-01", "4 bo 01-01"];
    expect(await linkHistory()).toEqual(merged);
    await load();
    expect(await linkHistory()).toEqual(merged);
    expect(await clinic.lines("SELECT agent_key, agent_name FROM daana_dw.view_agent")).toEqual(["ann|Ann"]);

    await clinic.erase("AGENT", "zelda@x");
    await load();
    expect((await clinic.contents()).filter((row) => /zelda|"ann/i.test(row))).toEqual([]);
    expect(await clinic.refusal(() => merge("zelda", "bo", "AGENT"))).toContain("has been erased");
  });

  it("moves the links from a merged instance", async () => {
    const links = { ...CUSTOMERS, ingestion_strategy: "FULL", attributes: [] };
    await start({ tables: [links], allow_multiple_identifiers: true, relationships: [SERVED_BY] });
    await load(customers("1 02-01 - ann", "2 01-01 - ann", "2 01-01 - bo"));
    await merge("2", "1");
    expect(await linkHistory()).toEqual(["1 ann 01-01", "1 bo 01-01"]);
    await clinic.expectNothingToLoad();
    await load(customers("2 01-01 - bo"));
    expect(await clinic.links()).toEqual(["1|bo"]);
  });

  it("gives the survivor the word on a link with ends, be it the link's source or its target", async () => {
    const links = { ingestion_strategy: "FULL", attributes: [], valid_to: "changed + revision * interval '1 day'" };
    await start({ ...links, allow_multiple_identifiers: true, relationships: [SERVED_BY], agents }, TWO_AGENTS);
    await load(
      customers("1 01-01 - ann 1", "2 01-01 - ann 9", "2 01-01 - bo 2", "3 01-01 - ann 3", "3 01-01 - zelda 9"),
    );
    await merge("2", "1");
    await merge("zelda", "ann", "AGENT");
    expect(await linkHistory()).toEqual(["1 ann 01-01 01-02", "1 bo 01-01 01-03", "3 ann 01-01 01-04"]);
    await clinic.expectNothingToLoad();
  });

  it("parts two instances again, by releasing the names and restating", async () => {
    await start(BY_MAIL);
    await load(customers("1 01-01 Oslo a@x", "2 01-01 Bern b@x", "2 02-01 Rome b@x"));
    const before = [await history(), await aliases()];
    await merge("2", "1");
    await load();
    await release("2");
    await release("b@x");
    await clinic.restate("crm.customers");
    await load();
    expect([await history(), await aliases()]).toEqual(before);
    await clinic.erase("CUSTOMER", "2");
    expect(await history()).toEqual(["1 01-01 Oslo"]);
    // What was once believed of the other instance is that one's.
    await clinic.erase("CUSTOMER", "1");
    expect((await clinic.contents()).filter((row) => /Bern|Rome|b@x/.test(row))).toEqual([]);
  });

  it("retracts loads from before a merge, and what comes back is the survivor's and points to the survivor", async () => {
    await start({ allow_multiple_identifiers: true, relationships: [SERVED_BY], agents }, TWO_AGENTS);
    await load(customers("1 01-01 Oslo ann", "2 02-01 Bern zelda"));
    const bad = await load(customers("2 02-01 JUNK x", "2 03-01 JUNK x"));
    await merge("2", "1");
    await merge("zelda", "ann", "AGENT");
    await retract(bad);
    expect(await history()).toEqual(["1 01-01 Oslo", "1 02-01 Bern"]);
    expect(await linkHistory()).toEqual(["1 ann 01-01"]);
    expect(await aliases()).toEqual(["1 1", "2 1"]);
  });

  it("releases an alias, which another instance can then take though a log keeps its old rows", async () => {
    await start(BY_MAIL);
    const log = ["1 01-01 Oslo a@x", "1 02-01 Oslo c@x", "2 01-01 Bern b@x"];
    await load(customers(...log));
    await clinic.sql(customers(...log, "2 03-01 Rome a@x"));
    await expect(load()).rejects.toMatchObject({
      details: { help: expect.stringContaining("dmdl identity release CUSTOMER") },
    });
    await release("a@x");
    await release("b@x");
    await load();
    expect(await aliases()).toEqual(["1 1", "2 2", "a@x 2", "c@x 1"]);
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 Bern", "2 03-01 Rome"]);
    await clinic.expectNothingToLoad();

    await release("c@x");
    await load(customers(...log, "2 03-01 Rome a@x", "1 01-15 Oslo c@x"));
    expect(await aliases()).toContain("c@x 1");
    expect(await clinic.explain("c@x")).toMatchObject({ key: "1", aliases: ["c@x"] });
  });

  it("refuses what cannot be merged or released", async () => {
    await start({ ...BY_MAIL, agents: { tables: [AGENTS] } }, TWO_AGENTS);
    await load(customers("1 01-01 Oslo a@x", "2 01-01 Bern b@x"));
    const { refusal } = clinic;
    expect(await refusal(() => merge("a@x", "1"))).toContain("already name one CUSTOMER");
    expect(await refusal(() => merge("1", "nobody"))).toMatch(/^The warehouse has no CUSTOMER under key number 2\n/);
    expect(await refusal(() => merge("zelda", "ann", "AGENT"))).toContain("allow_multiple_identifiers");
    expect(await refusal(() => release("1"))).toContain("only an alias can be released");
    expect(await refusal(() => release("nobody"))).toContain("has no CUSTOMER under that key");
  });

  it("keeps a merge's ties as they were when a repair from before it is rolled back", async () => {
    const fields = (from, more = {}) => ({
      allow_multiple_identifiers: true,
      attributes: [mapped("credit", from, more)],
    });
    await start(fields("revision * 10"));
    await load(customers("1 01-01 - - 0", "2 01-01 - - 2", "2 02-01 - - 3"));
    await clinic.migrate(fields("revision", { repair_using: "value / 10" }), ["repair:CUSTOMER.credit"]);
    await merge("2", "1");
    expect(await history("credit::float")).toEqual(["1 01-01 0", "1 02-01 3"]);
    await clinic.rollback();
    expect(await history("credit::float")).toEqual(["1 01-01 0", "1 02-01 30"]);
  });
});
