// An erasure must not report success while a copy may remain under a key that nothing leads to.
import { Refusal } from "../../../diagnostics/refusal.ts";
import { join, type Sql, sql, when } from "../../../sql/fragment.ts";
import { identifier } from "../../../sql/quote.ts";
import { query, type Work } from "../../requests.ts";
import { type Generation, type Generations, storedKeys } from "./generations.ts";
import { identifierColumnOf, isAmong } from "./places.ts";
import { compareKeys, SOURCE_NAMES } from "./rekeys.ts";
import { byPosition, instancesOf, type Subject } from "./subjects.ts";

export function* refuseUnlinked(entity: string, all: Generations, subjects: readonly Subject[]): Work {
  const stored = subjects.filter((subject) => instancesOf(subject).length > 0);
  for (const from of all) {
    for (const to of all) {
      const lost = stored.filter(({ home, traces }) => home === from && !traces.get(to)?.isComplete);
      if (lost.length === 0) continue;
      const further = furtherKeys(subjects, from, to);
      if (lost.length === 1 && further.length === 1 && to.age > from.age) (further[0] as Subject).sameAs = lost[0];
      if (lost.length <= further.length) continue;
      if (yield* hasStrangers(from, to, subjects)) throw refusal(entity, lost, from, to);
    }
  }
}

/** The keys that were given for `to` and add nobody to `from`, so that each must stand for one who is lost there. */
function furtherKeys(subjects: readonly Subject[], from: Generation, to: Generation): Subject[] {
  const keysIn = (generation: Generation, { traces }: Subject) =>
    traces.get(generation)?.instances.map(({ key }) => key) ?? [];
  const [own, others] = [subjects.filter(({ home }) => home === from), subjects.filter(({ home }) => home !== from)];
  const given = new Set(own.flatMap((subject) => keysIn(from, subject)));
  const counted = new Set(own.flatMap((subject) => keysIn(to, subject)));
  return others.filter((subject) => {
    // A current key that is erased already may come with one more former key.
    if (subject.barred && subject.home === to) return true;
    const fresh = keysIn(to, subject).filter((key) => !counted.has(key));
    for (const key of fresh) counted.add(key);
    return fresh.length > 0 && keysIn(from, subject).every((key) => given.has(key));
  });
}

/** Whether `to` would keep an instance that is not known to be someone else of `from`. */
function* hasStrangers(from: Generation, to: Generation, subjects: readonly Subject[]): Work<boolean> {
  const going = subjects.flatMap(({ traces }) => traces.get(to)?.instances ?? []).map(({ key }) => key);
  const { rowCount } = yield* query(sql`
    WITH here AS (${namesIn(from)}), there AS (${namesIn(to)})
    SELECT FROM (
      SELECT key FROM there WHERE NOT ${isAmong(sql`key`, going)}
      ${when(compareKeys(from, to).someKept, sql`EXCEPT SELECT there.key FROM there JOIN here USING (name)`)}
      EXCEPT SELECT there.key FROM there
      JOIN ${SOURCE_NAMES} a ON a.age = ${to.age} AND a.name = there.name
      JOIN ${SOURCE_NAMES} b ON b.age = ${from.age} AND (b.data_key, b.number) = (a.data_key, a.number)
      ${when(to.age > from.age, sql`JOIN here ON here.name = b.name`)}
    ) strangers LIMIT 1`);
  return rowCount > 0;
}

function namesIn(generation: Generation): Sql {
  const aliases = generation.places.flatMap((place) => {
    const name = identifierColumnOf(place);
    return name ? [sql`SELECT ${identifier(name)}, ${identifier(place.column)} FROM ${place.table}`] : [];
  });
  const keys = sql`SELECT DISTINCT key AS name, key FROM (${storedKeys(generation)}) stored`;
  return join([keys, ...aliases], "\nUNION ALL\n");
}

function refusal(entity: string, lost: readonly Subject[], from: Generation, to: Generation): Refusal {
  const archive = to.age > 0 ? to : from;
  const tables = [
    ...new Set(archive.places.filter(({ holds }) => holds === "instance").map(({ table }) => `${table}`)),
  ];
  const holder =
    to.age > 0 ? `the archive ${tables[0]}` : `the live tables, which are newer than the archive ${tables[0]},`;
  return new Refusal(
    `Nothing was erased: ${holder} may hold the same ${entity} as ${byPosition(lost)} under another key, and no source row links the two`,
    {
      help:
        `Give the ${to.age > 0 ? "former" : "current"} key as a further KEY, even if it is spelled the same, unless that would name another instance. ` +
        `Or drop the archive, after which its migration cannot be rolled back: DROP TABLE ${tables.join(", ")};`,
    },
  );
}
