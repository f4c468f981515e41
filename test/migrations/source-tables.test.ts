// Which mapped table continues which.
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { changesMade } from "../../src/commands/gate/same-changes.ts";
import { hasOwnLayout } from "../../src/migrations/chain/own-layout.ts";
import { renderChanges } from "../../src/report/migrations.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { projectOf, worldOf } from "./world.ts";

const MODEL = { entities: [{ id: "ITEM", columns: [{ id: "city", type: "STRING" }] }], relationships: [] };

/** A table is `name`, then `@profile` and `<its old name` if it has them. */
function mapped(project, ...tables: string[]) {
  const listed = tables.map((text) => {
    const [, table, connection, renamedFrom] = /^(.+?)(?:@(\w+))?(?:<(.+))?$/.exec(text);
    const attributes = [{ id: "city", transformation_expression: "city" }];
    const clock = { entity_effective_timestamp_expression: "at" };
    return { table, connection, renamed_from: renamedFrom, primary_keys: ["id"], ...clock, attributes };
  });
  project.write({
    "mappings/item.yaml": stringify({ entity_id: "ITEM", mapping_groups: [{ name: "main", tables: listed }] }),
    "connections.yaml": stringify({
      connections: Object.fromEntries(["dev", "eu", "us"].map((name) => [name, { type: "postgresql", url: "${URL}" }])),
    }),
  });
  return project.generate();
}

describe("a mapped table", () => {
  // Histories are numbered in the order in which they start.
  test.for([
    ["is another under another name", [["s.a"], ["s.b"]], [1]],
    ["is the same with renamed_from", [["s.a"], ["s.b<S.A"]], [0]],
    ["is another in another database", [["s.a@eu"], ["s.a@us"]], [1]],
    ["moves to another database with renamed_from", [["s.a@eu"], ["s.a@us<s.a"]], [0]],
    ["keeps its history beside a namesake", [["s.a@eu"], ["s.a@us", "s.a@eu"]], [1, 0]],
    ["returns to its history", [["s.a"], ["s.b"], ["s.a"]], [0]],
    ["returns under a new name", [["s.a"], ["s.b"], ["s.c<s.a"]], [0]],
    ["does not return as a namesake in another database", [["s.b", "s.a@eu"], ["s.b"], ["s.b", "s.a@us"]], [0, 2]],
    [
      "takes a name that another rename frees",
      [
        ["s.a", "s.b"],
        ["s.b<s.a", "s.c<s.b"],
      ],
      [0, 1],
    ],
    ["leaves its old name to a new table", [["s.a"], ["s.a", "s.b<s.a"]], [1, 0]],
    ["ignores a renamed_from that has had its effect", [["s.a"], ["s.b<s.a"], ["s.b<s.a", "s.a"]], [0, 1]],
  ])("%s", async ([, versions, expected]) => {
    const project = projectOf(MODEL);
    const seen = new Set();
    let keys = [];
    for (const tables of versions) {
      const { chain } = await mapped(project, ...tables);
      expect(hasOwnLayout(chain)).toBe(true);
      keys = (await project.plan()).after.layout.entities[0].dataKeys;
      for (const key of keys.toSorted((one, other) => one - other)) seen.add(key);
    }
    expect(keys.map((key) => [...seen].indexOf(key))).toEqual(expected);
    expect((await project.generate({ check: true })).written).toEqual([]);
    expect((await mapped(project, ...versions.at(-1).map((text) => text.split("<")[0]))).written).toEqual([]);
  });

  test("stays the same when the workflow's profile changes", async () => {
    const project = projectOf(MODEL);
    await mapped(project, "s.a");
    project.edit("workflow.yaml", "connection: dev", "connection: eu");
    expect(renderChanges((await project.generate()).changes)).toContain("Read s.a anew for ITEM: connection");
  });

  test.for([
    ["s.a", "s.b", /s\.b, which starts a history of its own\n.*under another name.*`renamed_from: s\.a`/],
    ['"S".a', "s.b", /`renamed_from: '"S"\.a'`/],
    ["s.a@eu", "s.a@us", /in another database.*`renamed_from: s\.a`/],
    ["s.a", "s.b<s.typo", /history of its own\n.*`renamed_from: s\.a`/],
    [
      "s.a",
      "s.b<s.a",
      /^ {2}reload +Read s\.b for ITEM, continuing the history of s\.a\n +What was loaded before stays[^\n]*$/,
    ],
  ])("says what it does when %s becomes %s", async ([before, after, said]) => {
    const project = projectOf(MODEL);
    await mapped(project, before);
    expect(renderChanges((await mapped(project, after)).changes)).toMatch(said);
  });

  test("needs a new approval when it gains renamed_from, though no definition keeps that", async () => {
    const made = async (table) => {
      const project = projectOf(MODEL);
      const { chain: base } = await mapped(project, "s.a");
      const { chain } = await mapped(project, table);
      const { definition } = await project.open();
      expect(changesMade(base, base, definition)).toBe(changesMade(base, chain));
      expect(changesMade(base, chain, definition)).toBe(changesMade(base, chain));
      return changesMade(base, chain);
    };
    expect(await made("s.b<s.a")).not.toBe(await made("s.b"));
  });

  test.skipIf(!hasServer).for([
    ["s.web", "Oslo"],
    ["s.web<s.crm", "Rome"],
  ])("corrects only its own history: %s", async ([table, city]) => {
    const world = worldOf(projectOf(MODEL), await freshDatabase());
    await world.db.query(`
      CREATE SCHEMA s;
      CREATE TABLE s.crm AS SELECT 1 AS id, date '2024-01-20' AS at, 'Oslo' AS city;
      CREATE TABLE s.web AS SELECT 1 AS id, date '2024-01-05' AS at, 'Rome' AS city`);
    for (const one of ["s.crm", table]) {
      await mapped(world, one);
      await world.deploy();
      await world.load();
    }
    expect(await world.db.lines("SELECT city FROM daana_dw.f_item('2024-02-01')")).toEqual([city]);
  });
});
