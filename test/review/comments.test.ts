import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readHistory } from "../../src/migrations/chain/history.ts";
import { DOWN_MARKER, NO_HASH, seal } from "../../src/migrations/chain/migration.ts";
import { draftMigrations, filesOf } from "../../src/migrations/generate.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { readProject } from "../../src/workspace/project.ts";
import {
  attribute,
  CUSTOMER,
  inFolder,
  MODEL,
  mapped,
  ORDER,
  openThreads,
  repository,
  SHOP,
  writes,
} from "./repository.ts";

it("takes a new attribute from red to green by its comments alone", async () => {
  const { github, origin, open, addAttribute, edit, migrate } = await repository();
  github.permissions.contents = "write";
  addAttribute("phone", "phone");
  const pull = open("phone");
  const runs = [await pull.run()];

  expect(runs[0]).toMatchObject({ status: 1, outputs: { errors: "1", warnings: "1", todos: "0", breaking: "0" } });
  expect(runs[0].annotations).toMatchObject([
    { command: "error", title: "migration-missing", file: MODEL, line: "22" },
    { command: "warning", title: "unmapped-attribute", file: MODEL, line: "22" },
  ]);
  expect(pull.comments[0].body).toContain("| `CUSTOMER.phone` | *new* | ⚠️ **unmapped** |");
  const [migration, unmapped] = pull.threads;
  expect(unmapped).toMatchObject({ path: MODEL, lines: ["        - id: phone"] });

  const [, path, at, diff] = /In `(.+)`, at line (\d+):\n\n```diff\n(.*)\n```/s.exec(unmapped.body);
  const lines = origin.read("phone", path).split("\n");
  const side = (sign) => diff.split("\n").flatMap((line) => ([" ", sign].includes(line[0]) ? line.slice(1) : []));
  expect(lines.splice(at - 1, side("-").length, ...side("+"))).toEqual(side("-"));
  origin.commit("phone", { [path]: lines.join("\n") });
  runs.push(await pull.run());

  expect(runs[1]).toMatchObject({ status: 1, outputs: { errors: "1", todos: "1" } });
  expect(pull.comments[0].body).toContain("📝 **TODO:** `phone` from `shop.customers`");
  expect(pull.comments[0].body).toContain("2. Then run `dmdl generate migration`");
  expect([migration.resolved, unmapped.resolved]).toEqual([false, true]);

  pull.applySuggestion(pull.threads[2]);
  runs.push(await pull.run());
  expect(pull.comments[0].body).toContain("1. Run `dmdl generate migration`");

  await migrate("phone");
  runs.push(await pull.run());
  expect(runs[3]).toMatchObject({ status: 0, outputs: { migration: "migrations/0002_add_customer_phone.sql" } });
  expect(runs[3].outputs["plan-hash"]).toMatch(/^[0-9a-f]{16}$/);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toContain("### ✅ Ready to merge\n");
  expect(pull.comments[0].body).toContain("**Safety:** Nothing breaks");
  expect(pull.comments[0].body).toContain("| `0002_add_customer_phone.sql` | Locks readers out of `view_customer`, ");
  expect(pull.comments[0].body).toContain('```sql\nALTER TABLE "daana_stage"."customer_newest" ADD COLUMN');
  expect(pull.comments[0].body).not.toMatch(/record_definition|DROP COLUMN/);
  expect(pull.comments[0].body).toContain('n0("<b>CUSTOMER</b><br/>+ phone"):::changed');
  expect(pull.comments[0].body).toContain('n1 -->|"PLACED#95;BY"| n0');
  expect(runs[3].summary).toContain("### ✅ Ready to merge\n");
  expect(pull.threads.map(({ resolved }) => resolved)).toEqual([true, true, true]);
  expect(Math.max(...runs.map(({ requests }) => requests.length))).toBeLessThanOrEqual(10);
  expect(JSON.parse(readFileSync(runs[3].outputs.report, "utf8"))).toMatchObject({
    passed: true,
    plan: { changes: [{ class: "additive", subject: "CUSTOMER.phone" }] },
  });

  edit("phone", "workflow.yaml", "workflow:", "# A comment\nworkflow:");
  expect(writes(await pull.run())).toEqual([]);
});

it("anchors to the head commit when the base has moved, and shows none of the base's changes", async () => {
  const { origin, open, edit, migrate } = await repository();
  edit("typo", CUSTOMER, "id: city", "id: cty");
  const pull = open("typo");
  edit("main", CUSTOMER, "entity_id", "# One\n# Two\n# Three\nentity_id");
  edit("main", ORDER, mapped("status"), mapped("status", "upper(status)"));
  await migrate("main");
  const run = await pull.run();

  expect(run.annotations).toMatchObject([{ title: "unknown-attribute", file: CUSTOMER, line: "12" }]);
  expect(pull.threads).toMatchObject([{ line: 12, lines: ["          - id: cty"] }]);
  expect(pull.comments[0].body).toContain(`/blob/${pull.head}/${CUSTOMER}#L12`);
  expect(pull.comments[0].body).not.toContain("upper(status)");
  expect(run.requests.length).toBeLessThanOrEqual(10);
  expect(writes(await pull.run())).toEqual([]);
  pull.applySuggestion(pull.threads[0]);
  expect(origin.read("typo", CUSTOMER)).toBe(SHOP[CUSTOMER]);
});

