// What a reviewer is told of a migration.
import { beforeAll, describe, expect, test } from "vitest";
import { plan } from "../../src/commands/migrating/plan.ts";
import { explain } from "../../src/migrations/chain/explain.ts";
import { renderGenerated } from "../../src/report/migrations.ts";
import { renderPlan } from "../../src/report/plan.ts";
import { effectsOf } from "../../src/sql/effects.ts";
import { loadParser } from "../../src/sql/parser.ts";
import { projectOf } from "./world.ts";

beforeAll(loadParser);

const lineOf = (text: string, start: string) => text.split("\n").findIndex((line) => line.includes(start)) + 1;
const STAGE = "item_newest item_earlier item_current item_past";

describe("a generated migration", () => {
  test("leaves the installer to 0000_install, and starts with its substance", async () => {
    const project = projectOf();
    const [installer, first] = (await project.generate()).chain;
    project.entity("OWNER").columns.push({ id: "code", type: "STRING", from: "code" });
    const { chain } = await project.migrate();
    expect(installer.name).toBe("0000_install");
    expect(explain(installer, chain)).toEqual({ handWritten: false, hazards: [], substance: "" });
    expect(first.text.split("\n").slice(0, 20).join()).toContain('CREATE TABLE "daana_dw"."item_desc"');
    expect(chain[2].text.split("\n").slice(0, 20).join()).toContain('"owner_past" ADD COLUMN');
    expect(lineOf(chain[2].text, "record_definition")).toBeGreaterThan(lineOf(chain[2].text, "REPLACE FUNCTION"));

    const { substance } = explain(chain[2], chain);
    expect(substance).toMatch(/^ALTER TABLE .* ADD COLUMN.*CREATE OR REPLACE VIEW/s);
    expect(substance).not.toMatch(/CALL |DROP /);
  });

  test.for([
    ["a description", (w) => Object.assign(w.column("city"), { text: "New" }), {}, {}],
    ["a new entity", (w) => w.model.entities.push({ ...w.entity("OWNER"), id: "TOWN" }), {}, {}],
    [
      "a new attribute",
      (w) => w.entity("ITEM").columns.push({ id: "code", type: "STRING", from: "code" }),
      {},
      { locks: `view_item view_item_hist view_item_with_rel v_item_desc v_item_timeline ${STAGE}` },
    ],
    [
      "a retype",
      (w) => Object.assign(w.column("city"), { type: "NUMBER" }),
      {},
      {
        rewrites: STAGE,
        updates: "item_desc",
        drops: "view_item view_item_hist view_item_with_rel v_item_timeline f_item f_item_with_rel",
      },
    ],
    [
      "a renamed relationship",
      (w) => Object.assign(w.model.relationships[0], { name: "HELD_BY", renamedFrom: "OWNED_BY" }),
      {},
      {
        renames: "view_item_owned_by_owner v_item_owned_by_owner view_item_owned_by_owner_hist f_item_owned_by_owner",
        locks: "view_item_owner_x",
      },
    ],
    ["a rebuild", () => {}, { rebuild: ["OWNER"] }, { archives: "OWNER" }],
  ])("has the hazards of %s", async ([, edit, options, expected]) => {
    const project = projectOf();
    await project.generate();
    edit(project);
    const { chain } = await project.migrate(options);
    const { hazards } = explain(chain.at(-1), chain);
    expect(Object.fromEntries(hazards.map(({ kind, objects }) => [kind, objects.join(" ")]))).toEqual(expected);
    expect(chain.at(-1).text.match(/^-- {3}hazard /gm) ?? []).toHaveLength(hazards.length);
  });

  test("says in its header and in the plan that it rewrites or deletes", async () => {
    const project = projectOf();
    await project.generate();
    project.column("city").type = "NUMBER";
    project.entity("ITEM").columns.shift();
    project.save();
    const rewrite = "Rewrites item_newest, item_earlier, item_current and item_past under an exclusive lock";
    expect(renderPlan(await plan(await project.open()))).toContain(`and_more.sql: ${rewrite}`);
    expect((await project.migrate()).chain[2].text).toContain(`--   hazard    ${rewrite}`);
    const { chain } = await project.generate({ purge: ["ITEM.label"] });
    expect(chain[3].text).toContain("--   hazard    Deletes the data of ITEM.label for good\n");
  });
});

describe("hand-written SQL", () => {
  test.for([
    ["DROP TABLE a.b, c", "deletes a.b,c"],
    ["DROP SCHEMA s CASCADE", "deletes s; cascades s"],
    ["DROP VIEW IF EXISTS s.v CASCADE", "cascades s.v"],
    ["DROP FUNCTION s.f(int); DROP TYPE s.t", "drops s.f; drops s.t"],
    ["truncate t", "deletes t"],
    ["WITH gone AS (DELETE FROM t RETURNING *) SELECT 1", "deletes t"],
    ["UPDATE t SET a = 1", "updates t"],
    ["ALTER TABLE t DROP a, ALTER b TYPE text, ALTER c SET NOT NULL", "deletes t.a; rewrites t; scans t"],
    ["ALTER TABLE t ADD a int DEFAULT 1, ADD b timestamptz DEFAULT now()", "locks t; locks t"],
    ["ALTER TABLE t ADD a uuid DEFAULT gen_random_uuid(), ADD b serial", "rewrites t; rewrites t"],
    ["ALTER TABLE t ADD CHECK (a > 0), ADD CHECK (b > 0) NOT VALID", "scans t; locks t"],
    ["CREATE INDEX ON t (a)", "scans t"],
    ["ALTER TABLE t RENAME a TO b", "renames t.a"],
    ["REFRESH MATERIALIZED VIEW m; LOCK t; LOCK u IN SHARE MODE", "rewrites m; locks t"],
    ["DO $$ BEGIN END $$", "hides a DO block"],
    ["CREATE TABLE t (a int); CREATE INDEX ON t (a); DELETE FROM t; DROP TABLE t", ""],
    ["CREATE TABLE IF NOT EXISTS t (a int); DELETE FROM t", "deletes t"],
    ["CREATE PROCEDURE p() BEGIN ATOMIC DELETE FROM t; END", ""],
    ["SELECT 'DROP TABLE t' -- TRUNCATE t", ""],
    ["DROP TABLE", ""],
    ["", ""],
  ])("%j", ([script, expected]) => {
    expect(
      effectsOf(script)
        .map(({ kind, objects }) => `${kind} ${objects}`)
        .join("; "),
    ).toBe(expected);
  });

  test("is warned of at its line when it is hashed, and is shown whole", async () => {
    const project = projectOf();
    await project.generate();
    const [file] = (await project.generate({ empty: true })).written;
    project.write({
      [file]: "-- Up Migration\nSELECT 'é😀';\n\n-- Why\nTRUNCATE s.t;\n-- Down Migration\nDROP TABLE s.u;",
    });
    const generated = await project.generate();
    const warnings = renderGenerated(generated, (path) => path).match(/^warning.*/gm);
    expect(warnings).toEqual([
      `warning: ${file}:${lineOf(project.read(file), "TRUNCATE")}: Deletes the data of s.t for good`,
    ]);
    expect(explain(generated.chain[2], generated.chain).substance).toMatch(/TRUNCATE.*DROP TABLE/s);
  });
});
