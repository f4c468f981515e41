import { CONNECTIONS, type Edit, HARBOUR, MODEL, onTable, SHIP, WORKFLOW } from "./support.ts";

interface Cases {
  /** A part of the message or the help, then the edits. » marks where the only finding starts. */
  fails: [string, ...Edit[]][];
  passes: Edit[][];
  /** What is left after each failing case's fix, if it has one. By default nothing. */
  leaves?: string;
}

const value = (text: string): Edit => [SHIP, "expression: country", `expression: ${text}`];
const key = (text: string): Edit => [SHIP, "[imo]", `["${text}"]`];
const strategy = (name: string): Edit => [SHIP, "FULL_LOG", name];
const table = (text: string): Edit => [SHIP, "    relationships:", `      - ${text}\n    relationships:`];
const attribute = (id: string): Edit => [
  MODEL,
  "        - {id: town",
  `        - {id: ${id}, name: n, definition: d, type: STRING}\n        - {id: town`,
];
const mapTown = (id: string): Edit => [
  "mappings/port.yaml",
  "attributes: [",
  `attributes: [{id: ${id}, transformation_expression: x}, `,
];
const entity = (id: string): Edit => [
  MODEL,
  "  relationships:",
  `    - {id: ${id}, name: n, definition: d, attributes: [{id: a, name: a, definition: a, type: UNIT}]} # dmdl-ignore: unmapped-entity\n  relationships:`,
];
const relationship = (name: string, target = "PORT"): Edit => [
  MODEL,
  "PORT}\n",
  `PORT}\n    - {name: ${name}, definition: d, source_entity: SHIP, target_entity: ${target}}\n`,
];
const mapLink = (id: string): Edit => [
  SHIP,
  "expression: port}\n",
  `expression: port}\n      - {id: ${id}, source_table: sea.ships, target_transformation_expression: x}\n`,
];
const DROPS: Edit = [CONNECTIONS, "bigquery, project: x", "files, location: drops"];
const inFiles = (glob = "ships/*.csv"): Edit[] => [DROPS, onTable("connection: lake"), onTable(`files: ${glob}`)];
const exported = (...exports: string[]): Edit[] => {
  const marts = exports.map((to, n) => `{id: m${n}, definition: d, sql: m.sql, export: ${to}}`);
  return [DROPS, ["m.sql", "", "select 1 as one"], [WORKFLOW, "  connection:", `  marts: [${marts}]\n  connection:`]];
};
const DATED = "entity_effective_timestamp_expression: since";
const history = (fields: string, name = "sea.log"): Edit => table(`{table: ${name}, primary_keys: [imo], ${fields}}`);
const advanced = (text: string): Edit => [WORKFLOW, "  connection:", `  advanced: ${text}\n  connection:`];
const wide = (count: number): Edit[] =>
  Array.from({ length: count - 1 }, (_, n) => [attribute(`a${n}`), mapTown(`a${n}`)]).flat();
const MART = "marts/fleet.sql";
const marts = (...entries: string[]): Edit => [WORKFLOW, "  connection:", `  marts: [${entries}]\n  connection:`];
const FLEET = "id: fleet, definition: d, sql: marts/fleet.sql";
const mart = (sql: string, more = ""): Edit[] => [marts(`{${FLEET}${more}}`), [MART, "", sql]];
const twoMarts = (fleet: string, other: string): Edit[] => [
  marts(`{${FLEET}}`, "{id: Other, definition: d, sql: other.sql}"),
  [MART, "", fleet],
  ["other.sql", "", other],
];
const tests = (text: string): Edit => [MODEL, "type: NUMBER", `type: NUMBER, ${text}`];
const linkTests = (text: string): Edit => [MODEL, "target_entity_id: PORT", `target_entity_id: PORT, ${text}`];
const bomb = Array.from({ length: 9 }, (_, n) => `x-${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`).join("");

