import { figure } from "../../diagnostics/words.ts";
import { blocks, fenced, folded } from "../markdown.ts";
import { describeMartDiff, sqlDiff } from "../marts.ts";
import { clipped, longTable, name, section } from "./pieces.ts";
import type { Rehearsal, ReviewPlan } from "./report.ts";

const MOST_DIFFS = 20;
const LONGEST_LINE = 300;

export function martsSection({ marts }: ReviewPlan, rehearsal: Rehearsal | undefined, most: number): string {
  const counts = new Map(rehearsal?.marts?.map(({ id, rows }) => [id, figure(rows)]));
  const headings = ["Mart", "Change", ...(counts.size > 0 ? ["Rows in the rehearsal:"] : [])];
  const rows = marts.map((mart) =>
    [name(mart.id), describeMartDiff(mart, name), counts.get(mart.id) ?? ""].slice(0, headings.length),
  );
  const diffs = marts
    .filter(({ status }) => status !== "touched")
    .slice(0, Math.min(most, MOST_DIFFS))
    .map((mart) => {
      const lines = sqlDiff(mart);
      const shown = lines.slice(0, most).map((line) => clipped(line, LONGEST_LINE));
      const left = lines.length > most && `${figure(lines.length - most)} more lines did not fit.`;
      // An id holds only letters, digits and underscores.
      return folded(
        `SQL of the mart <code>${clipped(mart.id, 100)}</code>`,
        blocks(fenced(shown.join("\n"), "diff"), left),
      );
    });
  return section("Marts", blocks(longTable(headings, rows, most), ...diffs));
}
