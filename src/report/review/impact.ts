// What the rehearsal measured.
import { counted, figure, some } from "../../diagnostics/words.ts";
import { blocks } from "../markdown.ts";
import { longTable, name, section } from "./pieces.ts";
import type { Counts, EntityImpact, Rehearsal } from "./report.ts";

function differs({ added, changed, cleared }: Counts): boolean {
  return added + changed + cleared > 0;
}

type Effect = readonly [rank: number, count: number, words: string];

/** The largest effects: lost instances first, then changes to values, then additions. */
export function impactInBrief(impact: readonly EntityImpact[]): string {
  const effects = impact.flatMap(effectsOn).sort(([rank, count], other) => rank - other[0] || other[1] - count);
  const words = effects.map((effect) => effect[2]);
  return words.length > 0 ? `This change ${some(words, 3)}.` : "The rehearsal loaded the same data before and after.";
}

function effectsOn({ entity, instances, history, attributes, relationships }: EntityImpact): Effect[] {
  const { before, after, added, cleared } = instances;
  const effects: Effect[] = [
    [0, cleared, `stops loading ${figure(cleared)} of ${figure(before)} ${name(entity)} instances`],
    [1, added, `adds ${figure(added)} ${name(entity)} instances`],
  ];
  for (const { id, added, changed, cleared } of before > 0 && after > 0 ? attributes : []) {
    const of = (count: number, all: number) => `${name(`${entity}.${id}`)} for ${figure(count)} of ${figure(all)}`;
    const alters = `alters ${of(changed, before)}${cleared > 0 ? ` (and clears ${figure(cleared)})` : ""}`;
    effects.push([1, changed + cleared, changed > 0 ? alters : `clears ${of(cleared, before)}`]);
    effects.push([2, added, `fills ${of(added, after)}`]);
  }
  for (const { id, added, cleared } of relationships) {
    effects.push([1, cleared, `ends ${figure(cleared)} ${name(id)} links`]);
    effects.push([2, added, `adds ${figure(added)} ${name(id)} links`]);
  }
  const found = effects.filter(([, count]) => count > 0);
  return found.length === 0 && differs(history) ? [[1, 1, `dates the history of ${name(entity)} differently`]] : found;
}

export function impactSection({ impact = [], scenarios }: Rehearsal, most: number): string {
  const row = (subject: string, { before, after, added, changed, cleared }: Counts) => [
    subject,
    figure(before),
    figure(after),
    ...[added, changed, cleared].map((count) => (count > 0 ? `**${figure(count)}**` : "")),
  ];
  const rows = impact.flatMap(({ entity, instances, history, attributes, relationships }) => [
    row(`${name(entity)} instances`, instances),
    ...attributes.filter(differs).map((counts) => row(`${name(`${entity}.${counts.id}`)} values`, counts)),
    ...relationships.filter(differs).map((counts) => row(`${name(counts.id)} links`, counts)),
    ...(differs(history) ? [row(`${name(entity)} history rows`, history)] : []),
  ]);
  return section(
    "Data impact, from a rehearsal",
    blocks(
      longTable(["Counted", "Before:", "After:", "Added:", "Changed:", "Cleared:"], rows, most),
      scenarios && scenarios.all > 0 && `${scenarios.passed} of ${counted(scenarios.all, "scenario")} passed.`,
    ),
  );
}
