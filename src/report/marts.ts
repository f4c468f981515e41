// The marts that a change concerns, for `plan` and the review.
import { structuredPatch } from "diff";
import { some } from "../diagnostics/words.ts";
import type { MartDiff } from "../migrations/diff/diff-marts.ts";

/** Comparing takes time in proportion to the square of this. */
const MAX_CHANGED_LINES = 2000;

/** As in a unified diff. Empty when its SQL stays the same. */
export function sqlDiff({ before, after }: MartDiff): string[] {
  const whole = (sign: string, text?: string) => text?.split("\n").map((line) => sign + line) ?? [];
  const patch =
    before &&
    after &&
    structuredPatch("", "", `${before}\n`, `${after}\n`, "", "", { maxEditLength: MAX_CHANGED_LINES });
  if (!patch) return [...whole("-", before), ...whole("+", after)];
  return patch.hunks.flatMap(({ lines }, index) => (index === 0 ? lines : [" …", ...lines]));
}

/** `quote` makes a name safe for where it is shown. */
export function describeMartDiff({ status, through }: MartDiff, quote = (name: string) => name): string {
  const reads =
    through.length > 0 && `reads ${some(through.map(quote), 5)}, which ${through.length > 1 ? "change" : "changes"}`;
  return [status !== "touched" && status, reads].filter(Boolean).join(", and ");
}
