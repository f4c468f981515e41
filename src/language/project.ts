import type { Span } from "../diagnostics/finding.ts";
import type { Expression } from "../sql/quote.ts";
import type { Definition } from "./definition.ts";

/** Something in a definition. `table` is an index into the entity's `tables`. */
export type Place =
  | { readonly kind: "entity"; readonly entity: string }
  | { readonly kind: "attribute"; readonly entity: string; readonly id: string }
  | { readonly kind: "relationship"; readonly id: string }
  /** With `column`, its tests. With `token`, that token of its `sql`, counted from 0. */
  | { readonly kind: "mart"; readonly id: string; readonly column?: string; readonly token?: number }
  | { readonly kind: "table"; readonly entity: string; readonly table: number; readonly field?: TableField }
  | {
      readonly kind: "mapped-column";
      readonly entity: string;
      readonly table: number;
      readonly column: string;
      /** Without it, the transformation expression. */
      readonly field?: "clock" | "where" | "repairUsing";
    }
  | { readonly kind: "mapped-link"; readonly entity: string; readonly table: number; readonly relationship: string };

export type TableField =
  | "files"
  | "columns"
  | "key"
  | "clock"
  | "where"
  | "watermark"
  | "lookback"
  | "freshness"
  | "tieBreaker"
  | "onMissing"
  | "validTo"
  | "deletedWhen"
  | "historyOf"
  | "priority";

/** A character of one of the definition's expressions, counted from 0. */
export interface Within {
  readonly expression: Expression;
  readonly offset: number;
}

export interface Project {
  readonly definition: Definition;
  /** Where the user wrote it, or the nearest enclosing thing that they did write. With `at`, that token. */
  locate(place: Place, at?: Within): Span | undefined;
}
