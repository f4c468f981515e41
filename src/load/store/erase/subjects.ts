// Whom the given keys mean.
import { Refusal } from "../../../diagnostics/refusal.ts";
import { some } from "../../../diagnostics/words.ts";
import { sql } from "../../../sql/fragment.ts";
import { identifier } from "../../../sql/quote.ts";
import { query, type Work } from "../../requests.ts";
import type { Generation, Generations } from "./generations.ts";
import { type Instance, lookUp } from "./instances.ts";
import { holdsAny } from "./places.ts";
import { deliveredAmong, type ProfileOf, sourceRows } from "./rekeys.ts";

export type Barred = "under this key" | "under another key" | "by a load";

/** What is known of a subject in one generation. */
export interface Trace {
  readonly instances: readonly Instance[];
  /** Those of the instances, and those that only the source has. */
  readonly names: readonly string[];
  /** Whether there can be nothing more of the subject. */
  readonly isComplete: boolean;
  /** Whether an instance also stands for someone who stays, as after a key was split. */
  readonly isShared?: boolean;
}

/** The one whom a given key names. */
export interface Subject {
  readonly given: string;
  /** Among the given keys, from 1. Messages use it, because a key must not reach a log. */
  readonly position: number;
  /** A key that is given twice is its own former key. */
  isRepeated: boolean;
  /** The subject whose former key this must be. */
  sameAs?: Subject;
  readonly barred?: Barred;
  /** The generation in which the given key is read. */
  readonly home: Generation;
  readonly traces: Map<Generation, Trace>;
}

export function instancesOf({ traces }: Subject): Instance[] {
  return [...traces.values()].flatMap(({ instances }) => instances);
}

/** A key is read as a current one if it can be, since it may have been someone else's in an archive. */
export function* findSubjects(all: Generations, keys: readonly string[], barred: ReadonlyMap<string, Barred>) {
  const [live] = all;
  const inSource = yield* sourceRows(live, live, keys);
  const homes = new Map<string, { home: Generation; instance?: Instance }>();
  for (const home of all) {
    const open = keys.filter((key) => !homes.has(key) && (home === live || !(barred.has(key) || inSource.has(key))));
    const { byName } = yield* lookUp(home, open);
    for (const key of open) if (byName.has(key)) homes.set(key, { home, instance: byName.get(key) });
  }
  const subjects = new Map<string, Subject>();
  for (const [index, given] of keys.entries()) {
    const earlier = subjects.get(given);
    if (earlier) earlier.isRepeated = true;
    const { home = live, instance } = homes.get(given) ?? {};
    const trace = { instances: instance ? [instance] : [], names: instance?.names ?? [given], isComplete: true };
    const subject = { given, position: index + 1, isRepeated: false, home, traces: new Map([[home, trace]]) };
    if (!earlier) subjects.set(given, { ...subject, barred: instance ? undefined : barred.get(given) });
  }
  return [...subjects.values()];
}

/** Those who are no instance, no link's target, not erased already, and not about to be loaded from a source. */
export function* findUnknown(all: Generations, subjects: readonly Subject[], profileOf: ProfileOf): Work<Subject[]> {
  const unstored = subjects.filter((subject) => !subject.barred && instancesOf(subject).length === 0);
  const unknown = new Map(unstored.map((subject) => [subject.given, subject]));
  for (const place of all.flatMap(({ places }) => places)) {
    if (place.holds === "instance" || unknown.size === 0) continue;
    const column = identifier(place.column);
    const { rows } = yield* query<{ target: string }>(sql`
      SELECT DISTINCT ${place.holds === "set" ? sql`unnest(${column})` : column} AS target
      FROM ${place.table} WHERE ${holdsAny(place, unknown.keys())}`);
    for (const { target } of rows) unknown.delete(target);
  }
  if (unknown.size > 0)
    for (const name of yield* deliveredAmong(all[0], [...unknown.keys()], profileOf)) unknown.delete(name);
  return [...unknown.values()];
}

/** `key number 2`, `keys number 1 and 3`. */
export function byPosition(subjects: readonly Subject[]): string {
  const positions = subjects.map(({ position }) => String(position));
  return `${subjects.length === 1 ? "key" : "keys"} number ${some(positions, 10)}`;
}

export function unknownKeys(entity: string, unknown: readonly Subject[]): Refusal {
  return new Refusal(`The warehouse has no ${entity} under ${byPosition(unknown)}, so nothing was erased`, {
    help: "Spell a key as the views do, or as it was before the key changed. To keep a key from ever being loaded, add --bar-unknown.",
  });
}
