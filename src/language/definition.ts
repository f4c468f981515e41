import type { Query } from "../sql/query.ts";
import type { Expression } from "../sql/quote.ts";
import type { SourceType, Spelling } from "./column-survey.ts";

/**
 * What a valid project means, with defaults filled in and references resolved. It is plain JSON without positions,
 * so the lock file and the warehouse can hold it, and equal projects give equal bytes.
 */
export interface Definition {
  readonly model: Described;
  readonly entities: readonly Entity[];
  readonly relationships: readonly Relationship[];
  /** Absent when there are none. Their order means nothing: `martsInOrder` gives one. */
  readonly marts?: readonly Mart[];
  /** The workflow's profile. */
  readonly connection: string;
}

export interface Described {
  readonly id: string;
  readonly name: string;
  readonly definition: string;
  readonly description?: string;
}

/** Of one entity, removed ones included. */
export const MAX_COLUMNS = 300;

export interface Entity extends Described {
  readonly renamedFrom?: string;
  readonly attributes: readonly Attribute[];
  /** The tables of every mapping group, in the order that settles ties. Empty when the entity has no mapping. */
  readonly tables: readonly MappedTable[];
}

/** Versioned as one: a group, or a lone attribute, whose only column repeats its id, texts and `renamedFrom`. */
export interface Attribute extends Described {
  readonly renamedFrom?: string;
  readonly isGroup: boolean;
  readonly effectiveTimestamp: boolean;
  readonly columns: readonly Column[];
}

export const COLUMN_TYPES = [
  "STRING",
  "NUMBER",
  "UNIT",
  "START_TIMESTAMP",
  "END_TIMESTAMP",
  "BOOLEAN",
  "DATE",
] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];

/** The type whose place it takes in a stored row. A group has one member for each place. */
export function storedAs(type: ColumnType): Exclude<ColumnType, "BOOLEAN" | "DATE"> {
  if (type === "BOOLEAN") return "STRING";
  return type === "DATE" ? "START_TIMESTAMP" : type;
}

export interface Column extends Described {
  readonly renamedFrom?: string;
  readonly type: ColumnType;
  readonly tests: readonly DataTest[];
  readonly convertUsing?: Expression;
}

/** Without a `severity`, a load that breaks it is rolled back. "target_exists" is a relationship's, and the rest a column's. */
export type DataTest = { readonly severity?: "warn" } & (
  | { readonly kind: "not_null" | "unique" | "target_exists" }
  | { readonly kind: "accepted_values"; readonly values: readonly string[] }
  | { readonly kind: "expression"; readonly condition: Expression }
);

export interface Relationship {
  /** `<SOURCE>_<name>_<TARGET>` */
  readonly id: string;
  readonly name: string;
  readonly definition: string;
  readonly description?: string;
  /** The earlier `name`. */
  readonly renamedFrom?: string;
  readonly source: string;
  readonly target: string;
  /** Absent when there are none. */
  readonly tests?: readonly DataTest[];
}

/** A query over the model, kept as a view or a table in the target schema. */
export interface Mart extends Omit<Described, "name"> {
  readonly sql: Query;
  readonly materialized: boolean;
  readonly tests: readonly { readonly column: string; readonly tests: readonly DataTest[] }[];
  /** What its own SQL names, sorted. */
  readonly reads: {
    /** The names of the model's tables, views and functions, and the entities whose rows those show. */
    readonly objects: readonly string[];
    readonly entities: readonly string[];
    readonly marts: readonly string[];
    /** Relations in other schemas, as `schema.name`. */
    readonly others: readonly string[];
  };
  /** It calls `now()` or the like, so its rows can change when nothing that it reads does. */
  readonly isVolatile?: true;
  readonly export?: MartExport;
}

export interface MartExport {
  /** A files profile. */
  readonly connection: string;
  /** Under its location. Its ending is the format. */
  readonly file: string;
}

/** Lengths of time, as written. */
export interface FreshnessLimits {
  readonly warnAfter?: string;
  readonly errorAfter?: string;
}

export type Strategy = "FULL" | "FULL_LOG" | "INCREMENTAL" | "TRANSACTIONAL";

/** "load" is the load time: no clock at all, `now()` or `CURRENT_TIMESTAMP`. */
export type Clock = "load" | { readonly expression: Expression };

export interface MappedTable {
  readonly group: string;
  /** The parts of the name, folded as SQL folds them: `["stage", "orders"]`. */
  readonly name: readonly string[];
  /** The name that it had, in this database or another. */
  readonly renamedFrom?: readonly string[];
  /** The table's profile, else the workflow's. */
  readonly connection: string;
  /** Set when its rows are in files. It then has no watermark. */
  readonly files?: FileSet;
  readonly key: TableKey;
  readonly strategy: Strategy;
  readonly clock: Clock;
  readonly where?: Expression;
  /** Its own or the workflow's. Set only when the table or one of its attributes is INCREMENTAL or TRANSACTIONAL. */
  readonly watermark?: Expression;
  /** The workflow's `read_logic` with the watermark filled in, and `$1` and `$2` for the batch's start and end. */
  readonly batchFilter?: Expression;
  /** An interval or a number, as written. */
  readonly lookback?: string;
  readonly freshness?: FreshnessLimits;
  readonly tieBreaker?: Expression;
  /** A time at which the row stops holding. */
  readonly validTo?: Expression;
  /** Where it is true, the row ends at its own clock. */
  readonly deletedWhen?: Expression;
  /** The `name` of the table of the same group whose past these rows are. */
  readonly historyOf?: readonly string[];
  /** Absent when it is 0. */
  readonly priority?: number;
  /** "close" only on a FULL table that is no history, and none of whose attributes has another strategy. */
  readonly onMissing: "keep" | "close";
  /** Maps no attribute but the identifier attribute. */
  readonly isLinkTable: boolean;
  readonly attributes: readonly MappedAttribute[];
  readonly links: readonly MappedLink[];
}

export interface FileSet extends Spelling {
  /** Under the profile's location. */
  readonly glob: string;
  readonly pick?: "newest";
  /** Those whose type the mapping gives, in the order of their names. */
  readonly columns: readonly { readonly column: string; readonly type: SourceType }[];
}

export type TableKey =
  | { readonly kind: "composite"; readonly parts: readonly Expression[] }
  /** `allow_multiple_identifiers`. In a later table, the identifier attribute's expression stands first. */
  | { readonly kind: "identifiers"; readonly parts: readonly Expression[] };

/** The optional fields are set only where they differ from the table's. */
export interface MappedAttribute {
  readonly attribute: string;
  /** The mapped columns, in the model's order. A group's other members are NULL. */
  readonly values: readonly {
    readonly column: string;
    readonly expression: Expression;
    readonly repairUsing?: Expression;
  }[];
  readonly clock?: Clock;
  readonly where?: Expression;
  readonly strategy?: Strategy;
  readonly priority?: number;
}

export interface MappedLink {
  /** The full id. */
  readonly relationship: string;
  readonly target: Expression;
  readonly many: boolean;
  /** Set only where it differs from the table's. */
  readonly priority?: number;
}
