// What a load remembers of an entity, besides its rows. It is stored as JSON, so the fields' names are part of the format.
import type { TableKey } from "../../language/definition.ts";
import type { Expression } from "../../sql/quote.ts";
import type { FileColumn } from "../requests.ts";
import type { LinkPolicy } from "./policy.ts";

/** How a column writes a key. A "padded" number keeps the zeros at the end of its decimals. */
export type Spelling =
  "integer" | "decimal" | "padded" | "float" | "date" | "timestamp" | "timestamptz" | "uuid" | "caseless" | "text";

/** Transactions that were open during a load, and the mark that their rows cannot be behind. Without one, all is read. */
export interface Hold {
  readonly mark?: string;
  readonly transactions: readonly string[];
}

export interface TableState {
  readonly key?: TableKey;
  /** An earlier key, kept when the source lacked some of its instances at the change: their rows may still return. */
  readonly formerKey?: TableKey;
  /** For each part of the key, every spelling that it has had. The last is the present one. */
  readonly spellings?: readonly (readonly Spelling[])[];
  readonly tieBreaker?: Expression;
  /** The numbers of the own feeds that changes of its clock have given the table. Its first has its `data_key`. */
  readonly laterFeeds?: readonly number[];
  /** The `data_key` of the table whose earlier history it holds. */
  readonly pastOf?: number;
  /** How it was last mapped, as far as its stored rows are read by that. Only for an entity with ends or priorities. */
  readonly isSnapshot?: boolean;
  readonly links?: Readonly<Record<number, LinkPolicy & { readonly hadRows?: boolean }>>;
  /** By `type_key`, the load time from which it no longer kept a relationship's links one by one. */
  readonly periodsRetired?: Readonly<Record<number, string>>;
  /** Its priority for what only its past feeds. Absent until it has had one. */
  readonly priority?: number;
  /** By the key of a column or relationship. A 0 is left out while there is no `priority`. */
  readonly priorities?: Readonly<Record<number, number>>;
  /** Whether the keys that only its past has have been closed. */
  readonly hasClosedPast?: boolean;
  /** Whether its past is known to contradict none of its newest rows. */
  readonly hasAnsweredPast?: boolean;
  /** A digest of the mapping under which `mark` was read. */
  readonly mapping?: string;
  /** For files, the time of the last load that read them all. */
  readonly mark?: string;
  /**
   * The fingerprints of the files that the last load with any has read, by a digest of their paths. The entity's earlier
   * states with the same `mark` have the others.
   */
  readonly files?: Readonly<Record<string, string>>;
  /** The columns that any of those files had. */
  readonly fileColumns?: readonly FileColumn[];
  readonly holds?: readonly Hold[];
  /** The newest watermark or clock that it has shown, or null if none. Only for a table with `freshness`. */
  readonly newest?: string | null;
  readonly hasClosed?: boolean;
  /** Whether it has been seen as a snapshot with several dated rows for one key. */
  readonly hasDatedRows?: boolean;
  /** Whether many of its rows have been seen to share their key and time. */
  readonly hasManyTies?: boolean;
  /** Whether many of its rows have been seen to name their instance by an alias. */
  readonly isKeyedByAlias?: boolean;
}

/** A table that keeps a relationship's links as periods. */
export interface PeriodSource {
  readonly dataKey: number;
  readonly typeKey: number;
  /** Whether it keeps them as rows with ends. */
  readonly asRows?: true;
}

/** Some loads, by their load times, for one table or for all. */
export interface Retracted {
  readonly times: readonly string[];
  readonly dataKey?: number;
}

export interface EntityState {
  /** By `data_key`. */
  readonly tables: Readonly<Record<number, TableState>>;
  /** The clock of each dated shape. */
  readonly clocks?: Readonly<Record<number, Expression>>;
  /** The shapes of restatements that were rolled back. See `isVoid`. */
  readonly voidShapes?: readonly number[];
  /** Every table that has fed the entity, in the order that settles ties. */
  readonly tieOrder: readonly number[];
  /** The keys and links that each snapshot holds open, and how many names had been erased when they were counted. */
  readonly keyCounts?: Readonly<Record<string, number>>;
  readonly erasedAtCount?: number;
  /** For each column and relationship, what its derivation depends on besides the observations. */
  readonly derivation: Readonly<Record<string, string>>;
  readonly pairSources: readonly PeriodSource[];
  readonly keepsFocal: boolean;
  /** No stored end that still waits for its time is earlier than this. */
  readonly nextEnd?: string;
  /** Whether an instance has ever lost an alias. */
  readonly hasPassedAliases?: boolean;
  /** The load times of the runs that merged two instances, and of those that released an alias. */
  readonly mergedAt?: readonly string[];
  readonly releasedAt?: readonly string[];
  /** By id, the layout's mends that are done: when, unless there were no rows, and which table they `restated`. */
  readonly mends?: Readonly<
    Record<string, { readonly time?: string; readonly restated?: number; readonly emptied?: readonly number[] }>
  >;
  /** The keys of the columns that have ever been repaired. */
  readonly repaired?: readonly number[];
  /** What has been retracted for all keys. */
  readonly retracted?: readonly Retracted[];
  /** A digest of the data tests that the current rows have passed. */
  readonly tests?: string;
}

/** Where a load left a table, having stored all that its rows say. It is in the run log, as it moves with every load. */
export interface Bookmark {
  /** The digest of the table's version. */
  readonly version: string;
  /** The load saw all that the transactions below this one wrote. */
  readonly since: string;
  readonly rows: number;
}

/** By `data_key`. */
export type Bookmarks = Readonly<Record<number, Bookmark | undefined>>;

export const NEVER_LOADED: EntityState = {
  tables: {},
  tieOrder: [],
  derivation: {},
  pairSources: [],
  keepsFocal: false,
};

export function tableStateOf(state: EntityState, dataKey: number): TableState {
  return state.tables[dataKey] ?? {};
}

export function ownFeedsOf(state: EntityState, dataKey: number): number[] {
  return [dataKey, ...(tableStateOf(state, dataKey).laterFeeds ?? [])];
}

export function withTableState(state: EntityState, dataKey: number, changes: TableState): EntityState {
  return { ...state, tables: { ...state.tables, [dataKey]: { ...state.tables[dataKey], ...changes } } };
}

/** Whether a shape counts as never having fed anything: a restatement has `emptied` it, or made it and was rolled back. */
export function isVoid({ voidShapes = [], mends = {} }: EntityState, shape: number): boolean {
  return voidShapes.includes(shape) || Object.values(mends).some(({ emptied }) => emptied?.includes(shape));
}
