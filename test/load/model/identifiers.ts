// Rule 11: who has an identifier, and when it passes to a new instance.
import { distinct, matching, timesOf, without } from "./lists.ts";

export const named = (list, entity, name) => matching(list, { entity, name })[0];
export const keyOf = (aliases, entity, name) => named(aliases, entity, name)?.key ?? name;

/** Before a name passed on, it is that of the instance which had it then, unless the row's other `names` say otherwise. */
export function keyAt({ aliases, passes }, entity, name, time, names = []) {
  const own = matching(passes, { entity, name }).filter(({ key }) => named(aliases, entity, key));
  const others = without(names, [name]).flatMap((other) => named(aliases, entity, other)?.key ?? []);
  const formers = own.filter((pass) => time < pass.time).map(({ key }) => keyOf(aliases, entity, key));
  const former = formers.find((key) => others.length === 0 || others.includes(key));
  return (named(aliases, entity, name) && time < own.at(-1)?.time && former) || keyOf(aliases, entity, name);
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

/** The instances that a row's names name at its time. */
function keysOf(state, { entity, names, last }) {
  const known = names.filter((name) => named(state.aliases, entity, name));
  return distinct(known.map((name) => keyAt(state, entity, name, last, names)));
}

/** Rows with the same identifiers count as one, from the `time` of the earliest to that of the `last`. */
export function byNames(rows) {
  const idOf = ({ first, names }) => JSON.stringify([first, names]);
  return distinct(rows.map(idOf)).map((id) => {
    const alike = rows.filter((row) => idOf(row) === id);
    return { ...alike[0], time: Math.min(...timesOf(alike)), last: Math.max(...timesOf(alike)) };
  });
}

export function requireOneInstance({ state, broken }, rows) {
  if (rows.some((row) => keysOf(state, row).length > 1)) broken.add("identifiers");
}

/** Takes the steps of rule 11 for one table's `rows`. `all` are those of every table, from behind a watermark too. */
export function resolve(run, rows, all) {
  const { state } = run;
  const aliasesOf = ({ entity, names }) => distinct(names).flatMap((name) => named(state.aliases, entity, name) ?? []);
  const hasNewName = (row) => aliasesOf(row).length < distinct(row.names).length;
  const isNew = ({ entity, first }) => first !== undefined && !named(state.aliases, entity, first);
  const waited = [];
  for (let left = rows.filter(hasNewName); left.length > 0; left = left.filter(hasNewName)) {
    const matched = left.filter((row) => aliasesOf(row).length > 0);
    const taking = matched.filter((row) => isNew(row) && aliasesOf(row).every((one) => isGivenUp(run, one, row, all)));
    if (taking.length > 0) waited.push(...takeOver(run, taking, distinct(taking.flatMap(aliasesOf))));
    else if (matched.length > 0) join(run, matched);
    else waited.push(...start(run, left.some(isNew) ? left.filter(isNew) : left));
  }
  if (waited.some(({ entity, first }) => keyOf(state.aliases, entity, first) !== first)) run.broken.add("identifiers");
  requireOneInstance(run, rows);
}

function join(run, rows) {
  const { aliases } = run.state;
  for (const [row, key] of rows.map((one) => [one, keysOf(run.state, one)[0]])) {
    give(run, "aliases", row, key);
    const added = row.names.filter((name) => !named(aliases, row.entity, name));
    if (added.some((name) => keyOf(run.state.aliases, row.entity, name) !== key)) run.broken.add("identifiers");
  }
}

/** Gives the rows that wait, because another new instance had one of their identifiers earlier. */
function start(run, rows) {
  const since = (first, name) =>
    Math.min(...timesOf(matching(rows, { first }).filter(({ names }) => names.slice(1).includes(name))));
  const isLater = ({ first, names }) =>
    names.slice(1).some((name) => rows.some((other) => since(other.first, name) < since(first, name)));
  const waiting = rows.filter(({ first }) => matching(rows, { first }).some(isLater));
  if (waiting.length === rows.length) run.broken.add("identifiers");
  const starting = waiting.length < rows.length ? without(rows, waiting) : rows;
  for (const row of starting) give(run, "aliases", { ...row, names: [row.names[0]] }, row.names[0]);
  for (const row of starting) give(run, "aliases", row, row.names[0]);
  return waiting;
}

function takeOver(run, rows, taken) {
  const { state, at } = run;
  state.aliases = without(state.aliases, taken);
  const waiting = start(run, rows);
  const passes = taken.map((alias) => {
    const to = keyOf(state.aliases, alias.entity, alias.name);
    const having = matching(rows, { first: to }).filter(({ names }) => names.includes(alias.name));
    return { ...alias, to, time: Math.min(...timesOf(having)), passedAt: at };
  });
  state.passes = [...state.passes, ...passes];
  run.reached.add("alias passed on");
  return waiting;
}

function isGivenUp({ state, tables }, alias, newRow, rows) {
  if (alias.name === alias.key || matching(tables, { name: alias.table }).length === 0) return false;
  const dated = matching(rows, { table: alias.table }).filter(({ time }) => time !== undefined);
  const own = rowsOfHolder(state.aliases, alias, dated);
  if (own.length === 0) return wasSucceeded(state.aliases, alias);
  const having = own.filter(({ names }) => names.includes(alias.name));
  const later = without(own, having).filter(({ time }) => having.every((row) => time > row.time));
  return later.length > 0 && (having.length === 0 || newRow.time >= Math.min(...timesOf(later)));
}

/** The barred aliases that erased instances have given up, and that a row with a new first identifier has. */
export function passingBars({ aliases, bars }, rows) {
  const isBarred = ({ entity, names }) => named(bars, entity, names[0]);
  const isNew = ({ entity, first }) => first !== undefined && !named(aliases, entity, first);
  return bars.filter((bar) => {
    const having = matching(rows, { entity: bar.entity }).filter(({ names }) => names.includes(bar.name));
    if (bar.name === bar.key || having.some(isBarred) || !having.some(isNew)) return false;
    return rowsOfHolder(bars, bar, rows).length > 0 || wasSucceeded(matching(bars, { wasGiven: true }), bar);
  });
}

function rowsOfHolder(list, { entity, key }, rows) {
  return matching(rows, { entity }).filter(({ names }) => keyOf(list, entity, names[0]) === key);
}

function wasSucceeded(list, { entity, key, table, loadedAt, merges = [], returnedAt = 0 }) {
  return matching(list, { entity, key, table, merges: undefined, returnedAt: undefined }).some(
    (other) => other.loadedAt > Math.max(loadedAt, returnedAt, ...merges),
  );
}
