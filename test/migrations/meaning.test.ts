// How the plan words changes to ends, histories and priorities.
import { expect, test } from "vitest";
import { diffBlueprints } from "../../src/migrations/diff/diff.ts";
import { diffMappings } from "../../src/migrations/diff/mapping-diff.ts";
import { nextBlueprint } from "../../src/migrations/layout/next-blueprint.ts";
import { renderCatalogue } from "../../src/report/catalogue/page.ts";
import { renderDbtSources } from "../../src/report/dbt.ts";
import { definitionOf, type Edit, edited, onTable, SHIP } from "../language/support.ts";

const table = (fields: string): Edit => [
  SHIP,
  "    relationships:",
  `      - {primary_keys: [imo], entity_effective_timestamp_expression: since, ${fields}}\n    relationships:`,
];
const HISTORY = table("table: sea.log, history_of: sea.ships, valid_to: until");
const OWN_PRIORITIES: Edit[] = [
  [SHIP, "{id: built,", "{id: built, priority: 0,"],
  [SHIP, "port}", "port, priority: 3}"],
];

async function blueprints(before: Edit[], after: Edit[]) {
  const from = nextBlueprint(undefined, await definitionOf(edited(...before)));
  return [from, nextBlueprint(from, await definitionOf(edited(...after)))] as const;
}

test.for<[Edit[], Edit[], ...string[]]>([
  [[], [onTable("valid_to: until")], "reload End SHIP's rows from sea.ships at their valid_to"],
  [[], [onTable("deleted_when: sunk")], "reload Close SHIP's keys where a row of sea.ships meets deleted_when"],
  [
    [onTable("valid_to: until")],
    [],
    "reload Remove the valid_to of sea.ships for SHIP. Rows that are still in the source get their ends anew",
  ],
  [[], [HISTORY], "reload Read sea.log for SHIP, as the earlier history of sea.ships"],
  [
    [table("table: sea.log, valid_to: until, on_missing: keep")],
    [HISTORY],
    "reload Read sea.log for SHIP as the earlier history of sea.ships",
  ],
  [[HISTORY], [], "cosmetic Stop reading SHIP's earlier history from sea.log. What has been loaded stays as it is"],
  [
    [],
    [onTable("priority: 2")],
    "reload Change the priority of sea.ships from 0 to 2, which derives the stored history of SHIP again",
  ],
  [
    [onTable("priority: 2")],
    [onTable("priority: 2"), ...OWN_PRIORITIES],
    "reload Change the priority of sea.ships from 2 to 0 for built and from 2 to 3 for SHIP_LIES_IN_PORT, which derives the stored history of SHIP again",
  ],
  [[], [onTable("priority: -0"), OWN_PRIORITIES[0]]],
])("the plan words case %#", async ([before, after, ...said]) => {
  const changes = diffBlueprints(...(await blueprints(before, after)));
  expect(changes.map((change) => `${change.class} ${change.summary}`)).toEqual(said);
});

test("a table that comes as a history goes is not taken for it, and ends are kept", async () => {
  const [from, to] = await blueprints([HISTORY], [table("table: sea.other")]);
  expect(diffBlueprints(from, to).map(({ hint }) => hint)).toEqual([undefined, undefined]);
  expect(to.layout.entities.map(({ id, keepsEnds }) => [id, keepsEnds])).toEqual([
    ["PORT", undefined],
    ["SHIP", true],
  ]);
});

test("the mapping diff, the catalogue and dbt's sources show them", async () => {
  const [from, to] = await blueprints(
    [],
    [HISTORY, onTable("priority: 2"), onTable("deleted_when: sunk"), ...OWN_PRIORITIES],
  );
  const { tables, mapped } = diffMappings(from, to);
  expect(tables.flatMap(({ settings }) => settings.map(({ setting, after }) => `${setting}: ${after}`))).toEqual(
    expect.arrayContaining(["deleted_when: sunk", "priority: 2", "valid_to: until", "history_of: sea.ships"]),
  );
  expect(mapped.map(({ after }) => after.origins[0].settings)).toEqual([["priority: 0"], ["priority: 3"]]);

  const page = renderCatalogue(to.definition, "dw").replace(/<[^>]*>/g, "");
  for (const text of [
    "A row holds until until",
    "A row is gone where sunk",
    "It is the past of sea.ships",
    "Priority 0",
    "Priority 3",
    "view_ship_lies_in_port_hist",
    "FROM dw.f_ship_with_rel(now())",
  ]) {
    expect(page).toContain(text);
  }
  expect(renderDbtSources(to.definition, "dw")).toMatch(/name: row_deleted.*name: view_ship_lies_in_port_hist/s);
});

test.each([
  ["ends", [], [onTable("valid_to: until")], "sea.ships"],
  ["priority", [], [onTable("priority: 2")], "sea.ships"],
  ["history_of", [table("table: sea.log")], [HISTORY], "sea.log"],
  ["tables", [], [HISTORY], "TABLE"],
])("a change of %s leaves what was loaded, and names the ways to mend it", async (_, before, after, named) => {
  const changes = diffBlueprints(...(await blueprints(before, after))).filter((change) => change.class === "reload");
  expect(changes.length).toBeGreaterThan(0);
  for (const { stays } of changes) expect(stays).toMatch(new RegExp(`stays.*repair_using.*--restate SHIP:${named}`));
});
