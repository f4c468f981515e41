// Makes a table of a mapped table's files, after which it is read like any other in the warehouse's database.
import { digest } from "../../diagnostics/digest.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { FileSet } from "../../language/definition.ts";
import { FILE_COLUMNS } from "../../language/syntax/file-set.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { refusalFor } from "../fault.ts";
import { placeOf, type Staged, type TableMapping } from "../plan/mapping.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { type TableState, tableStateOf } from "../plan/state.ts";
import { type Answer, type FileColumn, type FileRequest, type ListedFile, query, type Work } from "../requests.ts";
import { fileRows } from "./file-rows.ts";
import { landingTable } from "./landing.ts";
import { probeTable } from "./probe.ts";
import type { SourceProblem } from "./problem.ts";
import { backToStart, moveStart } from "./snapshot.ts";

class FileProblem extends Error {
  constructor(readonly problem: SourceProblem & { readonly said?: string }) {
    super(problem.message);
  }
}

/** Gives any other table as it is. */
export function* stageFiles(plan: EntityPlan, table: TablePlan): Work<TablePlan> {
  if (!table.defined.files) return table;
  try {
    const staged = yield* stage(plan, table, table.defined.files);
    // Finding out why an expression fails takes the load back to its start, and needs these rows.
    yield* moveStart();
    return { ...table, staged };
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    yield* backToStart();
    throw refusalFor(error.problem);
  }
}

function* stage(plan: EntityPlan, table: TablePlan, set: FileSet): Work<Staged> {
  const { run, state } = plan;
  const remembers = table.feeds.every(({ policy }) => policy.isWatermarked);
  const mapping = digest([table.defined, table.feeds.map(({ shape, slots }) => [shape, slots])]);
  const before = tableStateOf(state, table.dataKey);
  const mark = remembers && before.mapping === mapping ? before.mark : undefined;
  const read = mark === undefined ? new Map<string, string>() : yield* filesRead(plan, table, mark);
  const lastRead = (path: string) => read.get(digest(path));

  const listed = yield* listFiles(table, set, remembers ? lastRead : undefined);
  const changed = listed.filter(({ path, fingerprint }) => !remembers || fingerprint !== lastRead(path));
  const isPartial = mark !== undefined && !run.options.full;
  const files = isPartial ? changed : listed;
  const known = (mark !== undefined && (isPartial || files.length === 0) && before.fileColumns) || [];
  if (files.length === 0) return { ...stagedAs(known), isPartial, learned: {} };

  const into = landingTable(run, table, "rows");
  const columns = yield* readFiles(table, set, files, known, into);
  const learned: TableState = {
    mapping,
    mark: mark ?? run.time,
    files: Object.fromEntries(changed.map(({ path, fingerprint = "" }) => [digest(path), fingerprint])),
    fileColumns: columns,
  };
  return { ...stagedAs(columns, into), isPartial, learned: remembers && changed.length > 0 ? learned : {} };
}

function stagedAs(columns: readonly FileColumn[], table?: Sql): Pick<Staged, "rows" | "columns" | "isBlank"> {
  const names = [...columns.map(({ name }) => name), ...FILE_COLUMNS.map(({ column }) => column)];
  return { rows: fileRows(columns, table), columns: names, isBlank: columns.length === 0 };
}

/** Each load's state holds only the files that it read, so that the states do not grow night by night. */
function* filesRead({ run, layout }: EntityPlan, { dataKey }: TablePlan, mark: string): Work<Map<string, string>> {
  const { rows } = yield* query<{ key: string; value: string }>(sql`
    SELECT DISTINCT ON (key) key, value
    FROM ${metadataObject(run.schemas, "load_states")}, jsonb_extract_path(state, 'tables', '${dataKey}') of_table,
      jsonb_each_text(of_table -> 'files')
    WHERE entity_key = ${layout.key} AND ver >= ${literal(mark)}::timestamp AND of_table ->> 'mark' = ${literal(mark)}
    ORDER BY key, ver DESC`);
  return new Map(rows.map(({ key, value }) => [key, value]));
}

/** Finds what is wrong with the files' headers, or with the expressions over them. */
export function* probeFiles(table: TableMapping, set: FileSet): Work<SourceProblem[]> {
  try {
    const files = yield* listFiles(table, set);
    if (files.length === 0) return [];
    const staged = { ...stagedAs(yield* readFiles(table, set, files, [])), isPartial: false, learned: {} };
    return yield* probeTable({ ...table, staged });
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const { said: _, ...problem } = error.problem;
    return [problem];
  }
}

function* listFiles(table: TableMapping, set: FileSet, lastRead?: (path: string) => string | undefined) {
  const { connection: profile, strategy } = table.defined;
  const files = yield* ask<ListedFile>(table, { kind: "list files", profile, set, lastRead });
  if (files.length > 0 || strategy === "INCREMENTAL") return files;
  throw new FileProblem({
    rule: "source-table",
    place: placeOf(table, "files"),
    message: `Table '${table.label}' has no file: nothing matches ${set.glob} on profile '${profile}'`,
    help: "Correct the glob or the profile's location, or load once the files are there. Only INCREMENTAL goes on without any.",
  });
}

function* readFiles(
  table: TableMapping,
  set: FileSet,
  files: readonly ListedFile[],
  known: readonly FileColumn[],
  into?: Sql,
): Work<readonly FileColumn[]> {
  const profile = table.defined.connection;
  const columns = yield* ask<FileColumn>(table, { kind: "read files", profile, set, files, columns: known, into });
  const names = columns.map(({ name }) => name);
  const missing = set.columns.find(({ column }) => !names.includes(column))?.column;
  if (missing === undefined) return columns;
  throw new FileProblem({
    rule: "source-column",
    place: placeOf(table, "columns"),
    message: `No file of ${table.label} has the column '${missing}'${didYouMean(missing, names)}`,
    help: "Correct its name under `columns`, or remove it.",
  });
}

function* ask<Row>(table: TableMapping, request: FileRequest): Work<readonly Row[]> {
  try {
    return ((yield request) as Answer<Row>).rows;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new FileProblem({
      rule: "source-table",
      place: placeOf(table, "files"),
      message: `Table '${table.label}' cannot be read on profile '${request.profile}': ${error.message}`,
      help: error.details.help ?? "Check the profile and its files, and try again.",
      said: error.details.sample,
    });
  }
}
