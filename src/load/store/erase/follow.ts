// Follows each subject from the generation that has its key into the others.
import type { Work } from "../../requests.ts";
import { type Generation, type Generations, isWhole } from "./generations.ts";
import { givenUpAliases, type Instance, type Lookup, lookUp } from "./instances.ts";
import { compareKeys, type SourceRow, sourceRows } from "./rekeys.ts";
import type { Subject, Trace } from "./subjects.ts";

/** What is found in one generation may lead on to a third, whose key the first has nothing in common with. */
export function* followSubjects(all: Generations, subjects: readonly Subject[]): Work {
  let leads = subjects
    .filter(({ barred }) => barred !== "under another key")
    .map((subject) => ({ subject, from: subject.home }));
  while (leads.length > 0) {
    const next: typeof leads = [];
    for (const from of all) {
      for (const to of all) {
        const lacks = ({ home, traces }: Subject) => home !== to && !traces.get(to)?.instances.length;
        const open = leads.filter((lead) => lead.from === from && lacks(lead.subject)).map(({ subject }) => subject);
        if (from === to || open.length === 0) continue;
        const traceOf = yield* prepare(from, to, open, subjects);
        for (const subject of open) {
          const trace = traceOf(subject);
          if (trace.instances.length > 0 || from === subject.home) subject.traces.set(to, trace);
          if (trace.instances.length > 0 && !trace.isShared) next.push({ subject, from: to });
        }
      }
    }
    leads = next;
  }
}

/** Asks the database once for all the subjects. */
function* prepare(from: Generation, to: Generation, open: readonly Subject[], everyone: readonly Subject[]) {
  const namesOf = (subjects: readonly Subject[]) => subjects.flatMap(({ traces }) => traces.get(from)?.names ?? []);
  const rows = yield* sourceRows(from, to, namesOf(open));
  const there = yield* lookUp(to, [...namesOf(open), ...[...rows.values()].flat().flatMap(({ names }) => names)]);
  const rowsBack = yield* sourceRows(to, from, [...there.byKey.keys()]);
  const back = yield* lookUp(from, [...there.byKey.keys()]);
  const facts = { from, to, ...compareKeys(from, to), rows, there, rowsBack, back, erased: new Set(namesOf(everyone)) };
  return (subject: Subject) => follow(subject, facts);
}

interface Facts extends ReturnType<typeof compareKeys> {
  readonly from: Generation;
  readonly to: Generation;
  /** The source rows of the subjects' names, and the instances of `to` that those names or rows lead to. */
  readonly rows: ReadonlyMap<string, readonly SourceRow[]>;
  readonly there: Lookup;
  /** The same in the other direction, for the keys of those instances. */
  readonly rowsBack: ReadonlyMap<string, readonly SourceRow[]>;
  readonly back: Lookup;
  readonly erased: ReadonlySet<string>;
}

function follow(subject: Subject, facts: Facts): Trace {
  const { from, to, there } = facts;
  const here = subject.traces.get(from) as Trace;
  const own = new Set(here.names);
  const rowsOf = (names: readonly string[]) => names.flatMap((name) => facts.rows.get(name) ?? []);
  const translate = (names: readonly string[]) => [
    ...(facts.someKept || subject.isRepeated ? names : []),
    ...rowsOf(names).flatMap((row) => row.names),
  ];
  const rowsBackOf = ({ key }: Instance) => (facts.rowsBack.get(key) ?? []).filter(({ names }) => names.length > 0);
  const isSomeoneElse = (instance: Instance) => {
    const rows = rowsBackOf(instance);
    if (rows.length > 0) return !rows.some(({ names }) => names.some((name) => own.has(name)));
    return facts.someKept && facts.back.byName.has(instance.key) && !own.has(instance.key);
  };
  const named = (names: readonly string[]) =>
    names.flatMap((name) => there.byName.get(name) ?? []).filter((instance) => !isSomeoneElse(instance));

  // An alias may have passed to someone else, so it counts only where the key finds nothing. But a rebuild can have
  // made an older instance's key an alias.
  const keys =
    here.instances.length > 0 ? here.instances.map(({ key }) => key).filter((key) => own.has(key)) : here.names;
  const isOlder = to.age > from.age;
  const byKey = named(translate(keys));
  const givenUp = givenUpAliases(here.instances);
  const byAlias = translate(here.names).flatMap((name) =>
    named([name]).filter((instance) =>
      name === instance.key && isOlder
        ? true
        : byKey.length === 0 && !givenUp.has(name) && !givenUpAliases([instance]).has(name),
    ),
  );
  const instances = [...new Set([...byKey, ...byAlias])];
  const rows = rowsOf(isOlder ? here.names : keys);
  const unstored = rows.flatMap(({ names }) => names).filter((name) => !there.byName.has(name));
  return {
    instances,
    names: [...new Set([...instances.flatMap(({ names }) => names), ...unstored])],
    isComplete: isComplete(here, instances, rows, facts),
    isShared: instances.flatMap(rowsBackOf).some(({ names }) => !names.some((name) => facts.erased.has(name))),
  };
}

function isComplete(here: Trace, found: readonly Instance[], rows: readonly SourceRow[], facts: Facts): boolean {
  const { from, to, changed } = facts;
  if (facts.allKept) return true;
  const feeds = (instances: readonly Instance[], dataKey: number) =>
    instances.some((one) => one.feeds.includes(dataKey));
  // A feed with a negative number does not say whose it is, and after a change of clock it may be a table's only one.
  const mayBeAnyTables = !isWhole(from) || here.instances.some((one) => one.feeds.some((feed) => feed < 0));
  const hasLostRow = changed.some(
    (dataKey) =>
      (feeds(here.instances, dataKey) || mayBeAnyTables) &&
      !rows.some((row) => row.dataKey === dataKey) &&
      !feeds(found, dataKey),
  );
  if (hasLostRow || found.length > 0) return !hasLostRow;
  if (changed.length === 0) return false;
  // Someone who was there at the rebuild should be in the archive: the row's former key may have been edited since.
  const cameLater = ({ firstLoad }: Instance) => Boolean(firstLoad && from.firstLoad && firstLoad > from.firstLoad);
  return to.age < from.age || here.instances.every(cameLater);
}
