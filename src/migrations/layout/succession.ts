import { groupBy } from "../../diagnostics/collections.ts";

interface Earlier {
  readonly id: string;
  readonly removed?: true;
}

interface Later {
  readonly id: string;
  readonly renamedFrom?: string;
}

/**
 * Pairs each thing in the model with the stored one that it continues: the one that it was renamed from, else the one
 * with its id, else a removed one that can return. A `renamed_from` that has had its effect is harmless.
 */
export function predecessors<Old extends Earlier, New extends Later>(
  olds: readonly Old[],
  news: readonly New[],
  canReturn: (old: Old, current: New) => boolean = () => true,
): Map<New, Old> {
  const unclaimed = new Map(olds.filter((old) => !old.removed).map((old) => [old.id, old]));
  const found = new Map<New, Old>();
  const claim = (current: New, id: string | undefined) => {
    const old = id === undefined || found.has(current) ? undefined : unclaimed.get(id);
    if (old) found.set(current, old);
    return old !== undefined && unclaimed.delete(old.id);
  };

  // Renaming b to c frees the id b, which a may then be renamed to.
  const renamed = news.filter(({ renamedFrom }) => renamedFrom !== undefined);
  const rename = (current: New) => !unclaimed.has(current.id) && claim(current, current.renamedFrom);
  while (renamed.filter(rename).length > 0);
  for (const current of news) claim(current, current.id);

  const removed = groupBy(
    olds.filter((old) => old.removed),
    ({ id }) => id,
  );
  const returned = new Set<Old>();
  for (const current of news.filter((current) => !found.has(current))) {
    const candidates = [current.renamedFrom, current.id].flatMap((id) => removed.get(id ?? "") ?? []);
    const old = candidates.findLast((old) => !returned.has(old) && canReturn(old, current));
    if (!old) continue;
    returned.add(old);
    found.set(current, old);
  }
  return found;
}

/** The stored things in their order, each continued or marked as removed, and then the new and the returning ones. */
export function succeed<Old extends Earlier, New>(
  olds: readonly Old[],
  news: readonly New[],
  found: ReadonlyMap<New, Old>,
  continued: (current: New, old: Old | undefined) => Old,
): Old[] {
  const successors = new Map([...found].map(([current, old]) => [old, current]));
  const staying = olds.flatMap((old): Old[] => {
    const current = successors.get(old);
    if (current === undefined) return [{ ...old, removed: true }];
    return old.removed ? [] : [continued(current, old)];
  });
  const arriving = news.filter((current) => found.get(current)?.removed || !found.has(current));
  return [...staying, ...arriving.map((current) => continued(current, found.get(current)))];
}
