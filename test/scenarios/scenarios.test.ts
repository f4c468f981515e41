import { afterAll, beforeAll, expect, it } from "vitest";
import { runScenarios } from "../../src/commands/scenarios/test.ts";
import { renderScenarios } from "../../src/report/scenarios.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { openProject } from "../../src/workspace/project.ts";
import { readScenarios } from "../../src/workspace/scenarios.ts";
import { createDatabase, type TestDatabase } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";

let db: TestDatabase;
beforeAll(async () => {
  db = await createDatabase();
  await db.query(`
    CREATE SCHEMA fleet;
    CREATE TABLE fleet.stations AS SELECT 'REAL' AS code, 'Real' AS name, 1 AS docks;
    CREATE TABLE fleet.labels AS SELECT 'A' AS code, 'Secret' AS label`);
});
afterAll(() => db.drop());

async function outcome(scenario, edit = (_) => {}) {
  const files = scratchProject();
  files.copy("examples/bikes");
  files.write({ "tests/t.yaml": scenario });
  edit(files);
  const { project } = await openProject({ workflow: files.folder });
  const { scenarios, findings } = await readScenarios(diskFiles(files.folder), ["tests/t.yaml"]);
  if (findings.length > 0) return findings.map(({ span, message }) => `${span.start.line}: ${message}`).join("\n");
  return renderScenarios(await runScenarios(db.target, project, scenarios), String);
}

const PASSED = "✓ tests/t.yaml\nScenarios: 1 passed and 0 failed";

it("loads at the given times, keeps unnamed tables, and touches nothing real", async () => {
  const scenario = `steps:
  - at: 2024-01-01
    given:
      fleet.stations: [{code: 007, Name: "1.50", docks: 2.50}, {code: B}]
  - at: 2024-01-02 12:00+01
    given:
      fleet.stations: [{code: 007, name: "", docks: 100}]
  - expect:
      view_station_hist:
        - {station_key: B, eff_tmstp: 2024-01-01}
        - {station_key: 007, eff_tmstp: 1 Jan 2024, station_name: 1.50, docks: 2.5}
        - {station_key: 007, eff_tmstp: 2024-01-02T12:00:00.000+01:00, station_name: "", docks: 100.0}
      f_station(2023-12-31): []
      view_bike: []`;
  expect(await outcome(scenario)).toBe(PASSED);
  expect(await db.lines("SELECT * FROM fleet.stations")).toEqual(["REAL|Real|1"]);
  expect(await db.lines("SELECT nspname FROM pg_namespace WHERE nspname ~ '^(dmdl|daana)'")).toEqual([]);
});

it("shows the rows that differ, counting repeats", async () => {
  const scenario = `steps:
  - given:
      fleet.stations: [{code: A, name: Dock, docks: 10}, {code: B, name: Dock, docks: 10}, {code: C, name: "a, b"}]
    expect:
      view_station: [{station_name: Dock, docks: 10}, {station_name: Dock, docks: 1}]`;
  expect(await outcome(scenario)).toBe(`✗ tests/t.yaml
  tests/t.yaml:5:7: view_station differs (- expected, + found)
    - { station_name: Dock, docks: 1 }
    + { station_name: Dock, docks: 10 }
    + { station_name: "a, b", docks: null }
Scenarios: 0 passed and 1 failed`);
});

it("points subqueries and qualified columns at the given tables", async () => {
  const lookUp = (files) =>
    files.edit(
      "mappings/station.yaml",
      "expression: name",
      `expression: "'å' || (select label from Fleet . labels l where l.code = fleet.stations.code) || (extra->>'k')"`,
    );
  const scenario = (labels) => `steps:
  - given: {fleet.stations: [{code: A, extra: {k: 1}}], ${labels}}
    expect: {view_station: [{station_name: åGiven1}]}`;
  expect(await outcome(scenario("fleet.labels: [{code: A, label: Given}]"), lookUp)).toBe(PASSED);
  expect(await outcome(scenario(""), lookUp)).toContain("fleet.labels");
});

it("takes the type of a column without values from `types`", async () => {
  const steps = `steps:
  - given: {fleet.inspections: [{frame_number: 1, inspected_on: 2024-01-01, verdict: Ready}]}
    expect: {view_bike: [{bike_key: 1, rate: null}]}`;
  expect(await outcome(steps)).toContain("✗");
  expect(await outcome(`types: {fleet.inspections: {rate_cents: BIGINT}}\n${steps}`)).toBe(PASSED);
});