it("posts nothing twice when lines move, marks what is fixed, and reopens what returns", async () => {
  const { open, edit } = await repository();
  const todo = "          # TODO: ask finance\n";
  edit("todo", ORDER, mapped("status") + mapped("total"), todo + mapped("status") + todo + mapped("total"));
  const pull = open("todo");
  expect((await pull.run()).status).toBe(0);
  expect(pull.threads).toHaveLength(2);
  expect(pull.reviews).toBe(1);

  edit("todo", ORDER, "entity_id", "\n\n\nentity_id");
  await pull.run();
  expect(openThreads(pull)).toHaveLength(2);
  expect(pull.threads).toHaveLength(2);

  edit("todo", ORDER, "mapping_groups:", "mapping_groups: [");
  await pull.run();
  expect(pull.comments[0].body).toContain("once the errors below are fixed");
  expect(openThreads(pull).length).toBe(pull.threads.length);

  edit("todo", ORDER, "mapping_groups: [", "mapping_groups:");
  edit("todo", ORDER, todo, "");
  await pull.run();
  expect(openThreads(pull)).toHaveLength(1);
  expect(pull.threads[1]).toMatchObject({
    resolved: false,
    body: expect.stringMatching(/✅ Fixed: ~~TODO: ask finance~~$/),
  });

  const posted = pull.threads.length;
  edit("todo", ORDER, mapped("status"), todo + mapped("status"));
  await pull.run();
  expect([pull.threads.length, openThreads(pull).length]).toEqual([posted, 2]);
});

it("puts an error outside the diff on the change that caused it", async () => {
  const { open, edit } = await repository();
  edit("rename", MODEL, "definition: A shop", "definition: Our shop");
  edit("rename", MODEL, "id: total", "id: amount");
  const pull = open("rename");
  await pull.run();

  const thread = pull.threads.find(({ body }) => body.includes("'total' not found"));
  expect(thread).toMatchObject({ path: MODEL, lines: ["        - id: amount"] });
  expect(thread.body).toContain(`This change causes it, at [\`${ORDER}:10\`]`);
  expect(pull.comments[0].body).toContain(`[\`${ORDER}:10\`]`);
});

it("never adds a suggestion to a comment that stands on another line", async () => {
  const { open, edit } = await repository();
  edit("plural", MODEL, "id: total", "id: totals");
  const pull = open("plural");
  await pull.run();
  edit("plural", ORDER, mapped("status"), mapped("status", "lower(status)"));
  await pull.run();
  expect(pull.threads).toMatchObject([{ path: MODEL, body: expect.stringContaining("+          - id: totals") }]);
});

it("suggests the right lines in a file with a BOM and CRLF", async () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const { origin, open, edit } = await repository({ ...SHOP, [CUSTOMER]: windows(SHOP[CUSTOMER]) });
  edit("typo", CUSTOMER, "primary_keys", "primary_kyes");
  const pull = open("typo");
  await pull.run();
  pull.applySuggestion(pull.threads[0]);
  expect(origin.read("typo", CUSTOMER)).toBe(windows(SHOP[CUSTOMER]));
});

it("leaves a finding to the summary when its file has no patch", async () => {
  const { open, edit } = await repository();
  edit("typo", CUSTOMER, "id: city", "id: cty");
  edit("typo", ORDER, "id: total", "id: totl");
  const pull = open("typo");
  pull.withoutPatch.add(CUSTOMER);
  await pull.run();
  expect(pull.threads).toMatchObject([{ path: ORDER }]);
  expect(pull.comments[0].body).toContain("'cty' not found");
});

it("warns of a rename by the name that queries use today, and that a new type must fit the past", async () => {
  const { open, edit } = await repository();
  edit("town", MODEL, attribute("city"), `${attribute("town")}          renamed_from: city\n`);
  edit("town", CUSTOMER, mapped("city"), mapped("town", "city"));
  edit("town", MODEL, attribute("status"), attribute("status", "NUMBER"));
  const { summary } = await open("town").run();
  expect(summary).toContain("renames `CUSTOMER.city` to `CUSTOMER.town`.");
  expect(summary).toContain("Queries and reports that use `CUSTOMER.city` and `ORDER.status` may fail");
  expect(summary).toContain("must fit every stored value");
});

