import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { SCHEMAS, schemaText } from "../../src/language/schemas/index.ts";
import { renderFindings } from "../../src/report/findings.ts";
import { ownFile } from "../support/project.ts";
import {
  CONNECTIONS,
  definitionOf,
  type Edit,
  edited,
  HARBOUR,
  MODEL,
  onTable,
  read,
  SHIP,
  startOf,
  unmarked,
  WORKFLOW,
} from "./support.ts";

const everyFile = (change, files = HARBOUR) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const shipTables = async (...edits: Edit[]) => (await definitionOf(edited(...edits))).entities[0].tables;

describe("a definition", () => {
  it("has defaults filled in and groups put together", async () => {
    expect(await shipTables()).toStrictEqual([
      {
        group: "main",
        name: ["sea", "ships"],
        connection: "dev",
        key: { kind: "composite", parts: ["imo"] },
        strategy: "FULL_LOG",
        clock: { expression: "seen" },
        onMissing: "keep",
        isLinkTable: false,
        attributes: [
          { attribute: "flag", values: [{ column: "flag", expression: "country" }] },
          { attribute: "built", values: [{ column: "built", expression: "launched" }] },
          {
            attribute: "cargo",
            values: [
              { column: "weight", expression: "tons" },
              { column: "unit", expression: "'t'" },
            ],
          },
        ],
        links: [{ relationship: "SHIP_LIES_IN_PORT", target: "port", many: false }],
      },
    ]);
  });

  const multiLine = edited(
    [MODEL, "A vessel", "|\n        A vessel\n\n        that floats"],
    [
      SHIP,
      "expression: country",
      "expression: >\n              upper( -- shout\n                country\n              ) || '\n\n              '",
    ],
  );
  it.each([
    ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["JSON", (text) => JSON.stringify(parse(text), null, "\t")],
    ["flow style", (text) => stringify(parse(text), { collectionStyle: "flow" })],
    [
      "sorted keys and narrow lines",
      (text) => stringify(parse(text), { sortMapEntries: true, lineWidth: 20, defaultStringType: "QUOTE_DOUBLE" }),
    ],
    ["lower-case enums", (text) => text.replace(/STRING|FULL_LOG|UNIT/g, (word) => word.toLowerCase())],
  ])("is the same with %s", async (_, change) => {
    expect(JSON.stringify(await definitionOf(everyFile(change, multiLine)))).toBe(
      JSON.stringify(await definitionOf(multiLine)),
    );
  });

  it("is the same through anchors and merge keys, where the first and the nearest win", async () => {
    const anchors =
      "x-a: &a {ingestion_strategy: FULL_LOG, table: no}\nx-b: &b {ingestion_strategy: FULL, primary_keys: [imo]}\n";
    expect(
      await shipTables(
        [SHIP, "entity_id", `${anchors}entity_id`],
        [SHIP, "primary_keys: [imo]\n        ingestion_strategy: FULL_LOG", "<<: [*a, *b]"],
      ),
    ).toEqual(await shipTables());
  });

  it("keeps numbers as they were written", async () => {
    const { entities } = await definitionOf(
      edited(
        [SHIP, "tons", "12345678901234567890.10"],
        [MODEL, "type: UNIT", "type: UNIT, tests: [{accepted_values: [007, 1.0, '']}]"],
      ),
    );
    expect(entities[0].tables[0].attributes[2].values[0].expression).toBe("12345678901234567890.10");
    expect(entities[0].attributes[2].columns[1].tests).toEqual([
      { kind: "accepted_values", values: ["007", "1.0", ""] },
    ]);
  });

  it("holds an attribute's clock, filter and strategy only where they differ from the table's", async () => {
    const own = (text: string): Edit => [SHIP, "- id: flag", `- id: flag\n            <<: {${text}}`];
    const [same] = await shipTables(
      onTable("where: a>1"),
      own("where: (A > 1), ingestion_strategy: full_log, effective_timestamp_expression: ships.seen"),
    );
    expect(Object.keys(same.attributes[0])).toEqual(["attribute", "values"]);
    const [other] = await shipTables(
      own("where: b, ingestion_strategy: FULL, effective_timestamp_expression: now()::timestamp"),
    );
    expect(other.attributes[0]).toMatchObject({ where: "b", strategy: "FULL", clock: "load" });
  });

  it.each([
    ["{{ batch_column }} > '${BATCH_START}' AND {{batch_column}} <= ${BATCH_END}", "(a + b) > $1 AND (a + b) <= $2"],
    [
      "{{ batch_column }} >= timestamp with time zone '${BATCH_START}'",
      "(a + b) >= CAST($1 AS timestamp with time zone)",
    ],
    ["x < '${BATCH_END}'::date -- ${BATCH_START}", "x < $2::date"],
  ])("turns the read_logic %s into a batch filter", async (logic, batchFilter) => {
    const advanced: Edit = [
      WORKFLOW,
      "  connection",
      `  advanced: {batch_column: a + b, read_logic: "${logic}"}\n  connection`,
    ];
    expect(
      (await shipTables(advanced, [SHIP, "FULL_LOG", "INCREMENTAL"], onTable("lookback: 2 days")))[0],
    ).toMatchObject({ watermark: "a + b", batchFilter, lookback: "2 days" });
    expect(await shipTables(advanced, onTable("lookback: 2 days"))).toEqual(await shipTables());
  });

  it("puts the identifier attribute first in later tables, and closes link tables only under FULL", async () => {
    const later = (more: string) =>
      `      - {table: sea.calls, primary_keys: [call], ${more} attributes: [{id: flag, transformation_expression: ship}]}\n`;
    const tables = await shipTables(
      [SHIP, "    tables:", "    allow_multiple_identifiers: true\n    tables:"],
      [SHIP, "country", "CAST(imo AS varchar(9))"],
      [SHIP, "    relationships:", `${later("")}${later("ingestion_strategy: INCREMENTAL,")}    relationships:`],
    );
    expect(tables.map(({ key, isLinkTable, onMissing }) => [key.parts, isLinkTable, onMissing])).toEqual([
      [["imo"], false, "keep"],
      [["ship", "call"], true, "close"],
      [["ship", "call"], true, "keep"],
    ]);
  });

  it("observes a relationship on each listing of its table that has the first one's key", async () => {
    const listing = (key: string) => `      - {table: sea.ships, primary_keys: [${key}]}\n`;
    const tables = await shipTables([
      SHIP,
      "    relationships:",
      `${listing("imo::text")}${listing("tug")}    relationships:`,
    ]);
    expect(tables.map(({ links }) => links.length)).toEqual([1, 1, 0]);
  });

  it("locates its parts, down to a token", async () => {
    const { at, files } = unmarked(
      edited([SHIP, "expression: country", "expression: |\n              upper( -- x\n                »ctry)"]),
    );
    const { project } = await read(files);
    const place = { kind: "mapped-column", entity: "SHIP", table: 0, column: "flag" } as const;
    expect(startOf({ span: project.locate(place, { expression: "upper(ctry)", offset: 6 }) })).toBe(at);
    expect(project.locate({ kind: "table", entity: "SHIP", table: 0, field: "where" }).start).toEqual({
      line: 5,
      column: 16,
    });
    expect(project.locate({ kind: "attribute", entity: "SHIP", id: "cargo" }).start).toEqual({ line: 12, column: 15 });
  });
});

