import type { Finding, Span } from "./finding.ts";

export interface RefusalDetails {
  /** The way out. */
  readonly help?: string;
  readonly span?: Span;
  /** The part of the project that is at fault, from which whoever has the files can find the span. */
  readonly place?: { readonly kind: string };
  readonly findings?: readonly Finding[];
  /** The text of the files that the spans point into, for excerpts. */
  readonly sources?: ReadonlyMap<string, string>;
  /** The project folder, which the spans' paths are relative to. */
  readonly folder?: string;
  /** Keys or values from the user's data. Shown in a terminal, and never in CI or the run log. */
  readonly sample?: string;
  /** Finds the rows at fault. CI shows it in place of the sample. */
  readonly query?: string;
  /** What else went wrong in the same run. */
  readonly others?: readonly Refusal[];
  /** What was done all the same, for output as JSON. */
  readonly result?: object;
}

/** An operation that was refused or failed for a reason the user can act on: exit status 1, no stack trace. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }

  /** The first, with the rest as its `others`. */
  static ofAll([first, ...others]: readonly Refusal[]): Refusal {
    return new Refusal(first?.message ?? "", { ...first?.details, ...(others.length > 0 && { others }) });
  }
}
