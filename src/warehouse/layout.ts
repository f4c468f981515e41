import type { ColumnType, Definition } from "../language/definition.ts";

/** All that is needed to build or load a warehouse. The lock file and the warehouse both hold one. */
export interface Blueprint {
  readonly definition: Definition;
  readonly layout: Layout;
}

/** The numbers and names that stored rows depend on. Removed things stay, so that no number is ever reused. */
export interface Layout {
  readonly entities: readonly EntityLayout[];
  readonly relationships: readonly RelationshipLayout[];
  /** Every profile that the workflow has named. A table on one of them is read from the target. */
  readonly targetProfiles: readonly string[];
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
}
