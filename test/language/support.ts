import { applyEdits } from "../../src/diagnostics/edits.ts";
import { MAX_FILE_BYTES } from "../../src/language/files.ts";
import { readProject } from "../../src/workspace/project.ts";

export const MODEL = "model.yaml";
export const SHIP = "mappings/ship.yaml";
export const WORKFLOW = "workflow.yaml";
export const CONNECTIONS = "connections.yaml";

export const HARBOUR: Record<string, string> = {
  [WORKFLOW]: `workflow:
  id: W
  name: Nightly
  definition: Loads the harbour
  model: model.yaml
  mappings:
    - mappings/ship.yaml
    - mappings/port.yaml
  connection: dev
`,
  [CONNECTIONS]: `connections:
  dev: {type: postgresql, host: db, password: hunter2}
  lake: {type: bigquery, project: x}
`,
  [MODEL]: `model:
  id: HARBOUR
  name: Harbour
  definition: Ships and ports
  entities:
    - id: SHIP
      name: Ship
      definition: A vessel
      attributes:
        - {id: flag, name: Flag, definition: Its country, type: STRING, effective_timestamp: true}
        - {id: built, name: Built, definition: Its launch, type: START_TIMESTAMP}
        - id: cargo
          name: Cargo
          definition: What it carries
          effective_timestamp: true
          group:
            - {id: weight, name: Weight, definition: How much, type: NUMBER}
            - {id: unit, name: Unit, definition: Of what, type: UNIT}
    - id: PORT
      name: Port
      definition: A place to moor
      attributes:
        - {id: town, name: Town, definition: Where it is, type: STRING}
  relationships:
    - {name: LIES_IN, definition: Its berth, source_entity_id: SHIP, target_entity_id: PORT}
`,
  [SHIP]: `entity_id: SHIP
mapping_groups:
  - name: main
    tables:
      - table: sea.ships
        primary_keys: [imo]
        ingestion_strategy: FULL_LOG
        entity_effective_timestamp_expression: seen
        attributes:
          - id: flag
            transformation_expression: country
          - {id: built, transformation_expression: launched}
          - {id: weight, transformation_expression: tons}
          - {id: unit, transformation_expression: "'t'"}
    relationships:
      - {id: SHIP_LIES_IN_PORT, source_table: sea.ships, target_transformation_expression: port}
`,
  "mappings/port.yaml": `entity_id: PORT
mapping_groups:
  - name: main
    tables:
      - {table: sea.ports, primary_keys: [code], attributes: [{id: town, transformation_expression: town}]}
`,
};

/** Replaces text in a file. With `before` empty it writes the file, and with `after` missing it deletes it. */
export type Edit = [file: string, before: string, after?: string];

export function edited(...edits: Edit[]): Record<string, string> {
  const files = { ...HARBOUR };
  for (const [file, before, after] of edits) {
    if (after === undefined) delete files[file];
    else if (before === "") files[file] = after;
    else if (files[file].includes(before)) files[file] = files[file].replace(before, () => after);
    else throw new Error(`${file} does not hold ${before}`);
  }
  return files;
}

export function read(files: Record<string, string>) {
  return readProject({
    async read(path) {
      if (path.startsWith("../")) return { kind: "outside" };
      if (!(path in files)) return { kind: "missing" };
      return files[path].length > MAX_FILE_BYTES ? { kind: "too-large" } : { kind: "text", text: files[path] };
    },
    list: async (folder) => Object.keys(files).filter((path) => folder === "." || path.startsWith(`${folder}/`)),
  });
}

export async function definitionOf(files: Record<string, string>) {
  const { project, findings } = await read(files);
  if (!project) throw new Error(findings.map(({ message }) => message).join("\n"));
  return project.definition;
}

export function withFix(files: Record<string, string>, fix) {
  return { ...files, [fix.span.file]: applyEdits(files[fix.span.file], [fix]) };
}

/** Takes out the » that marks where a finding must start. */
export function unmarked(marked: Record<string, string>) {
  const [file, text] = Object.entries(marked).find(([, content]) => content.includes("»")) ?? ["", ""];
  const lines = text.slice(0, text.indexOf("»")).split("\n");
  const at = `${file}:${lines.length}:${lines.at(-1).length + 1}`;
  return { at, files: { ...marked, [file]: text.replace("»", "") } };
}

export function startOf({ span }) {
  return `${span.file}:${span.start.line}:${span.start.column}`;
}

export const onTable = (line: string): Edit => [SHIP, "        attributes:", `        ${line}\n        attributes:`];