export const CASES: Record<string, Cases> = {
  "invalid-query": {
    fails: [
      ["ends in .sql", marts("{id: a, definition: d, sql: »connections.yaml}")],
      ["syntax error", ...mart("-- Ships\r\nselect 'é', flag\r\nfrom view_ship wher »x")],
      ["a second statement", ...mart("select 1;\n»select 2;")],
      ["another kind", ...mart("»create view a as select 1")],
      ["plain space", ...mart("select '\u00A0', flag from»\u00A0view_ship")],
      ["it is empty", ...mart("»-- later\n")],
      ["no templating", ...mart("select * from »{{ ref('ships') }}")],
      ["change rows", ...mart("with »gone as (delete from ship_desc returning 1) select * from gone")],
      ["create a table", ...mart("select 1 into »a")],
      ["parameter", ...mart("select »$1")],
    ],
    passes: [mart("\uFEFF-- Ships\r\n(select 1 as n);\r\n"), mart("values (1)"), mart("table view_ship")],
  },
  "unknown-relation": {
    fails: [
      ["Did you mean: view_ship", ...mart("select 1\nfrom »view_shp")],
      ["neither the model's nor a mart", ...mart("select (select 1 from »daana_dw.cargo)")],
      ["f_ship", ...mart("select 1 from »f_shi(now())")],
      ["reads 'b'", ...mart("with a as (table »b), b as (select 1) table a")],
      ["without a schema", ...mart("table »live.view_ship"), [CONNECTIONS, "host: db", "target_schema: live"]],
    ],
    passes: [
      mart("with recursive a as (select 1 as n union select n from a) select upper(flag) from a, daana_dw.view_ship"),
      twoMarts("table other", "select 1 from view_ship_lies_in_port_hist, f_ship_with_rel(), ship_desc"),
    ],
  },
  "unknown-column": {
    fails: [
      ["not in view_ship (Did you mean: flag", ...mart("select »flags from view_ship")],
      ["not in view_port", ...mart("select s.flag, »p.flag from view_ship s, view_port p")],
      ["not in f_ship", ...mart("select 1 from view_port where exists (select from f_ship() s where »s.town = town)")],
      ["not in a", ...mart("with a as (select flag from view_ship) select 1 from a order by »built")],
      ["not in view_port", ...mart("select 1 as flag from view_ship join view_port using (»flag)")],
      ["not in other", ...twoMarts("select »town from other", "select s.* from view_ship s, view_port")],
      [
        "now called city",
        ...mart("select »town from view_ship_with_rel"),
        [MODEL, "{id: town,", "{id: city, renamed_from: town,"],
        ["mappings/port.yaml", "{id: town,", "{id: city,"],
      ],
      ['Write "BERTHS"', ...mart("select »BERTHS from view_port"), attribute("BERTHS"), mapTown("BERTHS")],
      ["has no column 'flg'", ...mart("table view_ship", ", tests: {»flg: [unique]}")],
      ["has no column 'tons'", ...mart("table view_ship", ", tests: {flag: [{expression: »tons > 0}]}")],
      ["Entity 'SHIP' has no column 'tons'", tests("tests: [{expression: weight > »tons}]")],
    ],
    passes: [
      mart("select flag as f, count(*), s from view_ship s group by f, s order by count", ", tests: {F: [unique]}"),
      mart("select n, x from view_ship, lateral (select weight as n) l, generate_series(1, n) x"),
      mart("select a, j.town from (view_ship cross join view_port) j (a) union select 'a', 'b' order by town"),
      mart("select row_deleted, eff_tmstp from view_ship_hist"),
      [tests("tests: [{expression: weight > 0 or unit = ship_key}]")],
    ],
  },
  "mart-cycle": {
    fails: [
      ["reads itself", ...mart("table »fleet")],
      ["in turn depends on 'Other'", ...twoMarts("table other", "select 1\nfrom view_ship, »fleet")],
    ],
    passes: [mart("with fleet as (select 1) table fleet")],
  },
  "outside-table": {
    fails: [["no migration creates", ...mart("select anything from view_ship, »sea.ships")]],
    passes: [mart("-- dmdl-ignore: outside-table\ntable sea.ships"), mart("table pg_catalog.pg_timezone_names")],
  },
  "invalid-test": {
    fails: [
      ["names no test", tests("tests: [»{severity: warn}]")],
      ["names both", tests("tests: [{unique: {}, »not_null: {}}]")],
      ["nothing to test for", tests("tests: [{»expression: null}]")],
    ],
    passes: [
      [
        tests(
          "tests: [{not_null: {severity: WARN}}, {unique: null}, {accepted_values: {values: [1], severity: warn}}]",
        ),
      ],
      [tests("tests: [{expression: weight > 0, severity: warn}, {expression: {expression: weight > 0}}]")],
      [linkTests("tests: [target_exists, {target_exists: {severity: warn}}]")],
    ],
  },
  "invalid-freshness": {
    fails: [
      ["not a length of time", onTable("freshness: {warn_after: »12}")],
      ["later than", onTable("freshness: {warn_after: »3 days, error_after: 2 days}")],
      ["no limit", onTable("freshness: »{}")],
      ["nothing tells its age", ["mappings/port.yaml", "[code],", "[code], »freshness: {warn_after: 1h},"]],
    ],
    passes: [[onTable("freshness: {warn_after: 12 hours, error_after: 1 day 12h}")]],
  },
  "yaml-syntax": {
    fails: [
      ["needs double quotes", [MODEL, "A vessel", "»A vessel: big"]],
      ["indented with a tab", [SHIP, "    relationships:", "»\trelationships:"]],
      ["no anchor", value("»*country")],
      ["Unresolved tag", onTable("where: »!deleted")],
      ["not UTF-8", [MODEL, "A vessel", "A b»\uFFFDt"]],
      ["lone CR", [MODEL, "model:\n", "# Ships»\rmodel:\r"]],
      ["no-break space", [SHIP, "entity_id: ", "»entity_id:\u00A0"]],
      ["Markdown fence", [SHIP, "entity_id", "»```yaml\nentity_id"]],
      ["NUL", [MODEL, "A vessel", '»"\\0"']],
      ["second YAML document", [WORKFLOW, "dev\n", "dev\n»---\na: b\n"]],
      ["Only maps", onTable("»<<: text")],
    ],
    passes: [[[MODEL, "model:", "---\nmodel:"]]],
  },
  "duplicate-key": {
    fails: [["already on line 7", onTable("»ingestion_strategy: FULL")]],
    passes: [[onTable("<<: {ingestion_strategy: FULL}")]],
  },
  "file-too-large": {
    fails: [
      ["expand to more than 10 MB", [MODEL, "model:", `»x-0: &a0 lol\n${bomb}model:`]],
      ["larger than 10 MB", [SHIP, "", "#".repeat(11 * 2 ** 20)], [WORKFLOW, "- mappings/ship", "- »mappings/ship"]],
    ],
    passes: [[[MODEL, "model:", `x-0: &a0 lol\nx-1: [${Array(500).fill("*a0")}]\nmodel:`]]],
  },
  "unknown-file": {
    fails: [
      ["Did you mean: mappings/ship.yaml", [WORKFLOW, "mappings/ship", "»mappings/shop"]],
      ["outside the repository", [WORKFLOW, "model.yaml", "»../model.yaml"]],
      ["outside the repository", [WORKFLOW, "model.yaml", "»/etc/model.yaml"]],
    ],
    passes: [
      [[WORKFLOW, "model.yaml", "{file: ./model.yaml}"]],
      [[WORKFLOW, "mappings/ship", "mappings\\ship"]],
      [[WORKFLOW, "mappings/ship", "mappings/*"]],
    ],
  },
  "missing-field": {
    fails: [
      ["'definition' in entity 'SHIP'", [MODEL, "      definition: A vessel\n", ""], [MODEL, "id: SHIP", "»id: SHIP"]],
      [
        "'type' or 'group'",
        [
          MODEL,
          "{id: town, name: Town, definition: Where it is, type: STRING}",
          "»{id: town, name: Town, definition: Where it is}",
        ],
      ],
      ["'id' in attribute 'Flag'", [MODEL, "{id: flag, ", "»{"]],
      ["'id' in an attribute mapping", [SHIP, "{id: built, ", "»{"]],
      ['quote it: "NULL"', [SHIP, "transformation_expression: country", "»transformation_expression: NULL"]],
      ["'model' in a model file", [MODEL, "", "»"]],
    ],
    passes: [[[MODEL, "A vessel", "A vessel\n      description:"]], [advanced('{batch_column: "", read_logic: ""}')]],
  },
  "wrong-type": {
    fails: [
      ["Write it as 12 hours", onTable("freshness: {warn_after: »{count: 12, period: hour}}")],
      ["Write true", ...mart("select 1", ", materialized: »table")],
      ["Use target_exists", linkTests("tests: [»unique]")],
      ["Write close", onTable("on_missing: »invalidate")],
      ["valid_to", strategy("»SCD2")],
      ["Use START_TIMESTAMP", [MODEL, "START_TIMESTAMP", "»TIMESTAMP"]],
      ["Use START_TIMESTAMP", [MODEL, "START_TIMESTAMP", "»datetime"]],
      ["BOOLEAN", [MODEL, "type: STRING", "type: »BOOL"]],
      ["Use NUMBER", [MODEL, "type: NUMBER", 'type: »"INTEGER"']],
      ["Did you mean: FULL_LOG", strategy("»FULL-LOG")],
      ["true or false", [MODEL, "timestamp: true", "timestamp: »yes"]],
      ["must be a list", [SHIP, "[imo]", "»imo"]],
      ["at least one", [SHIP, "[imo]", "»[]"]],
      ["must be text", value("»[1, 2]")],
      ["A comma ends", [SHIP, "launched", "»coalesce(a, b, c)"]],
      ["accepted_values", [MODEL, "type: UNIT", "type: UNIT, tests: [»positive]"]],
      ["must be a map", [SHIP, "", "»just words"]],
    ],
    passes: [[strategy("full_Log"), value("1.50"), [MODEL, "name: Ship", "name: 2024"]]],
  },
  "unknown-field": {
    fails: [
      ["Write tests", tests("»data_tests: [unique]")],
      ["{not_null: {severity: warn}}", tests("tests: [{not_null: {»config: {severity: warn}}}]")],
      ["target_exists", tests("tests: [{»relationships: {to: a, field: b}}]")],
      ["{expression: CONDITION}", tests("tests: [{»dbt_utils.expression_is_true: {expression: a}}]")],
      ["Leave out this level", tests("tests: [{accepted_values: {»arguments: {values: [a]}}}]")],
      ["freshness goes by", onTable("»loaded_at_field: seen")],
      ["Write valid_to", onTable("»dbt_valid_to: until")],
      ["Write valid_to", onTable("»eff_to_tmstp: until")],
      ["Write entity_effective_timestamp_expression", onTable("»valid_from: since")],
      ["on_missing: close", onTable("»hard_deletes: invalidate")],
      ["row_st = 'N'", onTable("»row_st: state")],
      ["Write deleted_when", onTable("»soft_delete: gone")],
      ["history_of: TABLE", onTable("»snapshot: sea.log")],
      ["Write priority", value("country\n            »precedence: 1")],
      ["belongs in a table", value("country\n            »valid_to: until")],
      ["Did you mean: definition", [MODEL, "definition: A vessel", "»defintion: A vessel"]],
      ["Did you mean: attributes", [SHIP, "attributes:", "»atributes:"]],
      ["Did you mean: entity_effective", [SHIP, "entity_effective_timestamp", "»entity_efective_timestamp"]],
      ["belongs in a mapping group", onTable("»allow_multiple_identifiers: true")],
      ["Did you mean: password", [CONNECTIONS, "password", "»pasword"]],
      ["with x-", onTable("»colour:")],
    ],
    passes: [[onTable("x-owner: {team: data}")], [[MODEL, "type: STRING", "type: STRING, identifier: true"]]],
  },
  "conflicting-fields": {
    fails: [
      ["'type' and 'group'", [MODEL, "          group:", "          type: NUMBER\n          »group:"]],
      ["Keep one", onTable("batch_expression: a\n        »effective_datetime: b")],
    ],
    passes: [[onTable("effective_datetime: b")], [[CONNECTIONS, "connections:", "connection_profiles:"]]],
  },
  "invalid-id": {
    fails: [
      ["Write it as Cafe_x", attribute("»Café x")],
      ["cannot be an id", [MODEL, "LIES_IN", "»lies in"]],
    ],
    passes: [[attribute("ORDER"), mapTown("ORDER"), attribute("007"), mapTown("007"), entity("constructor")]],
  },
  "duplicate-id": {
    fails: [
      ["only in case", entity("»ship")],
      ["Duplicate attribute 'town'", attribute("town"), [MODEL, "{id: town, name: Town", "{id: »town, name: Town"]],
      ["Duplicate attribute 'flag'", [MODEL, "id: cargo", "id: »flag"]],
      ["Duplicate relationship", relationship("»LIES_IN")],
      [
        "already continued",
        onTable("renamed_from: sea.boats"),
        table("{table: sea.yachts, renamed_from: »Sea.Boats, primary_keys: [imo]}"),
      ],
      [
        "already mapped from this table",
        [SHIP, "    relationships:", "          - {id: »flag, transformation_expression: x}\n    relationships:"],
      ],
      ["already mapped from this table", mapLink("»LIES_IN")],
      [
        "already mapped in mappings/ship.yaml",
        ["mappings/twin.yaml", "", HARBOUR[SHIP].replace("SHIP", "»SHIP")],
        [WORKFLOW, "  connection", "    - mappings/twin.yaml\n  connection"],
      ],
    ],
    passes: [[[MODEL, "id: cargo", "id: weight"]], [attribute("flag"), mapTown("flag")]],
  },
  "name-collision": {
    fails: [
      ["mart 'VIEW_ship'", marts("{id: »VIEW_ship, definition: d, sql: a.sql}"), ["a.sql", "", "select 1"]],
      ["view_ship_hist", entity("»SHIP_HIST")],
      ["type_key", entity("»TYPE")],
      ["port_key", attribute("»PORT_KEY"), mapTown("PORT_KEY")],
      ["eff_to_tmstp", attribute("»eff_to_tmstp"), mapTown("eff_to_tmstp")],
      ["view_ship_port_x", entity("SHIP_PORT_X"), [MODEL, "LIES_IN", "»LIES_IN"]],
    ],
    passes: [[relationship("LEFT"), mapLink("LEFT"), attribute("ship_key"), mapTown("ship_key")]],
  },
  "too-many-columns": {
    fails: [["301 columns", ...wide(301), [MODEL, "- id: PORT", "- id: »PORT"]]],
    passes: [wide(300)],
  },
  "invalid-group": {
    fails: [
      [
        "a STRING and a BOOLEAN member",
        [MODEL, "type: NUMBER", "type: STRING"],
        [MODEL, "type: UNIT", "type: »BOOLEAN"],
      ],
      ["stored in one column", [MODEL, "type: NUMBER", "type: DATE"], [MODEL, "type: UNIT", "type: »START_TIMESTAMP"]],
      ["two NUMBER members", [MODEL, "type: UNIT", "type: »number"]],
      ["Move it to a member", [MODEL, "          group:", "          »tests: [unique]\n          group:"]],
    ],
    passes: [[[MODEL, "type: UNIT", "type: STRING, tests: [NOT_NULL]"]]],
  },
  "unknown-entity": {
    fails: [
      ["Did you mean: SHIP", [SHIP, "SHIP", "»ship"]],
      ["Did you mean: PORT", [MODEL, "target_entity_id: PORT", "target_entity_id: »PORTS"]],
    ],
    passes: [[[MODEL, "source_entity_id", "source_entity"]]],
  },
  "unknown-attribute": {
    fails: [
      ["Attribute 'flga' not found in entity 'SHIP' (Did you mean: flag?)", [SHIP, "id: flag", "id: »flga"]],
      ["or remove it here", value("country\n          - {id: »units, transformation_expression: x}")],
      ["Map its members instead: weight and unit", [SHIP, "id: weight", "id: »cargo"]],
    ],
    passes: [[[SHIP, "id: flag", 'id: "flag"']]],
  },
  "unknown-relationship": {
    fails: [
      ["Did you mean: SHIP_LIES_IN_PORT", [SHIP, "SHIP_LIES_IN_PORT", "»SHIP_LIE_IN_PORT"]],
      ["Use the full id", relationship("LIES_IN", "SHIP"), mapLink("»LIES_IN")],
      [
        "its source, 'SHIP'",
        [
          "mappings/port.yaml",
          "    tables:",
          "    relationships: [{id: »LIES_IN, source_table: sea.ports, target_transformation_expression: x}]\n    tables:",
        ],
      ],
    ],
    passes: [[[SHIP, "SHIP_LIES_IN_PORT", "LIES_IN"]]],
  },
  "unknown-source-table": {
    fails: [["Did you mean: sea.ships", [SHIP, "source_table: sea.ships", "source_table: »sea.ship"]]],
    passes: [[[SHIP, "source_table: sea.ships", `source_table: 'SEA."ships"'`]]],
  },
  "unknown-profile": {
    fails: [
      ["Did you mean: dev", [WORKFLOW, "dev", "»deb"]],
      ["not found in connections.yaml", onTable("connection: »crm")],
    ],
    passes: [
      [[CONNECTIONS, ""], onTable("connection: dev")],
      [
        onTable("connection: old"),
        ["dmdl.lock.json", "", '{"format": 1, "migrations": [], "blueprint": {"layout": {"targetProfiles": ["old"]}}}'],
      ],
    ],
  },
  "unsupported-profile": {
    fails: [
      ["targets PostgreSQL", onTable("connection: »lake")],
      ["targets PostgreSQL", DROPS, [WORKFLOW, "connection: dev", "connection: »lake"]],
    ],
    passes: [[[CONNECTIONS, "postgresql", "Postgres"]]],
  },
  "invalid-export": {
    fails: [
      ["needs a profile of type files", ...exported("{connection: »dev, file: a.csv}")],
      ["must end in .parquet or .csv", ...exported("{connection: lake, file: »a.json}")],
      ["stay under", ...exported("{connection: lake, file: »../a.csv}")],
      ["one fixed name", ...exported('{connection: lake, file: »"{{ date }}.csv"}')],
      ["to this file too", ...exported("{connection: lake, file: a.csv}", "{connection: lake, file: »./a.csv}")],
    ],
    passes: [exported("{connection: lake, file: a.CSV}", "{connection: lake, file: model/a.parquet}")],
  },
  "invalid-files": {
    fails: [
      ["does not say which", DROPS, onTable("connection: »lake")],
      ["is for a table that is read from files", onTable("»pick: newest")],
      ["needs a connection", onTable("files: »ships/*.csv")],
      ["needs a connection", onTable("files: ships/*.csv"), onTable("connection: »dev")],
      ["relative to the profile's location", ...inFiles("»s3://bucket/ships/*.csv")],
      ["relative to the profile's location", ...inFiles("»/ships.csv")],
      ["stay under", ...inFiles("»a/../../ships.csv")],
      ["must have / between", ...inFiles("»ships\\*.csv")],
      ["names a folder", ...inFiles("»ships/")],
      ["has no watermark", ...inFiles(), strategy("INCREMENTAL"), onTable("»batch_expression: seen")],
      ["has '_row' already", ...inFiles(), onTable("columns: {»_row: text}")],
      ["listed twice", ...inFiles(), onTable("columns: {seen_on: date, »Seen On: date}")],
    ],
    passes: [
      [...inFiles(), strategy("INCREMENTAL"), onTable("columns: {Seen: DATE}"), onTable("date_order: dmy")],
      [...inFiles("./**/*.parquet"), onTable("pick: newest"), onTable("decimal: comma")],
    ],
  },
  "rename-cycle": {
    fails: [
      [
        "in a circle",
        [
          MODEL,
          "        - {id: town",
          "        - {id: a, renamed_from: »town, name: n, definition: d, type: STRING}\n        - {renamed_from: a, id: town",
        ],
        mapTown("a"),
      ],
      [
        "in a circle",
        onTable("renamed_from: »sea.boats"),
        table("{table: sea.boats, renamed_from: sea.ships, primary_keys: [imo]}"),
      ],
    ],
    passes: [
      [onTable("renamed_from: sea.ships")],
      [onTable("renamed_from: sea.boats"), table("{table: sea.boats, renamed_from: sea.rafts, primary_keys: [imo]}")],
    ],
  },
  "invalid-table-name": {
    fails: [
      ["schema.table", history(`${DATED}, history_of: »ref('ships')`)],
      ...["(select 1)", "sea.ships s", "a, sea.ships", "only sea.ships", "sea.my-ships", "a; drop table b"].map(
        (name) => ["not the name", [SHIP, "table: sea.ships", `table: »${name}`]],
      ),
      ["not the name", onTable("renamed_from: »old ships")],
    ],
    passes: [[table(`{table: 'Sea."Old Ships"', primary_keys: [imo]}`)]],
  },
  "invalid-expression": {
    fails: [
      ["not one SQL expression", onTable("deleted_when: gone»; drop table t")],
      ["ends too early", value("upper(countr»y")],
      ['near ")"', value('"a») from t; drop table t; select (1"')],
      ['near ","', value("a», b")],
      ["in parentheses", value("»select 1")],
      ['near "as"', value("a »as b")],
      ["semicolon", value("a»;")],
      ["semicolon", value("a»; select 1")],
      ["more than one", value("»a union select 1")],
      ["nested too deeply", key(`»a${" || b".repeat(3000)}`)],
      ["unterminated", value("a || »'b")],
      ["quote it for both", value("»order")],
      ["ends too early", value('"-- nothin»g"')],
      ["alone between quotes", advanced(`{read_logic: "x < »'\${BATCH_END} 23:59'"}`)],
      ['near ">"', advanced(`{read_logic: "{{ batch_column }} > \${BATCH_START} »> 1"}`)],
    ],
    passes: [
      [value("country -- a comment")],
      [value("true")],
      [key(`a${" || '-' || b".repeat(240)}`)],
      [value("(select max(x) from t where t.a = ships.a)")],
    ],
  },
  "not-one-row": {
    fails: [
      ["aggregate", value("1 + »sum(x)")],
      ["aggregate", value("sum(»count(*)) over ()")],
      ["aggregate", value("»mine(distinct x)")],
      ["any number of rows", value("(»regexp_matches(a, 'b'))[1]")],
      ["$1", value("a + »$1")],
      ["Call it value", [MODEL, "type: NUMBER", "type: NUMBER, convert_using: value * »weight"]],
      ["--restate", value("country\n            repair_using: value || »country")],
      ["many columns", value("»ships.*")],
      ["window function", onTable("where: 1 = »row_number() over ()")],
    ],
    passes: [
      [value("sum(x) over (partition by imo)")],
      [value("(select count(*) from unnest(tags))")],
      [value("to_jsonb(ships.*)")],
      [value("own.max(x) || '$1'")],
    ],
  },
  "split-group": {
    fails: [
      ["different priorities", [SHIP, "{id: unit,", "{id: »unit, priority: 1,"]],
      ["different clocks", [SHIP, "{id: unit,", "{id: »unit, effective_timestamp_expression: weighed,"]],
      ["different filters", [SHIP, "{id: unit,", "{id: »unit, where: a > 1,"]],
      [
        "split over tables",
        table("{table: sea.scales, primary_keys: [imo], attributes: [{id: »weight, transformation_expression: x}]}"),
      ],
    ],
    passes: [[[SHIP, "{id: unit,", "{id: unit, effective_timestamp_expression: (SEEN),"]]],
  },
  "attribute-clock": {
    fails: [["model.yaml:11", [SHIP, "{id: built,", "{id: built, »effective_timestamp_expression: x,"]]],
    passes: [[value("country\n            attribute_effective_timestamp_expression: x")]],
  },
  "invalid-lookback": {
    fails: ["a while", "-5", "-1 hour", "2 fortnights", "1 hour ago"].map((text) => [
      "not a lookback",
      onTable(`lookback: »${text}`),
    ]),
    passes: ["0", "2500", "90 minutes", "1 day 2h", "01:30:00", "PT1H"].map((text) => [onTable(`lookback: ${text}`)]),
  },
  "close-needs-full": {
    fails: [
      ["needs the FULL strategy", onTable("on_missing: »close")],
      [
        "needs the FULL strategy",
        strategy("FULL"),
        onTable("on_missing: »CLOSE"),
        value("country\n            ingestion_strategy: FULL_LOG"),
      ],
    ],
    passes: [[strategy("FULL"), onTable("on_missing: close")]],
  },
  "invalid-history": {
    fails: [
      ["Did you mean: sea.ships", history(`${DATED}, history_of: »sea.ship`)],
      ["whose past these rows are", history(`${DATED}, history_of: »elsewhere`)],
      ["its own history", onTable("history_of: »SEA.Ships")],
      ["listed twice", history(`${DATED}, history_of: »sea.ships`), history(DATED, "sea.ships")],
      [
        "itself the history of 'sea.ships'",
        history(`${DATED}, history_of: sea.ships`),
        history(`${DATED}, history_of: »sea.log`, "sea.old"),
      ],
      [
        "the group 'main'",
        [
          SHIP,
          "port}\n",
          `port}\n  - {name: past, tables: [{table: sea.log, primary_keys: [imo], ${DATED}, history_of: »sea.ships}]}\n`,
        ],
      ],
      ["dbt_valid_from", history("ingestion_strategy: FULL_LOG, »history_of: sea.ships")],
      [
        "load's clock",
        history(
          `${DATED}, history_of: sea.ships, attributes: [{id: flag, transformation_expression: f, effective_timestamp_expression: »now()}]`,
        ),
      ],
      [
        "valid_to or deleted_when",
        history(`${DATED}, history_of: sea.ships, ingestion_strategy: FULL_LOG, on_missing: »close`),
      ],
      ["priority of its own", history(`${DATED}, history_of: sea.ships, »priority: 0`)],
      [
        "priority of its own",
        history(
          `${DATED}, history_of: sea.ships, attributes: [{id: flag, transformation_expression: f, »priority: 1}]`,
        ),
      ],
      [
        "priority of its own",
        history(`${DATED}, history_of: sea.ships`),
        [
          SHIP,
          "port}\n",
          "port}\n      - {id: LIES_IN, source_table: sea.log, target_transformation_expression: p, »priority: 1}\n",
        ],
      ],
    ],
    passes: [
      [
        history(`${DATED}, history_of: SEA."ships", valid_to: until`),
        history(`${DATED}, history_of: sea.ships`, "sea.old"),
      ],
    ],
  },
  "invalid-priority": {
    fails: [
      ...["high", "1.5", "1e3", "true", "9999999999", "version"].map((text): [string, Edit] => [
        "not a whole number",
        onTable(`priority: »${text}`),
      ]),
      ["Write 1", [SHIP, "{id: unit,", "{priority: »first, id: unit,"]],
      ["Write 1", [SHIP, "port}", "port, priority: »x}"]],
    ],
    passes: ["0", "-3", "+2", '"10"', "007"].map((text) => [onTable(`priority: ${text}`)]),
  },
  "invalid-end": {
    fails: ["op = 'D'", "gone IS NOT NULL", "NOT active", "op IN ('d', 'D')", "true"].map((text) => [
      "deleted_when",
      onTable(`valid_to: »${text}`),
    ]),
    passes: [
      "nullif(until, '1900-01-01')",
      "until + interval '1 day'",
      "lead(seen) OVER (PARTITION BY imo ORDER BY seen)",
    ].map((text) => [onTable(`valid_to: ${text}`)]),
  },
  "todo-placeholder": {
    fails: [
      ["unfinished", value("flag »# TODO: New attribute - update transformation")],
      ["unfinished", value("flag »# TODO: New attribute - update transformation, dmdl-ignore: todo-placeholder")],
      ["unfinished", value('"flag »-- TODO: New attribute - update transformation"')],
    ],
    passes: [[value(`"'# TODO: New attribute - update transformation'"`)]],
  },
  "todo-comment": {
    fails: [
      ["TODO: ask the pilots", [MODEL, "  entities:", "  »# TODO: ask the pilots\n  entities:"]],
      ["FIXME trim", value("a »/* FIXME trim */ || b")],
      ["TODO: weigh", ...mart("select flag »-- TODO: weigh\r\nfrom view_ship")],
      ["todo: later", value("country »# todo: later")],
    ],
    passes: [
      [[MODEL, "A vessel", "|\n        # TODO is text here"]],
      [value("country # vale para todo barco")],
      [value("country # TODO x dmdl-ignore: a, todo-comment")],
    ],
  },
  "unmapped-entity": {
    fails: [
      [
        "Entity 'PORT' defined in model but has no mapping",
        ["mappings/port.yaml", ""],
        [WORKFLOW, "    - mappings/port.yaml\n", ""],
        [MODEL, "- id: PORT", "- id: »PORT"],
      ],
    ],
    passes: [[entity("CREW")]],
  },
  "unmapped-attribute": {
    fails: [
      ["'depth' of entity 'PORT'", attribute("»depth")],
      [
        "'unit'",
        [SHIP, `          - {id: unit, transformation_expression: "'t'"}\n`, ""],
        [MODEL, "id: unit", "id: »unit"],
      ],
    ],
    passes: [
      [
        attribute("depth"),
        [MODEL, "        - {id: depth", "        # dmdl-ignore: unmapped-attribute\n        - {id: depth"],
      ],
    ],
    leaves: "todo-placeholder",
  },
  "unmapped-relationship": {
    fails: [["SHIP_LEFT_PORT", relationship("»LEFT")]],
    passes: [[relationship("LEFT"), mapLink("LEFT")]],
    leaves: "todo-placeholder",
  },
  "unlisted-mapping": {
    fails: [
      ["Delete one", ["mappings/old.yml", "", HARBOUR[SHIP].replace("SHIP", "»SHIP")]],
      [
        "Add it",
        [WORKFLOW, "    - mappings/port.yaml\n", ""],
        ["mappings/port.yaml", "PORT", "»PORT"],
        [MODEL, "- id: PORT", "- id: PORT # dmdl-ignore: unmapped-entity"],
      ],
    ],
    passes: [[["mappings/notes.yaml", "", "a: b"]]],
  },
  "missing-watermark": {
    fails: [["no watermark", strategy("»INCREMENTAL")]],
    passes: [
      [strategy("TRANSACTIONAL"), onTable("batch_expression: seen")],
      [strategy("INCREMENTAL"), advanced("{batch_column: seen}")],
    ],
  },
  "useless-end": {
    fails: [
      ...[
        ["valid_to: gone_at", "Gone_At IS NULL AND imo > 0"],
        ["deleted_when: gone", "NOT gone"],
        ["deleted_when: gone", "gone IS NOT TRUE"],
        ["deleted_when: op = 'D'", "op != 'D'"],
        ["deleted_when: op IN ('d', 't')", "op NOT IN ('d', 't')"],
        ["deleted_when: gone_at IS NOT NULL", "gone_at IS NULL"],
      ].map(([end, where]) => ["never sees one", onTable(end), onTable(`where: »${where}`)]),
      ["is the table's clock", onTable("valid_to: »seen")],
    ],
    passes: [
      ["valid_to: gone_at", "gone_at IS NULL OR gone_at > '2020-01-01'"],
      ["deleted_when: op = 'D'", "op <> 'T'"],
      ["deleted_when: gone", "gone"],
    ].map(([end, where]) => [onTable(end), onTable(`where: ${where}`)]),
  },
  "missing-clock": {
    fails: [["without a source timestamp", strategy("»FULL_LOG"), [SHIP, "expression: seen", "expression: now()"]]],
    passes: [[strategy("FULL"), [SHIP, "expression: seen", "expression: now()"]]],
  },
  "ambiguous-key": {
    fails: [
      ["NULL as empty", key("»CONCAT(a, '-', b)")],
      ["no separator", key("a »|| b")],
      ["no separator", key("a || '-' || b »|| c::text")],
      ["no separator", key("»concat_ws('', a, b)")],
    ],
    passes: [[key("a || '|' || b")], [key("'x' || a")], [value("concat(a, b)")]],
  },
  "volatile-value": {
    fails: [
      ["waits until it has come", onTable("deleted_when: expires < »now()")],
      ["NULL for no end", onTable("valid_to: coalesce(until, »current_date)")],
      ["'random'", value("1 + »random()")],
      ["'CURRENT_DATE'", value("»CURRENT_DATE - born")],
      ["'age'", value("»age(born)")],
      ["each warehouse", value("country\n            repair_using: value || »now()")],
    ],
    passes: [[value("age(died, born)"), onTable("where: seen < now()")]],
  },
};
