import { diffChars } from "diff";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { applyEdits } from "../../src/diagnostics/edits.ts";
import {
  placeholdersForColumns,
  placeholdersForRelationships,
  unmappedColumns,
  unmappedRelationships,
} from "../../src/language/merge.ts";
import { edited, HARBOUR, MODEL, read, SHIP, WORKFLOW, withFix } from "./support.ts";

const bare =
  "entity_id: SHIP\nmapping_groups:\n  - name: main\n    tables:\n      - table: sea.ships\n        primary_keys: [imo]\n";
const partial = `${bare}        attributes:\n          - id: weight\n            where: f(a, b)\n            transformation_expression: |\n              tons\n\n          # the end\n`;
const data = parse(partial);

const LAYOUTS = {
  "block style": partial,
  "a BOM and CRLF": `\uFEFF${partial.replaceAll("\n", "\r\n")}`,
  "no attributes and no last line end": bare.trimEnd(),
  "keys without values": `${bare}        attributes: # soon\n    relationships:\n`,
  "null and an empty list": `${bare}        attributes: ~\n    relationships: []\n`,
  "lists that are not indented": stringify(data, { indentSeq: false }),
  "deep indentation": stringify(data, { indent: 4 }),
  "flow style": stringify(data, { collectionStyle: "flow" }),
  "one line": JSON.stringify(data),
  "a flow table":
    "entity_id: SHIP\nmapping_groups:\n  - name: main\n    tables:\n      - {table: sea.ships, primary_keys: [imo], } # one\n",
  "a shared list": `x-a: &a\n  - {id: weight, transformation_expression: x}\n${bare}        attributes: *a\n      - {table: sea.old, primary_keys: [imo], attributes: *a}\n`,
  "a group in two tables": `${partial}      - {table: sea.old, primary_keys: [imo], attributes: [{id: weight, transformation_expression: x}]}\n`,
};

async function merged(files, path = SHIP) {
  const mapping = (await read(files)).syntax.mappings[0];
  const edits = [
    ...placeholdersForColumns(mapping, unmappedColumns(mapping)),
    ...placeholdersForRelationships(mapping, unmappedRelationships(mapping)),
  ];
  return applyEdits(files[path], edits);
}

describe.each(Object.entries(LAYOUTS))("merging into %s", (_, text) => {
  // A keyword and a word that YAML reads as a boolean both need quotes.
  const files = edited([SHIP, "", text], [MODEL, "id: flag", "id: order"], [MODEL, "id: built", "id: 'true'"]);

  it("only inserts, and leaves nothing but placeholders to finish", async () => {
    const after = await merged(files);
    expect(diffChars(text.replace("~", ""), after).filter((part) => part.removed)).toEqual([]);
    expect(after.includes("\r") ? after.replaceAll("\r\n", "") : "").not.toContain("\n");
    const { findings } = await read({ ...files, [SHIP]: after });
    expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set(["todo-placeholder"]));
    const finished = applyEdits(
      after,
      findings.map(({ fix }) => fix),
    );
    expect((await read({ ...files, [SHIP]: finished })).findings).toEqual([]);
  });

  it("offers each unmapped thing as a fix of its own", async () => {
    const { findings } = await read(files);
    expect(findings.length).toBeGreaterThanOrEqual(4);
    for (const { fix, message } of findings) {
      const left = (await read(withFix(files, fix))).findings;
      expect(left.map((finding) => finding.message)).not.toContain(message);
      expect(left.filter(({ rule }) => !/^unmapped|^todo|^split/.test(rule))).toEqual([]);
    }
  });
});

it("writes the lines that Daana's users know", async () => {
  const files = edited([SHIP, "          - {id: built, transformation_expression: launched}\n", ""]);
  const added =
    "          - id: built\n            transformation_expression: built # TODO: New attribute - update transformation\n";
  expect(await merged(files)).toBe(files[SHIP].replace("    relationships:", `${added}$&`));
  expect(await merged(HARBOUR)).toBe(HARBOUR[SHIP]);
});

it("keeps a JSON file JSON", async () => {
  const files = edited(
    [SHIP, ""],
    ["mappings/ship.json", "", JSON.stringify(data, null, 2)],
    [WORKFLOW, "ship.yaml", "ship.json"],
  );
  const after = await merged(files, "mappings/ship.json");
  expect(JSON.parse(after).mapping_groups[0].tables[0].attributes).toHaveLength(4);
  const { findings } = await read({ ...files, "mappings/ship.json": after });
  expect(findings.map(({ rule }) => rule)).toEqual(Array(4).fill("todo-placeholder"));
});
