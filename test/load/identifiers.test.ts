// Rule 11: identifiers that pass on, and those of erased instances.
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { hasServer } from "../support/database.ts";
import { customerFiles, mapped } from "./support/customers.ts";
import { useExample } from "./support/example.ts";

const BY_MAIL = { allow_multiple_identifiers: true, primary_keys: ["id", "agent"] };
const row = (id, mail, month, city) =>
  `INSERT INTO crm.customers VALUES ('${id}', '2024-0${month}-01', '${city}', ${mail && `'${mail}'`});`;
const only = (...rows) => `TRUNCATE crm.customers; ${rows.join("")}`;
const [ANN, ANN_LATER, AL] = [row(1, "a@", 1, "Oslo"), row(1, "b@", 2, "Oslo"), row(3, "a@", 3, "Rome")];
const INCREMENTAL = { ingestion_strategy: "INCREMENTAL", batch_expression: "changed" };

describe.skipIf(!hasServer)("an identifier", () => {
  const { warehouse, start, load, sql, lines, customers } = useExample();
  const forget = (...keys) => erase(warehouse.target, { entity: "CUSTOMER", keys });

  it.each([
    ["a snapshot, a load apart", { ingestion_strategy: "FULL" }, [only(ANN), only(ANN_LATER), AL]],
    ["a snapshot, in one load", { ingestion_strategy: "FULL" }, [only(ANN), only(ANN_LATER, AL)]],
    ["a snapshot that empties it", { ingestion_strategy: "FULL" }, [only(ANN), only(row(1, null, 2, "Oslo"), AL)]],
    ["a log, a load apart", {}, [ANN, ANN_LATER, AL]],
    ["a log's first load", {}, [ANN + ANN_LATER + AL]],
    [
      "a watermarked table that hides the old owner",
      INCREMENTAL,
      [only(ANN), only(row(1, null, 2, "Oslo"), row(2, "c@", 3, "Oslo")), AL],
    ],
    ["a table of changes that no longer has the old owner", INCREMENTAL, [only(ANN), only(ANN_LATER), only(AL)]],
  ])("that was given up goes to a new instance in %s", async (_, fields, loads) => {
    await start({ ...BY_MAIL, ...fields });
    for (const statements of loads) await load(statements);
    expect((await customers()).filter((line) => !line.startsWith("2"))).toEqual(["1|Oslo", "3|Rome"]);
    expect(await lines("SELECT customer_key, row_st FROM daana_dw.customer_idfr WHERE customer_idfr = 'a@'")).toEqual([
      "1|N",
      "1|Y",
      "3|Y",
    ]);
    expect((await load("", { full: true })).rowsWritten).toBe(0);
  });

  it("passes on in another database, behind its watermark", async () => {
    await start({ ...BY_MAIL, ...INCREMENTAL, connection: "other" }, "", "other");
    for (const statements of [ANN, only(row(1, null, 2, "Oslo"), row(2, "c@", 3, "Bern")), AL]) {
      await warehouse.other.query(statements);
      await load();
    }
    expect(await customers()).toEqual(["1|Oslo", "2|Bern", "3|Rome"]);
  });

  it("passes through several instances, and back to the first with undo", async () => {
    await start(BY_MAIL, ANN);
    await load();
    await load(ANN_LATER + AL + row(3, "c@", 4, "Rome") + row(5, "a@", 5, "Bern"));
    expect(await customers()).toEqual(["1|Oslo", "3|Rome", "5|Bern"]);
    await undo(warehouse.target);
    await load(only(row(9, "a@", 6, "Lyon")));
    expect(await customers()).toEqual(["1|Lyon"]);
  });

  it("joins the instance that still has it, and is refused to two new ones", async () => {
    await start(BY_MAIL, ANN);
    await load();
    await load(AL);
    expect(await customers()).toEqual(["1|Rome"]);
    await expect(load(row(5, "x@", 1, "Bern") + row(6, "x@", 2, "Bern"))).rejects.toThrow("would join two instances");
  });

  const WEB = {
    table: "crm.agents",
    primary_keys: ["email"],
    entity_effective_timestamp_expression: "now()",
    attributes: [mapped("city", "name")],
  };

  describe("that has passed on, in a table that has it first,", () => {
    const VISITS = { ...WEB, primary_keys: ["email", "name"], entity_effective_timestamp_expression: "id::date" };
    const visit = (month, cookie) => `INSERT INTO crm.agents VALUES ('2024-0${month}-15', '${cookie}', 'a@');`;
    const owners = () =>
      lines("SELECT customer_idfr, customer_key FROM daana_dw.customer_idfr WHERE customer_idfr ~ '^c'");
    const startWithVisits = (rows) =>
      start({ allow_multiple_identifiers: true, tables: [{ primary_keys: ["id", "agent"] }, VISITS] }, rows);

    it.each([
      ["in one load", [ANN + ANN_LATER + AL + visit(1, "c1") + visit(4, "c2")]],
      ["night by night", [ANN + visit(1, "c1"), ANN_LATER + AL, visit(4, "c2")]],
    ])("leaves each row with the instance of its time, %s", async (_, loads) => {
      await startWithVisits("");
      for (const statements of loads) await load(statements);
      expect(await owners()).toEqual(["c1|1", "c2|3"]);
      expect(await customers()).toEqual(["1|Oslo", "3|c2"]);
      expect((await load()).rowsWritten).toBe(0);
    });

    it("names the right one of three instances that one load gave it to", async () => {
      await startWithVisits(row(1, "a@", 2, "Oslo") + row(1, "b@", 3, "Oslo") + row(3, "a@", 4, "Rome"));
      await load(row(3, "d@", 5, "Rome") + row(5, "a@", 6, "Bern") + visit(1, "c1") + visit(4, "c2") + visit(6, "c3"));
      expect(await owners()).toEqual(["c1|1", "c2|3", "c3|5"]);
    });
  });

  it("finds an instance from before the entity had identifiers, whose row is behind a watermark", async () => {
    const byMail = { ...INCREMENTAL, primary_keys: ["agent"] };
    await start(byMail, ANN + row(2, "c@", 3, "Rome"));
    await load();
    const files = customerFiles(byMail);
    const mapping = parse(files["customer.yaml"]);
    const tables = [{ ...WEB, primary_keys: ["id", "email"] }];
    mapping.mapping_groups.push({ name: "web", allow_multiple_identifiers: true, tables });
    await warehouse.deploy({ ...files, "customer.yaml": stringify(mapping) }, []);
    await load("INSERT INTO crm.agents VALUES ('w', 'Lund', 'a@')");
    expect(await customers()).toEqual(["a@|Lund", "c@|Rome"]);
  });

  it("that an erased instance gains keeps its other rows out too, until that load is undone", async () => {
    await start({ allow_multiple_identifiers: true, tables: [WEB, { primary_keys: ["id", "agent"] }] }, ANN);
    await load();
    await forget("1");
    const { tables } = await load(`${ANN_LATER} INSERT INTO crm.agents VALUES ('w', 'Lund', 'b@')`);
    expect(await customers()).toEqual([]);
    expect(tables.map(({ skipped }) => skipped)).toEqual([1, 2]);
    await undo(warehouse.target);
    await load(only(ANN));
    expect(await customers()).toEqual(["b@|Lund"]);
  });

  it.each([
    ["before the erasure", [only(ANN), only(ANN_LATER)], only(AL)],
    ["after the erasure", [only(ANN)], only(row(1, null, 2, "Oslo"), AL)],
  ])("that an erased instance gave up %s bars nobody else", async (_, loads, later) => {
    await start({ ...BY_MAIL, ingestion_strategy: "FULL" });
    for (const statements of loads) await load(statements);
    await forget("1");
    await load(later);
    expect(await customers()).toEqual(["3|Rome"]);
    await forget("a@");
    await load();
    expect(await customers()).toEqual([]);
  });

  it("of an erased instance keeps out a row with a new first identifier, but freezes no other instance", async () => {
    await start({ ...BY_MAIL, ingestion_strategy: "FULL" }, ANN + row(2, "c@", 1, "Bern"));
    await load();
    await forget("1");
    await load(only(AL, row(2, "a@", 2, "Lyon")));
    expect(await customers()).toEqual(["2|Lyon"]);
    expect(await lines("SELECT FROM daana_dw.customer_idfr WHERE customer_idfr = 'a@'")).toEqual([]);
  });

  it("that was an erased key is free for another instance under a changed key", async () => {
    await start({}, row(1, "2", 1, "Oslo") + row(2, "1", 1, "Rome"));
    await load();
    await forget("1");
    await warehouse.deploy(customerFiles({ primary_keys: ["agent"] }), ["rekey:CUSTOMER"], ["CUSTOMER"]);
    await load();
    expect(await customers()).toEqual(["1|Rome"]);
  });

  it("that was erased under a key whose columns are gone stops a rebuild until its new key is barred", async () => {
    await start({}, ANN + row(2, "c@", 1, "Rome"));
    await load();
    await forget("1");
    await sql("ALTER TABLE crm.customers DROP id");
    await warehouse.deploy(customerFiles({ primary_keys: ["agent"] }), ["rekey:CUSTOMER"], ["CUSTOMER"]);
    await expect(load()).rejects.toThrow("could bring them back");
    await erase(warehouse.target, { entity: "CUSTOMER", keys: ["a@"], barUnknown: true });
    await load();
    expect(await customers()).toEqual(["c@|Rome"]);
  });
});
