import { type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { Outcome } from "../outcome.ts";
import type { Sweep, TablePlan } from "../plan/plan.ts";
import type { TableState } from "../plan/state.ts";
import type { Work } from "../requests.ts";
import type { TypedTerm } from "./terms.ts";

/** A mapped table whose types are known, and on which the load holds its locks. */
export interface Typed {
  readonly table: TablePlan;
  /** Over the table's own columns, as the terms are. */
  readonly key: Sql;
  readonly keyParts: readonly TypedTerm[];
  readonly terms: readonly TypedTerm[];
}

/** Such a table, and what the catalogue says of it. */
export interface Described extends Typed {
  /** Whether an index proves that no two rows have one key. */
  readonly isKeyUnique: boolean;
  /** Absent when a row could come to mean something else without being written. */
  readonly version?: TableVersion;
}

export interface TableVersion {
  /** Of everything but the rows that decides what a load makes of the table. */
  readonly digest: string;
  /** The load's snapshot has every transaction below `xmin` that committed, and none from `xmax` on. */
  readonly xmin: string;
  readonly xmax: string;
}

/** What has happened to a table since the last load. */
export interface Changes {
  /** How many rows were written, and a condition on the table's own rows that picks them. */
  readonly rows: number;
  readonly isWritten: Sql;
  /** Whether a row that the last load read may have been deleted or updated. */
  readonly hasLostRows: boolean;
}

/** A described table, and the conditions by which this load reads it. Each is empty if it leaves no row out. */
export interface Windowed extends Described {
  /** For the feeds that go by the watermark. */
  readonly window: Sql;
  /** For the whole table: the window, when every feed goes by it. */
  readonly filter: Sql;
  /** Set when the load leaves out the rows that it has seen before. */
  readonly changes?: Changes;
}

export type OfferedSweep = Pick<Sweep, "eff" | "rows">;

/** A mapped table as a relation in the warehouse's session, wherever it is. */
export interface Source extends Windowed {
  /** The rows that the run reads, with `key` and a converted column for each term. */
  readonly rows: Sql;
  /** The table that those are read straight from, and the same rows with one more column over that table's own. */
  readonly direct?: { readonly landed?: Sql; rowsWith(column: Sql): Sql };
  /** Gives the rows that `changes` leaves out too. They are copied from another database only once. */
  readAll(): Work<Pick<Source, "rows" | "direct" | "spread">>;
  /** Those rows without their values, and the ones behind the watermark that may beat a merged instance's in a tie. */
  readonly withRivals?: Sql;
  /** On a cluster, the table that holds the rows, and what was `gathered` from it for the coordinator. */
  readonly spread?: {
    readonly table: Sql;
    readonly gathered?: { readonly rows: Sql; readonly columns: readonly string[] };
  };
  /** Whether the rows already have columns for the instances that their aliases name. */
  readonly hasOwners?: boolean;
  /** Those that `changes` leaves out count too. */
  readonly rowsRead: number;
  /** By the feed's position. */
  readonly sweeps: readonly (OfferedSweep | undefined)[];
  /** How the rows find their instance: by `key` itself, through a short list of exceptions, or by a join to all aliases. */
  readonly resolves: "as written" | "by list" | "by join";
  /** What the table's state gains if the load goes through. */
  readonly learned: TableState;
  readonly outcome: Outcome;
}

/** The terms that the rows carry beside `key`. */
export function carriedTerms({ table, keyParts, terms }: Typed): readonly TypedTerm[] {
  return table.defined.key.kind === "identifiers" ? [...keyParts, ...terms] : terms;
}

/** Those that are not the values of attributes. */
export function namingTerms(source: Described): readonly TypedTerm[] {
  const values = source.table.feeds.flatMap((feed) => feed.values.map(({ column }) => column.slot));
  return carriedTerms(source).filter(({ name }) => !values.includes(name));
}

/** The columns of the rows that name their instance. */
export function identifierColumns({ table, keyParts }: Described): string[] {
  return table.defined.key.kind === "identifiers" ? keyParts.map(({ name }) => name) : ["key"];
}

/** Those columns of the row `r`. */
export function identifiersOf(source: Described): Sql[] {
  return identifierColumns(source).map((name) => sql`r.${identifier(name)}`);
}

/** For the steps that go by what a table lacks, or by all that it has. */
export function* withUnchangedRows(source: Source): Work<Source> {
  return source.changes ? { ...source, changes: undefined, ...(yield* source.readAll()) } : source;
}

export function rowsCompared({ changes, rowsRead }: Source): number {
  return changes?.rows ?? rowsRead;
}

/** Whether the table is known to have exactly the rows that the last load saw. */
export function isUnchanged({ changes }: Source): boolean {
  return changes?.rows === 0 && !changes.hasLostRows;
}

export function hasOneRowPerKey(source: Source): boolean {
  return source.isKeyUnique && source.resolves === "as written";
}
