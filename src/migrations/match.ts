import { indexBy } from "../warehouse/model.ts";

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

export function byIdentity({ identity }: { readonly identity: string }): string {
  return identity;
}
