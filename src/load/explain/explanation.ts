// What `dmdl explain` reports. Times are UTC, and values are text.

export interface InstanceExplanation {
  readonly entity: string;
  readonly key: string;
  /** Absent when the entity has too many identifiers to look through. */
  readonly aliases?: readonly string[];
  readonly attributes: readonly ExplainedAttribute[];
}

export interface ExplainedAttribute {
  readonly attribute: string;
  /** What the views show, oldest first. */
  readonly versions: readonly Version[];
  readonly lost: readonly Lost[];
}

export interface Said {
  readonly from: string;
  readonly value: string | null;
  /** Set where a table said that the key is gone, in place of a value. */
  readonly closes?: true;
  /** Absent where no stored observation accounts for it. */
  readonly source?: Source;
}

export interface Version extends Said {
  readonly to: string | null;
}

export type Reason =
  "corrected" | "outranked" | "withdrawn" | "restated" | "retracted" | "repaired" | "merged" | "rolled back";

export interface Lost extends Said {
  readonly reason: Reason;
  /** The run that replaced it. An outranked one still stands. */
  readonly byRun?: string;
  /** How many later instants in a row said the same, and lost in the same way. */
  readonly repeats: number;
}

export interface Source extends Mapping {
  /** The load that read it, and the migration that it ran under. */
  readonly run?: string;
  readonly loadTime: string;
  readonly loadedUnder?: string;
  /** What has been done to it since, oldest first. */
  readonly mends: readonly { readonly run: string; readonly action: "repaired" | "merged" | "brought back" }[];
}

/** Only the table is known of a mapping whose migration has been rolled back. */
export interface Mapping {
  readonly table: string;
  /** Absent for a member that the table's group leaves out. */
  readonly expression?: string;
  readonly clock?: string;
  /** The one that brought this expression and clock. */
  readonly migration?: string;
  readonly pullRequest?: number;
  readonly approver?: string;
}