it("says what is breaking, how to accept it, and when it looks like a rename", async () => {
  const { open, edit, migrate } = await repository();
  edit("town", MODEL, attribute("city"), attribute("town"));
  edit("town", CUSTOMER, mapped("city"), mapped("town", "city"));
  edit("town", "connections.yaml", "${SHOP_URL}", "postgres://me:hunter2@db/shop # TODO: rotate");
  const pull = open("town");
  const run = await pull.run();

  expect(run.outputs.breaking).toBe("1");
  expect(pull.comments[0].body).toContain(
    "`renamed_from: city`. Otherwise run `dmdl generate migration --accept remove:CUSTOMER.city`",
  );
  expect(pull.threads.find(({ body }) => body.includes("no migration yet")).body).toContain("`renamed_from: city`");
  expect(pull.comments[0].body).toContain("The connections file changes");
  expect(JSON.stringify([run, pull.comments, pull.threads.map(({ body }) => body)])).not.toContain("hunter2");

  await migrate("town");
  expect((await pull.run({ inputs: { proofs: "plan-hash" } })).status).toBe(0);
  expect(pull.comments[0].body).toContain("Ready to merge, with 1 breaking change");
  expect(pull.comments[0].body).toMatch(/The gate will need a manual run with the plan hash `\w{16}`/);
  expect((await pull.run({ inputs: { "fail-on": "warning" } })).status).toBe(1);
});

it("does not call a change safe for its net effect, or for a migration's own word", async () => {
  const { origin, open, edit, migrate, addAttribute } = await repository();
  edit("detour", MODEL, attribute("city"), attribute("city", "NUMBER"));
  await migrate("detour");
  edit("detour", MODEL, attribute("city", "NUMBER"), attribute("city"));
  await migrate("detour");
  expect((await open("detour").run()).summary).toContain("**Breaking.** Queries and reports that use `CUSTOMER.city`");

  addAttribute("extra", "phone", "phone");
  const source = diskFiles(origin.checkout("extra"));
  const { chain } = await readHistory(source);
  const draft = draftMigrations(chain, (await readProject(source)).project.definition);
  const [{ name, hash, text }] = draft.added;
  const altered = seal(name, text.replaceAll(hash, NO_HASH).replace(DOWN_MARKER, "SELECT 1;\n$&"));
  origin.commit("extra", Object.fromEntries(filesOf({ ...draft, chain: [...chain, altered] }, [altered])));
  const { status, summary } = await open("extra").run();
  expect([status, summary]).toEqual([0, expect.stringContaining("**Safety:** **Hand-written SQL runs")]);
});

it("keeps each project's comments apart, and has none for a project that is not touched", async () => {
  const files = { ...inFolder("a", SHOP), ...inFolder("b", SHOP), ...inFolder("c", SHOP) };
  const { open, edit } = await repository(files, { migrated: ["a", "b", "c"] });
  for (const folder of ["a", "b"]) edit("two", `${folder}/${CUSTOMER}`, "id: city", "id: cty");
  const pull = open("two");
  const run = (folder) => pull.run({ inputs: { "working-directory": folder } });

  expect([(await run("a")).status, (await run("./b/")).status, (await run("c")).status]).toEqual([1, 1, 0]);
  expect(pull.comments.map(({ body }) => /review of `(.)`/.exec(body)[1])).toEqual(["a", "b"]);
  expect(openThreads(pull).map(({ path }) => path)).toEqual([`a/${CUSTOMER}`, `b/${CUSTOMER}`]);

  edit("two", `a/${CUSTOMER}`, "id: cty", "id: city");
  await run("a");
  expect(pull.comments[0].body).toContain("The warehouse does not change");
  expect(openThreads(pull).map(({ path }) => path)).toEqual([`b/${CUSTOMER}`]);
});

it("finds its comment behind 150 others, and never takes a copy of it for its own", async () => {
  const { open, addAttribute } = await repository();
  addAttribute("phone", "phone", "phone");
  const pull = open("phone");
  await pull.run();
  const { body } = pull.comments.pop();
  for (let count = 0; count < 150; count++) pull.comment(body);
  await pull.run();
  addAttribute("phone", "fax", "fax");
  await pull.run();
  expect(pull.comments.map((comment) => comment.body === body)).toEqual([...Array(150).fill(true), false]);
});

it("fits 300 findings and 500 entities into GitHub's limits", async () => {
  const { origin, open } = await repository();
  const ids = Array.from({ length: 500 }, (_, index) => `THING_${index}`);
  const entities = ids.map(
    (id) => `    - id: ${id}\n      name: T\n      definition: T\n      attributes:\n${attribute("label")}`,
  );
  const mapping = (id, index) =>
    SHOP[CUSTOMER]
      .replace("CUSTOMER", id)
      .replace(/ {10}- id.*/s, mapped("label", index < 300 ? "label # FIXME: which?" : "label"));
  origin.commit("large", {
    [MODEL]: SHOP[MODEL].replace("  relationships:", `${entities.join("")}  relationships:`),
    ...Object.fromEntries(ids.map((id, index) => [`mappings/${id}.yaml`, mapping(id, index)])),
  });
  const pull = open("large");
  const run = await pull.run();

  expect(run.outputs).toMatchObject({ errors: "1", todos: "300" });
  expect(run.annotations).toHaveLength(11);
  expect(Buffer.byteLength(run.summary)).toBeLessThan(2 ** 20);
  expect(run.summary.match(/FIXME: which/g)).toHaveLength(300);
  expect(pull.comments[0].body).toContain("and 497 more");
  expect(pull.comments[0].body).toContain("**On merge,**");
  expect([pull.reviews, pull.threads.length]).toEqual([1, 50]);
  expect(writes(await pull.run())).toEqual([]);
});
