// Which instance a row is about: rules 1 and 11, and the bars that erasures leave.
import { distinct, matching, timesOf, without } from "./lists.ts";
import { entityOf, RELATIONSHIPS } from "./mapping.ts";

const named = (list, entity, name) => matching(list, { entity, name })[0];

/** Rule 1. A table with identifiers gives a row several names, and any other table gives it one. */
export function withNames(run, table, read) {
  const rows = read.map((source) => {
    const row = {
      ...source,
      table: table.name,
      entity: entityOf(table),
      time: table.clock ? source[table.clock] : run.at,
    };
    const parts = (table.key ?? ["id"]).map((column) => source[column]);
    if (table.identifiers) return { ...row, first: parts[0], names: parts.filter((part) => part !== undefined) };
    const key = parts.length > 1 ? parts.map((part) => part?.replace(/[\\|]/g, "\\$&")).join("|") : parts[0];
    return { ...row, first: key, names: parts.includes(undefined) ? [] : [key] };
  });
  if (rows.some(({ names }) => names.length === 0)) run.broken.add("null key");
  return rows.filter(({ names }) => names.length > 0);
}

/** Takes the rows of all tables, and gives those that are to be loaded, with their keys and targets. */
export function withKeys(run, rows) {
  const claims = rows.map((row) => [row, identifiersGivenUp(run, row, rows)]);
  for (const [row, taken] of claims) if (taken.length > 0) passIdentifiers(run, row, taken);
  const kept = skipErased(run, rows).map((row) => ({ ...row, names: namesThatCount(run.state, row) }));
  const keyed = run.tables.flatMap(({ name }) => resolve(run, matching(kept, { table: name })));
  return keyed.map((row) => ({ ...row, ...targetsOf(run.state, row) }));
}

/** Rule 11, for one table. */
function resolve(run, rows) {
  const aliasesOf = ({ entity, names }) =>
    distinct(names).flatMap((name) => named(run.state.aliases, entity, name) ?? []);
  const keysOf = (row) => distinct(aliasesOf(row).map(({ key }) => key));
  const addAliases = () => {
    const row = rows.find((one) => keysOf(one).length > 0 && aliasesOf(one).length < distinct(one.names).length);
    if (!row) return;
    give(run, "aliases", row, keysOf(row)[0]);
    addAliases();
  };
  const startInstances = (some) => {
    const unmatched = some.filter((row) => keysOf(row).length === 0);
    for (const row of unmatched) give(run, "aliases", { ...row, names: [row.names[0]] }, row.names[0]);
    addAliases();
  };
  addAliases();
  startInstances(rows.filter(({ first }) => first !== undefined));
  startInstances(rows);
  if (rows.some((row) => keysOf(row).length > 1)) run.broken.add("identifiers");
  return rows.map((row) => ({ ...row, key: keysOf(row)[0] }));
}

/** Adds to the aliases or to the bars those of a row's names that nobody has. */
function give({ state, at }, list, { entity, table, names }, key) {
  const free = distinct(names).filter((name) => !named([...state.aliases, ...state.bars], entity, name));
  state[list] = [...state[list], ...free.map((name) => ({ entity, name, key, table, loadedAt: at }))];
}

/** What a row with a new first identifier takes over: its others that have an owner, if all were given up. */
function identifiersGivenUp(run, row, rows) {
  const { aliases, bars } = run.state;
  const ownerOf = (name) => named([...bars, ...aliases], row.entity, name);
  if (row.first === undefined || ownerOf(row.first)) return [];
  const taken = row.names.flatMap((name) => ownerOf(name) ?? []);
  const passes = (alias) => (bars.includes(alias) ? isBarGivenUp(bars, alias, rows) : isGivenUp(run, alias, row, rows));
  return taken.every((alias) => alias.name !== alias.key && passes(alias)) ? taken : [];
}

function passIdentifiers(run, row, taken) {
  const { state } = run;
  run.reached.add(taken.some((alias) => state.bars.includes(alias)) ? "barred alias passed on" : "alias passed on");
  state.bars = without(state.bars, taken);
  state.aliases = without(state.aliases, taken);
  state.passes = [...state.passes, ...taken.map(({ entity, name, key }) => ({ entity, name, key, time: row.time }))];
  give(run, "aliases", row, row.first);
}

function isGivenUp({ state, tables }, alias, newRow, rows) {
  if (matching(tables, { name: alias.table }).length === 0) return false;
  const own = matching(rowsOfOwner(state.aliases, alias, rows), { table: alias.table });
  if (own.length === 0) return wasSucceeded(state.aliases, alias);
  const having = own.filter(({ names }) => names.includes(alias.name));
  const later = without(own, having).filter(({ time }) => having.every((row) => time > row.time));
  return later.length > 0 && (having.length === 0 || newRow.time >= Math.min(...timesOf(later)));
}

function isBarGivenUp(bars, bar, rows) {
  const erased = matching(rows, { entity: bar.entity }).filter(({ first }) => named(bars, bar.entity, first));
  if (erased.some(({ names }) => names.includes(bar.name))) return false;
  return rowsOfOwner(bars, bar, rows).length > 0 || wasSucceeded(bars, bar);
}

function rowsOfOwner(list, { entity, key }, rows) {
  return matching(rows, { entity }).filter(({ first }) => named(list, entity, first)?.key === key);
}

function wasSucceeded(list, { entity, key, table, loadedAt }) {
  return matching(list, { entity, key, table }).some((other) => other.loadedAt > loadedAt);
}

/** A skipped row bars its other names, which may skip further rows. */
function skipErased(run, rows) {
  const barOf = ({ entity, names }) => {
    const candidates = named(run.state.aliases, entity, names[0]) ? [names[0]] : names;
    return candidates.flatMap((name) => named(run.state.bars, entity, name) ?? [])[0];
  };
  const [skipped, barred] = [rows.filter(barOf), run.state.bars.length];
  for (const row of skipped) {
    give(run, "bars", row, barOf(row).key);
    run.counts[row.table].skipped++;
  }
  if (run.state.bars.length > barred) run.reached.add("alias of an erased instance");
  return skipped.length > 0 ? skipErased(run, without(rows, skipped)) : rows;
}

/** Not the barred ones, nor one that the row's instance has passed on since the row's time. */
function namesThatCount({ aliases, bars, passes }, { entity, names, time }) {
  const key = named(aliases, entity, names[0])?.key;
  const wasPassedOn = (name) => matching(passes, { entity, name, key }).some((pass) => time < pass.time);
  return names.filter((name, index) => index === 0 || !(named(bars, entity, name) || wasPassedOn(name)));
}

/** Targets resolve through the aliases, and a barred one is NULL. */
function targetsOf({ aliases, bars }, row) {
  const keyOf = (entity, name) =>
    named(bars, entity, name) ? null : (named(aliases, entity, name)?.key ?? name ?? null);
  return Object.fromEntries(Object.entries(RELATIONSHIPS).map(([id, entity]) => [id, keyOf(entity, row[id])]));
}
