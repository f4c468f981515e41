import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-PPCHU4LP.js";
import {
  fillSourceTable
} from "./chunk-NNRKNPXY.js";
import "./chunk-ROQUCVGS.js";
import {
  columnNames,
  isTooLong,
  openCsv,
  refusalAt
} from "./chunk-QAMPXEUP.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import "./chunk-23AZP4U3.js";
import {
  transaction
} from "./chunk-VFSKRRV7.js";
import {
  ColumnSurvey,
  sqlName
} from "./chunk-TJZMHQJK.js";
import {
  projectFolder
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/seed.ts
init_define_navigator();

// src/cli/run/seed.ts
init_define_navigator();

// src/commands/data/seed.ts
init_define_navigator();
function seed({ database }, seeds) {
  return transaction(database, { afterLostCommit: "Seed again, to be sure." }, async () => {
    const tables = [];
    for (const source of seeds) {
      tables.push({
        file: source.file,
        table: source.name.join("."),
        rows: await fillSourceTable(database, source, source.rows()),
        columns: source.columns.map(({ name, type }) => ({ name, type })),
        skippedLines: source.titles
      });
    }
    return tables;
  });
}

// src/report/seed.ts
init_define_navigator();
function renderSeeded({ tables }) {
  const lines = tables.flatMap(({ table, rows, columns, skippedLines }) => [
    `\u2713 ${table}: ${counted(rows, "row")}`,
    `  ${columns.map(({ name, type }) => `${name} ${type ?? "(empty)"}`).join(", ")}`,
    ...skippedLines.map((line) => `  Line ${line} was left out as a title.`)
  ]);
  return lines.join("\n");
}

// src/workspace/seeds.ts
init_define_navigator();
import { createReadStream, existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
async function readSeeds(folder, options) {
  const root = join(folder, "seeds");
  const paths = existsSync(root) ? await readdir(root, { recursive: true }) : [];
  const files = paths.map((path) => `seeds/${path.replaceAll("\\", "/")}`).filter((file) => /\.csv$/i.test(file) && !/\/(\.|~\$)/.test(file)).sort();
  if (files.length === 0) throw new Refusal("There are no seeds", { help: "Save them as seeds/SCHEMA/TABLE.csv." });
  const seeds = [];
  for (const file of files) {
    const [schema, table, ...deeper] = file.slice("seeds/".length, -".csv".length).split("/").map(sqlName);
    if (!schema || !table || deeper.length > 0 || [schema, table].some(isTooLong)) {
      const help = "Save it as seeds/SCHEMA/TABLE.csv, with names of at most 63 bytes.";
      throw refusalAt(file, 1, "This file's path names no table", help);
    }
    const twin = seeds.find(({ name }) => name[0] === schema && name[1] === table);
    if (twin) throw refusalAt(file, 1, `${twin.file} fills ${schema}.${table} too`, "Rename one of the files.");
    const csv = await openCsv(() => createReadStream(join(folder, file)), file);
    seeds.push({ file, name: [schema, table], titles: csv.titles, ...await survey(csv, file, options) });
  }
  return seeds;
}
async function survey(csv, file, options) {
  const names = columnNames(csv.header, file);
  const asText = new Set(options.text?.map((given) => names[csv.header.cells.indexOf(given)] ?? sqlName(given)));
  const surveys = names.map((name) => ({
    name,
    survey: asText.has(name) ? void 0 : new ColumnSurvey(options, csv.separator === ";")
  }));
  for await (const batch of csv.batches()) {
    for (const { line, cells } of batch) {
      for (const [index, { survey: survey2 }] of surveys.entries()) if (cells[index]) survey2?.see(cells[index], line);
    }
  }
  const columns = surveys.map(({ name, survey: survey2 }) => {
    const reading = survey2?.conclude() ?? { type: "text", convert: String };
    if ("about" in reading) throw ambiguous(file, name, reading);
    return { name, ...reading };
  });
  async function* rows() {
    for await (const batch of csv.batches()) {
      for (const { cells } of batch)
        yield columns.map(({ convert }, index) => cells[index] ? convert(cells[index]) : null);
    }
  }
  return { columns, rows };
}
var WAYS_OUT = {
  "date order": "Write dates as 2024-12-31, or pass --date-order dmy or mdy",
  century: "Write dates as 2024-12-31",
  "decimal mark": "Write numbers as 1234.5, or pass --decimal point or comma"
};
function ambiguous(file, column, { about, value, line }) {
  const help = `${WAYS_OUT[about]}. To keep the column as text, pass --text ${column}.`;
  return refusalAt(file, line, `The ${about} of '${value}' in column '${column}' is ambiguous`, help);
}

// src/cli/run/seed.ts
async function runSeed(options) {
  const seeds = await readSeeds(projectFolder(options), options);
  report(options, { tables: await onTarget(options, (target) => seed(target, seeds)) }, renderSeeded);
}
export {
  runSeed
};
