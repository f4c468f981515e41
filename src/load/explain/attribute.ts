// Sets one column's timeline beside its observations. It derives nothing: the timeline says what won.
import { groupBy } from "../../diagnostics/collections.ts";
import type { ColumnLayout } from "../../warehouse/layout.ts";
import type { Supplier } from "../plan/suppliers.ts";
import type { ExplainedAttribute, Lost, Version } from "./explanation.ts";
import type { TimelineRow } from "./instance.ts";
import { isSameValue, lineageOf, type Records, type Word } from "./lineage.ts";

export interface Evidence {
  readonly column: ColumnLayout;
  /** Those that have fed it, the winning ones first. */
  readonly suppliers: readonly Supplier[];
  /** Both oldest first. */
  readonly timeline: readonly (TimelineRow & { readonly value: string | null })[];
  readonly words: readonly Word[];
}

type Shown = Evidence["timeline"][number];

export function explainAttribute(evidence: Evidence, records: Records): ExplainedAttribute {
  const { column, suppliers, timeline, words } = evidence;
  const { sourceOf, lossOf } = lineageOf(column, words, records);
  const standing = words.filter(({ replaced }) => replaced === null);
  const bySupplier = suppliers.map(({ dataKey, shapes }) =>
    standing.filter((word) => (word.isClosing ? word.dataKey === dataKey : shapes.includes(word.origin))),
  );

  /** Of each supplier's last word by then, the one that says what is shown. One of that very instant comes first. */
  function behind({ at, value }: Shown): Word | undefined {
    const fitting = bySupplier
      .flatMap((own) => lastUpTo(own, at) ?? [])
      .filter((word) => isSameValue(column, isGone(word, at) ? null : word.value, value));
    return fitting.find((word) => word.at === at || word.endsAt === at) ?? fitting[0];
  }

  const changes = timeline.filter((row, index) => {
    const before = timeline[index - 1] ?? { value: null, present: row.present };
    return before.present !== row.present || !isSameValue(column, before.value, row.value);
  });
  const versions = changes.map((row, index): Version => {
    const word = behind(row);
    const closes = !row.present || (word && isGone(word, row.at)) || undefined;
    return {
      from: row.eff,
      to: changes[index + 1]?.eff ?? null,
      value: row.value,
      closes,
      source: word && sourceOf(word),
    };
  });

  const isOutranked = (word: Word) =>
    !isGone(word, word.at) && !isSameValue(column, word.value, lastUpTo(timeline, word.at)?.value ?? null);
  const lost = [...groupBy(words, ({ dataKey }) => dataKey).values()].flatMap((ofTable) => {
    const losses: { at: number; lost: Lost; likeness: string; repeats: number }[] = [];
    let previous: (typeof losses)[number] | undefined;
    for (const word of ofTable) {
      const loss = word.replaced === null ? isOutranked(word) && { reason: "outranked" as const } : lossOf(word);
      if (!loss) {
        previous = undefined;
        continue;
      }
      const source = sourceOf(word);
      const closes = isGone(word, word.at) || undefined;
      const likeness = JSON.stringify([word.value, closes, loss, source.migration]);
      if (previous?.likeness === likeness) previous.repeats++;
      else {
        previous = {
          at: word.at,
          likeness,
          repeats: 0,
          lost: { from: word.eff, value: word.value, closes, source, ...loss, repeats: 0 },
        };
        losses.push(previous);
      }
    }
    return losses;
  });
  lost.sort((one, other) => one.at - other.at);
  return { attribute: column.id, versions, lost: lost.map(({ lost, repeats }) => ({ ...lost, repeats })) };
}

function isGone({ isClosing, endsAt }: Word, at: number): boolean {
  return isClosing || (endsAt !== null && endsAt <= at);
}

/** By bisection, since an instance may have many thousands of instants. */
function lastUpTo<Row extends { readonly at: number }>(rows: readonly Row[], at: number): Row | undefined {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle] as Row).at <= at) low = middle + 1;
    else high = middle;
  }
  return rows[low - 1];
}
