import type { Expression } from "../sql/quote.ts";

/** What a migration was asked for, beyond its two blueprints. The three together decide every byte of its SQL. */
export interface Intent {
  /** The ids of its breaking changes. */
  readonly accepted?: readonly string[];
  /** `convert_using`, by `ENTITY.column`. */
  readonly convert?: Readonly<Record<string, Expression>>;
  /** `repair_using`, by `ENTITY.column`. The layout says what it applies to. */
  readonly repair?: Readonly<Record<string, Expression>>;
  /** As `ENTITY:TABLE`. */
  readonly restate?: readonly string[];
  readonly rebuild?: readonly string[];
  /** As `ENTITY.id`. */
  readonly purge?: readonly string[];
  /** The format that it brings the metadata schema to. */
  readonly format?: number;
  /** The identities of the views and functions that `--upgrade` replaces. */
  readonly upgrade?: readonly string[];
  /** The names of the merged migrations that it replaces. */
  readonly supersedes?: readonly string[];
}

/** One half of one migration. */
export interface Half {
  readonly name: string;
  readonly direction: "up" | "down";
  readonly intent: Intent;
}