it.each([
  ["{given: {fleet.stations: []}, expects: {}}", "1: Unknown field 'expects'"],
  ["{given: {fleet.stations: {code: A}}, expect: {view_bike: []}}", "list"],
  ["{given: {fleet.stations: []}}", "expects nothing"],
  ["{at: 01/02/2024, expect: {view_bike: []}}", "ambiguous"],
  ["{given: {a b: []}, expect: {view_bike: []}}", "not a table's name"],
  ["{given: {fleet.station: []}, expect: {view_bike: []}}", "Did you mean: fleet.stations"],
  ["{given: {fleet.stations: []}, expect: {view_bikes: []}}", "Did you mean: view_bike"],
  ["{given: {fleet.stations: []}, expect: {view_station: [{dock: 1}]}}", "Did you mean: docks"],
  ["{given: {fleet.stations: [{name: x}]}, expect: {view_station: []}}", "NULL"],
  ["{at: 2024-02-02, given: {fleet.stations: []}}, {at: 2024-01-01, expect: {view_bike: []}}", "not later"],
])("explains %s", async (steps, message) => expect(await outcome(`steps: [${steps}]`)).toContain(message));

it("reads links and targets as of a time, source_table, booleans and dates", async () => {
  const typed = (files) => {
    const attribute = (id, type) => `        - { id: ${id}, name: n, definition: d, type: ${type} }\n`;
    files.edit(
      "model.yaml",
      "        - { id: docks,",
      `${attribute("staffed", "BOOLEAN")}${attribute("opened", "DATE")}        - { id: docks,`,
    );
    const mapped = (id) => `          - { id: ${id}, transformation_expression: ${id} }\n`;
    files.write({
      "mappings/station.yaml": files.read("mappings/station.yaml") + mapped("staffed") + mapped("opened"),
    });
  };
  const scenario = (relation) => `steps:
  - at: 2024-01-01
    given:
      fleet.stations: [{code: A, staffed: 1, opened: 2020-03-31}]
    expect:
      f_station_with_rel(2024-01-01): [{staffed: True, opened: 31 Mar 2020}]
      v_station_desc: [{source_table: fleet.stations}, {source_table: fleet.stations}]
      ${relation}(2024-01-01): []`;
  expect(await outcome(scenario("f_bike_with_rel"), typed)).toBe(PASSED);
  expect(await outcome(scenario("f_bike_hist"), typed)).toContain("There is no f_bike_hist");
});

it("loads a history with the table that it names, given or not", async () => {
  const withHistory = (files) => {
    const history = `{table: old.stations, history_of: fleet.stations, primary_keys: [code], ingestion_strategy: FULL_LOG,
        entity_effective_timestamp_expression: since, valid_to: until, deleted_when: gone,
        attributes: [{id: station_name, transformation_expression: name}]}`;
    files.write({ "mappings/station.yaml": `${files.read("mappings/station.yaml")}      - ${history}\n` });
  };
  const scenario = `steps:
  - at: 2024-01-01
    given:
      old.stations: [{code: A, name: Quay, since: 2020-01-01, until: 2021-01-01}]
    expect:
      view_station_hist: [{eff_tmstp: 2020-01-01, row_deleted: false}, {eff_tmstp: 2021-01-01, row_deleted: true}]
      v_station_desc: [{source_table: fleet.stations}, {source_table: fleet.stations}]`;
  expect(await outcome(scenario, withHistory)).toBe(PASSED);
});

it("builds the marts that it expects, on its own tables", async () => {
  const withMarts = (files) => {
    files.edit(
      "workflow.yaml",
      "  connection:",
      `  marts:
    - {id: labelled, definition: d, sql: labelled.sql}
    - {id: large, definition: d, sql: large.sql, materialized: true}
    - {id: unrelated, definition: d, sql: large.sql, tests: {station_key: [{expression: "false"}]}}
  connection:`,
    );
    files.write({
      "large.sql": "select station_key from daana_dw.view_station_hist where docks > 10",
      "labelled.sql": "select label from large join fleet.labels on code = station_key",
    });
  };
  const scenario = (expected) => `steps:
  - given:
      fleet.stations: [{code: A, docks: 20}, {code: B, docks: 5}]
      fleet.labels: [{code: A, label: Harbour}, {code: B, label: Hill}]
    expect: {${expected}}`;
  expect(await outcome(scenario("labelled: [{label: Harbour}]"), withMarts)).toBe(PASSED);
  expect(await outcome(scenario("large: []"), withMarts)).toContain("large differs");
  expect(await outcome(scenario("lagre: []"), withMarts)).toContain("Did you mean: large");
});
