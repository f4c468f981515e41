import { createReadStream, existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import { type ColumnReading, ColumnSurvey, type Doubt, type Spelling } from "../language/column-survey.ts";
import { sqlName } from "../language/plain-names.ts";
import { columnNames, isTooLong } from "./column-names.ts";
import { type Csv, openCsv, refusalAt } from "./csv.ts";

export interface SeedOptions extends Spelling {
  /** Columns that stay text, whatever they look like. */
  readonly text?: readonly string[];
}

export interface Seed {
  readonly file: string;
  readonly name: readonly [schema: string, table: string];
  readonly titles: readonly number[];
  readonly columns: readonly (ColumnReading & { readonly name: string })[];
  rows(): AsyncIterable<readonly (string | null)[]>;
}

/** Reads every `seeds/SCHEMA/TABLE.csv` once, to check it and to find its types. */
export async function readSeeds(folder: string, options: SeedOptions): Promise<Seed[]> {
  const root = join(folder, "seeds");
  const paths = existsSync(root) ? await readdir(root, { recursive: true }) : [];
  const files = paths
    .map((path) => `seeds/${path.replaceAll("\\", "/")}`)
    // Editors and Excel leave files that start with a dot or ~$ beside the open one.
    .filter((file) => /\.csv$/i.test(file) && !/\/(\.|~\$)/.test(file))
    .sort();
  if (files.length === 0) throw new Refusal("There are no seeds", { help: "Save them as seeds/SCHEMA/TABLE.csv." });

  const seeds: Seed[] = [];
  for (const file of files) {
    const [schema, table, ...deeper] = file.slice("seeds/".length, -".csv".length).split("/").map(sqlName);
    if (!schema || !table || deeper.length > 0 || [schema, table].some(isTooLong)) {
      const help = "Save it as seeds/SCHEMA/TABLE.csv, with names of at most 63 bytes.";
      throw refusalAt(file, 1, "This file's path names no table", help);
    }
    const twin = seeds.find(({ name }) => name[0] === schema && name[1] === table);
    if (twin) throw refusalAt(file, 1, `${twin.file} fills ${schema}.${table} too`, "Rename one of the files.");
    const csv = await openCsv(() => createReadStream(join(folder, file)), file);
    seeds.push({ file, name: [schema, table], titles: csv.titles, ...(await survey(csv, file, options)) });
  }
  return seeds;
}

async function survey(csv: Csv, file: string, options: SeedOptions): Promise<Pick<Seed, "columns" | "rows">> {
  const names = columnNames(csv.header, file);
  const asText = new Set(options.text?.map((given) => names[csv.header.cells.indexOf(given)] ?? sqlName(given)));
  const surveys = names.map((name) => ({
    name,
    survey: asText.has(name) ? undefined : new ColumnSurvey(options, csv.separator === ";"),
  }));
  for await (const batch of csv.batches()) {
    for (const { line, cells } of batch) {
      for (const [index, { survey }] of surveys.entries()) if (cells[index]) survey?.see(cells[index], line);
    }
  }
  const columns = surveys.map(({ name, survey }) => {
    const reading = survey?.conclude() ?? { type: "text" as const, convert: String };
    if ("about" in reading) throw ambiguous(file, name, reading);
    return { name, ...reading };
  });
  async function* rows() {
    for await (const batch of csv.batches()) {
      for (const { cells } of batch)
        yield columns.map(({ convert }, index) => (cells[index] ? convert(cells[index]) : null));
    }
  }
  return { columns, rows };
}

const WAYS_OUT: Record<Doubt["about"], string> = {
  "date order": "Write dates as 2024-12-31, or pass --date-order dmy or mdy",
  century: "Write dates as 2024-12-31",
  "decimal mark": "Write numbers as 1234.5, or pass --decimal point or comma",
};

function ambiguous(file: string, column: string, { about, value, line }: Doubt): Refusal {
  const help = `${WAYS_OUT[about]}. To keep the column as text, pass --text ${column}.`;
  return refusalAt(file, line, `The ${about} of '${value}' in column '${column}' is ambiguous`, help);
}
