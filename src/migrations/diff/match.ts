import { indexBy } from "../../diagnostics/collections.ts";

export interface Pair<Thing> {
  readonly before: Thing;
  readonly after: Thing;
}

export interface Matched<Thing> {
  readonly gone: readonly Thing[];
  readonly kept: readonly Pair<Thing>[];
  readonly added: readonly Thing[];
}

export function matchBy<Thing>(
  before: readonly Thing[],
  after: readonly Thing[],
  keyOf: (thing: Thing) => string | number,
): Matched<Thing> {
  const [old, current] = [indexBy(before, keyOf), indexBy(after, keyOf)];
  return {
    gone: before.filter((thing) => !current.has(keyOf(thing))),
    kept: after.flatMap((thing) => {
      const earlier = old.get(keyOf(thing));
      return earlier === undefined ? [] : [{ before: earlier, after: thing }];
    }),
    added: after.filter((thing) => !old.has(keyOf(thing))),
  };
}

export function sides<Thing>({ gone, kept, added }: Matched<Thing>): Partial<Pair<Thing>>[] {
  return [...kept, ...added.map((after) => ({ after })), ...gone.map((before) => ({ before }))];
}

/** The newer side, if there is one. */
export function either<Thing>({ before, after }: Partial<Pair<Thing>>): Thing {
  return (after ?? before) as Thing;
}

export function byIdentity({ identity }: { readonly identity: string }): string {
  return identity;
}