describe("findings", () => {
  it.each([
    ["plain", "x || 'é😀' || a »b"],
    ["plain over lines", "a ||\n              b\n\n              »c"],
    ["single quotes", "'''it''''s'' »b'"],
    ["double quotes", '"\\"A\\" || \'\\u00e9\\U0001F600\\t\\\\\' \\\n              »b"'],
    ["literal", "|- # a comment\n              a ||\n                b »c"],
    ["folded", ">\n              a ||\n\n              b »c"],
    ["anchored and tagged", "&x !!str a »b"],
  ])("point at the token in %s style", async (_, scalar) => {
    const { at, files } = unmarked(edited([SHIP, "expression: country", `expression: ${scalar}`]));
    for (const variant of [files, everyFile((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`, files)]) {
      expect((await read(variant)).findings.map(startOf)).toEqual([at]);
    }
  });

  it("come all at once, in the order of files and lines", async () => {
    const { findings, draft } = await read(
      edited(
        [SHIP, "tons", "tons +"],
        [SHIP, "ingestion_", "ingest_"],
        [MODEL, "START_TIMESTAMP", "DATETIME"],
        [SHIP, "id: flag", "id: flags"],
        [WORKFLOW, "dev", "qa"],
      ),
    );
    expect(findings.map(({ rule }) => rule)).toEqual([
      "unknown-profile",
      "wrong-type",
      "unknown-field",
      "unknown-attribute",
      "invalid-expression",
    ]);
    expect(draft.definition.entities).toHaveLength(2);
  });

  it("offer no fix that would feed an attribute that is mapped already", async () => {
    const { findings } = await read(edited([MODEL, "id: built", "id: made"], [SHIP, "id: built", "id: flat"]));
    const { message, fix } = findings.find(({ rule }) => rule === "unknown-attribute");
    expect([message, fix]).toEqual([expect.stringContaining("Did you mean: flag"), undefined]);
  });

  it("read like a compiler's", async () => {
    const { findings, sources } = await read(edited([SHIP, "id: flag", "id: flags"]));
    expect(renderFindings(findings, { sources, displayPath: (file) => `sea/${file}` })).toBe(
      `sea/mappings/ship.yaml:10:17: error[unknown-attribute]: Attribute 'flags' not found in entity 'SHIP' (Did you mean: flag?)
   10 |           - id: flags
      |                 ^^^^^
  fix:
   10 |           - id: flag`,
    );
  });

  it.each([
    "*hunter2",
    "!hunter2",
    "a,hunter2",
    "[hunter2]",
    "hunter2: x",
    "hunter2, prot: 1",
    '"\\hunter2"',
    "x, # TODO hunter2\n    user: a",
    "x, password: hunter2",
  ])("never quote the password %s", async (password) => {
    const { findings, sources } = await read(edited([CONNECTIONS, "hunter2", password]));
    expect(findings).not.toEqual([]);
    expect(JSON.stringify(findings) + renderFindings(findings, { sources, displayPath: String })).not.toContain(
      "unter2",
    );
  });

  it("never quote profiles that are listed as a mapping", async () => {
    const { findings, sources } = await read(edited([SHIP, "", '{"connections": {"a": {"password": "hunter2"}}}']));
    const text = renderFindings(findings, { sources, displayPath: String });
    expect(text).toContain("unknown-field");
    expect(text).not.toContain("hunter2");
  });

  it("never become a crash, and never let a broken project pass as whole", async () => {
    const junk = fc.constantFrom(
      "",
      "[]",
      "{}",
      "~",
      "- ",
      ": ",
      "&a ",
      "*a",
      "<<: ",
      "\n",
      "'",
      '"',
      "#",
      "[[x]]",
      "? ",
      "__proto__: ",
      "|",
      "1",
      ", ",
    );
    const mutation = fc.record({
      file: fc.constantFrom(...Object.keys(HARBOUR)),
      word: fc.nat(),
      count: fc.nat(6),
      junk,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 2 }), async (mutations) => {
        const files = { ...HARBOUR };
        for (const { file, word, count, junk } of mutations) {
          const words = files[file].split(/\b/);
          files[file] = words.toSpliced(word % words.length, count, junk).join("");
        }
        const { findings, project, sources } = await read(files);
        expect(renderFindings(findings, { sources, displayPath: String })).not.toMatch(/undefined|\[object/);
        expect(project !== undefined).toBe(findings.every(({ severity }) => severity === "warning"));
      }),
      { seed: 1, numRuns: 250 },
    );
  });
});

it.each(Object.keys(SCHEMAS))("publishes the %s schema (npm run schemas writes it)", (kind) => {
  const published = ownFile(`schemas/${kind}.schema.json`);
  expect(published).toBe(schemaText(kind));
  const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(published));
  const samples = {
    model: HARBOUR[MODEL],
    mapping: HARBOUR[SHIP],
    workflow: HARBOUR[WORKFLOW],
    connections: HARBOUR[CONNECTIONS],
    scenario: "steps: [{given: {s.t: [{id: 1}]}}]",
  };
  expect(validate(parse(samples[kind]))).toBe(true);
  expect(validate({ other: 1 })).toBe(false);
  JSON.parse(published, (key, value) => {
    for (const [name, field] of Object.entries(key === "properties" && Object.keys(value).length > 1 ? value : {}))
      expect(field.description, name).toBeTruthy();
    return value;
  });
});
