// What the rehearsal measured.
import { counted } from "../../diagnostics/words.ts";
import { blocks } from "../markdown.ts";
import { longTable, name, number, section, some } from "./pieces.ts";
import type { Counts, EntityImpact, Rehearsal } from "./report.ts";

function differs({ added, changed, cleared }: Counts): boolean {
  return added + changed + cleared > 0;
}

/** Losses come before changes, and changes before additions. */
export function impactInBrief(impact: readonly EntityImpact[]): string {
  const effects = impact.flatMap(effectsOn).filter(({ count }) => count > 0);
  const worstFirst = effects.sort((one, other) => one.rank - other.rank || other.count - one.count);
  if (worstFirst.length === 0) return "The rehearsal loaded the same values before and after.";
  return `This ${some(
    worstFirst.map(({ text }) => text),
    3,
  ).replace(/ more$/, " more, below")}.`;
}

function effectsOn({ entity, instances, history, attributes, relationships }: EntityImpact) {
  const effect = (rank: number, count: number, text: (count: string) => string) => ({
    rank,
    count,
    text: text(number(count)),
  });
  const isWhole = instances.before === 0 || instances.after === 0;
  const values = (isWhole ? [] : attributes).flatMap(({ id, added, changed, cleared }) => {
    const subject = name(`${entity}.${id}`);
    const all = number(instances.before);
    return [
      changed > 0
        ? effect(
            1,
            changed,
            (n) => `alters ${subject} for ${n} of ${all}${cleared > 0 ? ` (and clears ${number(cleared)})` : ""}`,
          )
        : effect(1, cleared, (n) => `clears ${subject} for ${n} of ${all}`),
      effect(2, added, (n) => `fills ${subject} for ${n} of ${number(instances.after)}`),
    ];
  });
  const effects = [
    effect(
      0,
      instances.cleared,
      (n) => `no longer delivers ${n} of ${number(instances.before)} ${name(entity)} instances`,
    ),
    effect(1, instances.added, (n) => `adds ${n} to ${name(entity)}`),
    ...values,
    ...relationships.flatMap(({ id, added, cleared }) => [
      effect(1, cleared, (n) => `unlinks ${n} in ${name(id)}`),
      effect(2, added, (n) => `links ${n} in ${name(id)}`),
    ]),
  ];
  if (effects.some(({ count }) => count > 0)) return effects;
  return [
    effect(1, Math.max(history.added, history.cleared), (n) => `dates ${n} of ${name(entity)}'s versions differently`),
  ];
}

export function impactSection({ impact = [], scenarios }: Rehearsal, most: number): string {
  const row = (subject: string, { before, after, added, changed, cleared }: Counts) => [
    subject,
    number(before),
    number(after),
    ...[added, changed, cleared].map((count) => (count > 0 ? `**${number(count)}**` : "")),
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
      longTable(["Of", "Before:", "After:", "Added:", "Changed:", "Cleared:"], rows, most),
      scenarios && scenarios.all > 0 && `${scenarios.passed} of ${counted(scenarios.all, "scenario")} passed.`,
    ),
  );
}
