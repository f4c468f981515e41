// Rule 11: who has an identifier, and when it passes to a new instance.
import { ascending, distinct, matching, same, timesOf, without } from "./lists.ts";

export const named = (list, entity, name) => matching(list, { entity, name })[0];
export const keyOf = (aliases, entity, name) => named(aliases, entity, name)?.key ?? name;

/** Before a name passed on, it is that of the instance which had it then. */
export function keyAt({ aliases, passes }, entity, name, time) {
  const own = matching(passes, { entity, name }).filter(({ key }) => named(aliases, entity, key));
  return named(aliases, entity, name) && time < own.at(-1)?.time
    ? keyOf(aliases, entity, own.find((pass) => time < pass.time).key)
    : keyOf(aliases, entity, name);
}

/** Where the rows of merged instances share an instant, the survivor's count, even from behind a watermark. */
export function withoutLosers(rows, withHidden) {
  const text = (merges = []) => merges.map((at) => at.toFixed(2).padStart(8, "0")).join();
  const rank = ({ merges, targetMerges }) => `${text(merges)} ${text(targetMerges)}`;
  return rows.filter((row) => !matching(withHidden, { time: row.time }).some((other) => rank(other) < rank(row)));
}

/** Adds to the aliases or to the bars those of a row's names that nobody has. */
export function give({ state, at }, list, { entity, table, names }, key) {
  const free = distinct(names).filter((name) => !named([...state.aliases, ...state.bars], entity, name));
  state[list] = [
    ...state[list],
    ...free.map((name) => ({ entity, name, key, table, loadedAt: at, wasGiven: list === "aliases" })),
  ];
}

/** In the order of time, since one load may hold an identifier's whole past. Gives the rows that took one.
 * The rules do not say which comes first if other rows lay claim to the new instance too. Such a run `isUndecided`. */
export function passIdentifiers(run, rows, withUnread) {
  const { state } = run;
  const isNew = ({ entity, first }) => first !== undefined && !named([...state.bars, ...state.aliases], entity, first);
  const isEarliest = (row) =>
    !matching(rows, { table: row.table }).some((other) => other.time < row.time && same(other.names, row.names));
  const candidates = rows.filter((row) => row.names.length > 1 && isNew(row) && isEarliest(row));
  const [passed, started] = [[], []];
  for (const time of ascending(timesOf(candidates))) {
    for (const row of matching(candidates, { time }).filter(isNew)) {
      const taken = without(row.names, [row.first]).flatMap((name) => holderOf(run, row, name, rows) ?? []);
      // This looks at all tables at once, so it cannot tell whose a first identifier is that becomes an alias in this load.
      run.isUndecided ||= taken.some(({ entity, key }) =>
        rows.some(
          (other) => other.table !== row.table && !named(state.aliases, entity, key) && other.names.indexOf(key) > 0,
        ),
      );
      if (taken.length > 0 && taken.every((alias) => isGivenUp(run, alias, row, withUnread))) {
        run.reached.add(taken.some((one) => state.bars.includes(one)) ? "barred alias passed on" : "alias passed on");
        const isRival = ({ first, names }) =>
          first !== row.first && taken.some((one) => state.bars.includes(one) && names.includes(one.name));
        const isOthers = ({ table, first, names }) =>
          taken.some(
            (one) => one.loadedAt === run.at && names.includes(one.name) && (table !== row.table || first === one.name),
          );
        run.isUndecided ||= rows.some((other) => isRival(other) || isOthers(other));
        state.bars = without(state.bars, taken);
        state.aliases = without(state.aliases, taken);
        state.passes = [
          ...state.passes,
          ...taken.map((alias) => ({ ...alias, to: row.first, time, passedAt: run.at })),
        ];
        passed.push(...taken);
      }
      // A second row that wants the same identifier starts an instance too, and so fails the load.
      if (!row.names.some((name) => named(passed, row.entity, name))) continue;
      give(run, "aliases", row, row.first);
      started.push(row);
    }
  }
  const read = withUnread.filter(({ isUnread }) => !isUnread);
  const isTangled = (row) => read.some(({ names }) => names.includes(row.first) && !same(names, row.names));
  run.isUndecided ||= started.some((row) => isTangled(row) && !isPlainLog(row, read));
  return started;
}

/** Whether the new instance's other rows all come later, under its key, and bring no identifier that anyone else has. */
function isPlainLog({ table, first, time, names }, rows) {
  const [own, others] = [true, false].map((isOwn) => rows.filter((row) => row.names.includes(first) === isOwn));
  const further = without(
    own.flatMap((row) => row.names),
    names,
  );
  return (
    own.every((row) => row.table === table && row.first === first && row.time >= time) &&
    !others.some((row) => row.names.some((name) => further.includes(name)))
  );
}

/** Nobody may have the identifier yet, but for another instance's earlier row in this load. */
function holderOf({ state, at, tables }, { entity, table, first, time }, name, rows) {
  const place = (one) => tables.findIndex((other) => other.name === one);
  const having = matching(rows, { entity }).filter(
    (row) => row.first !== undefined && row.first !== first && row.names.includes(name),
  );
  const before = having.filter((row) => (row.table === table ? row.time < time : place(row.table) < place(table)));
  const [earliest] = before.sort((a, b) => place(a.table) - place(b.table) || a.time - b.time);
  const unstored = earliest && {
    entity,
    name,
    key: keyOf(state.aliases, entity, earliest.first),
    table: earliest.table,
    loadedAt: at,
  };
  return named([...state.bars, ...state.aliases], entity, name) ?? unstored;
}

function isGivenUp({ state, tables }, alias, newRow, rows) {
  if (alias.name === alias.key) return false;
  if (state.bars.includes(alias))
    return isBarGivenUp(
      state.bars,
      alias,
      rows.filter(({ isUnread }) => !isUnread),
    );
  if (matching(tables, { name: alias.table }).length === 0) return false;
  const own = matching(rowsOfHolder(state.aliases, alias, rows), { table: alias.table });
  if (own.length === 0) return wasSucceeded(state.aliases, alias);
  const having = own.filter(({ names }) => names.includes(alias.name));
  const later = without(own, having).filter(({ time }) => having.every((row) => time > row.time));
  return later.length > 0 && (having.length === 0 || newRow.time >= Math.min(...timesOf(later)));
}

function isBarGivenUp(bars, bar, rows) {
  const erased = matching(rows, { entity: bar.entity }).filter(({ names }) => named(bars, bar.entity, names[0]));
  if (erased.some(({ names }) => names.includes(bar.name))) return false;
  return rowsOfHolder(bars, bar, rows).length > 0 || wasSucceeded(matching(bars, { wasGiven: true }), bar);
}

function rowsOfHolder(list, { entity, key, name }, rows) {
  return matching(rows, { entity }).filter(({ names }) => keyOf(list, entity, names[0]) === key || names[0] === name);
}

function wasSucceeded(list, { entity, key, table, loadedAt, merges }) {
  return matching(list, { entity, key, table, merges: undefined }).some(
    (other) => other.loadedAt > (merges?.[0] ?? loadedAt),
  );
}
