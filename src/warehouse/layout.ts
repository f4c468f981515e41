import type { ColumnType, Definition, TableKey } from "../language/definition.ts";
import type { Expression } from "../sql/quote.ts";
import { END_SLOT } from "./slots.ts";

/** All that is needed to build or load a warehouse. The lock file and the warehouse both hold one. */
export interface Blueprint {
  readonly definition: Definition;
  readonly layout: Layout;
}

/**
 * The numbers and names that stored rows depend on. Removed things stay with their rows, so a removed column, context
 * or relationship may share its id with a live one.
 */
export interface Layout {
  readonly entities: readonly EntityLayout[];
  readonly relationships: readonly RelationshipLayout[];
  /** Every profile that the workflow has named. A table on one of them is read from the target. */
  readonly targetProfiles: readonly string[];
  /** The highest number given out so far, to anything. */
  readonly lastKey: number;
}

export interface EntityLayout {
  readonly id: string;
  readonly key: number;
  readonly removed?: true;
  readonly contexts: readonly ContextLayout[];
  /** In the order of the views' columns. */
  readonly columns: readonly ColumnLayout[];
  /** The `data_key` of each of the entity's mapped tables, in their order. It outlives edits to the table's mapping. */
  readonly dataKeys: readonly number[];
  /** Tables that fed it once. One that comes back gets its `data_key` back. */
  readonly formerTables: readonly FormerTable[];
  /** The columns of `view_<e>_with_rel` after the key, in their order. */
  readonly withRel: readonly WithRelColumn[];
  /** A purged column's changes still divide the timeline, until the entity is rebuilt. */
  readonly purged?: true;
  /** One of its tables has had `valid_to`, `deleted_when` or `history_of`, so its observations have an end. */
  readonly keepsEnds?: true;
  /** Appended by the migration that makes each, so only a rollback takes one away. Absent when there are none. */
  readonly mends?: readonly Mend[];
  /**
   * How many attributes stand before `row_deleted` in `view_<e>_hist`. Until the upgrade to format 3 sets it, the entity
   * has neither that column nor `source_table`, `f_<e>_with_rel`, and its relationships' histories and functions.
   */
  readonly rowDeletedAt?: number;
}

/** A change to what one table has delivered. Its `id` is unique in the entity, and differs when the change does. */
export type Mend = { readonly id: string; readonly dataKey: number } & (
  | { readonly kind: "restate" }
  | {
      readonly kind: "repair";
      /** The column's `key`, and its type at the time. */
      readonly column: number;
      readonly type: ColumnType;
      readonly using: Expression;
      /** The migrations under which the table fed the column with the wrong expression, as `runs` names them. */
      readonly migrations: readonly string[];
    }
);

export interface FormerTable {
  readonly dataKey: number;
  readonly name: readonly string[];
  /** Format 1 did not keep it. */
  readonly connection?: string;
  readonly key: TableKey;
}

/** The entity's own column has no `relationship`, and a target's key has no `column`. */
export interface WithRelColumn {
  readonly name: string;
  readonly relationship?: number;
  readonly column?: number;
}

export interface ContextLayout {
  readonly id: string;
  readonly typeKey: number;
  readonly removed?: true;
}

export interface ColumnLayout {
  readonly id: string;
  /** `atr_key`. Columns, contexts and relationships draw their numbers from one sequence. */
  readonly key: number;
  readonly typeKey: number;
  readonly type: ColumnType;
  /** Its column in the stage tables. */
  readonly slot: string;
  readonly removed?: true;
}

export interface RelationshipLayout {
  /** The full id. */
  readonly id: string;
  readonly typeKey: number;
  readonly source: string;
  readonly target: string;
  /** The column of the source's observations that holds a row's set of targets. */
  readonly slot: string;
  readonly removed?: true;
  /** The source's current rows have a copy of their only target. It ends once a table may give several as a rule. */
  readonly keepsOnlyTarget?: true;
}

export function live<Item extends { readonly removed?: true }>(items: readonly Item[]): Item[] {
  return items.filter((item) => !item.removed);
}

export function liveById<Item extends { readonly id: string; readonly removed?: true }>(
  items: readonly Item[],
  id: string,
): Item {
  const item = items.find((candidate) => candidate.id === id && !candidate.removed);
  if (!item) throw new Error(`The layout has no '${id}'`);
  return item;
}

export function hasFormat3Objects({ rowDeletedAt }: EntityLayout): boolean {
  return rowDeletedAt !== undefined;
}

/** The relationships of which the entity is the source, removed ones included. */
export function outgoingOf({ relationships }: Layout, entity: EntityLayout): RelationshipLayout[] {
  return relationships.filter(({ source }) => source === entity.id);
}

/** The slots of the entity's observations. */
export function observedSlotsOf(layout: Layout, entity: EntityLayout): string[] {
  return [...[...entity.columns, ...outgoingOf(layout, entity)].map(({ slot }) => slot), ...endSlotsOf(entity)];
}

export function endSlotsOf({ keepsEnds }: EntityLayout): string[] {
  return keepsEnds ? [END_SLOT] : [];
}

/** The newest version of the metadata schema's tables and procedures, and of the set of views and functions. */
export const METADATA_FORMAT = 3;
