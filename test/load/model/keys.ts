// Which instance a row is about: rules 1 and 11, and the bars that erasures leave.
import { endOf, isGone } from "./ends.ts";
import { give, keyAt, keyOf, named, passIdentifiers } from "./identifiers.ts";
import { distinct, matching, without } from "./lists.ts";
import { endsOnlyLinks, entityOf, isWatermarked, RELATIONSHIPS } from "./mapping.ts";

/** Rule 1. A table with identifiers gives a row several names, and any other table gives it one. */
export function withNames(run, table, read) {
  const rows = read.map((source) => {
    const row = {
      ...source,
      table: table.name,
      entity: entityOf(table),
      time: table.clock ? source[table.clock] : run.at,
    };
    row.end = endOf(table, row);
    row.isGone = isGone({ time: row.time, value: row.end });
    const parts = (table.key ?? ["id"]).map((column) => source[column]);
    if (table.identifiers) return { ...row, first: parts[0], names: parts.filter((part) => part !== undefined) };
    const key = parts.length > 1 ? parts.map((part) => part?.replace(/[\\|]/g, "\\$&")).join("|") : parts[0];
    return { ...row, first: key, names: parts.includes(undefined) ? [] : [key] };
  });
  if (rows.some(({ names, isUnread }) => names.length === 0 && !isUnread)) run.broken.add("null key");
  return rows.filter(({ names }) => names.length > 0);
}

/** Takes the rows of all tables, and gives those that are to be loaded, with their keys and targets. */
export function withKeys(run, all) {
  const rows = all.filter(({ isUnread }) => !isUnread);
  const hasBar = ({ entity, names }) => names.some((name) => named(run.state.bars, entity, name));
  const freed = passIdentifiers(run, rows.filter(hasBar), all);
  const unbarred = skipErased(run, rows);
  const started = [...freed, ...passIdentifiers(run, unbarred, all)];
  const kept = unbarred.map((row) => ({
    ...row,
    names: namesThatCount(run.state, row, rows),
    hasOneName: row.names.length === 1,
  }));
  const keyed = run.tables.flatMap(({ name }) => resolve(run, matching(kept, { table: name }), started));
  const placed = (row) => {
    const key = row.hasOneName ? keyAt(run.state, row.entity, row.names[0], row.time) : row.key;
    const { merges } = named(run.state.aliases, row.entity, row.names[0]) ?? {};
    return { ...row, key, merges, ...targetsOf(run.state, row) };
  };
  const read = keyed.map(placed);
  // No feed reads these, but they can win a tie between merged instances.
  const hidden = without(all, rows).map((row) =>
    placed({ ...row, key: keyOf(run.state.aliases, row.entity, row.names[0]), hasOneName: row.names.length === 1 }),
  );
  return [...read, ...hidden.filter(({ table, key }) => matching(read, { table, key }).length > 0)];
}

/** Rule 11, for one table. An instance that a passed identifier `started` is as new as those that start here. */
function resolve(run, rows, started) {
  const aliasesOf = ({ entity, names }) =>
    distinct(names).flatMap((name) => named(run.state.aliases, entity, name) ?? []);
  const keysOf = (row) => distinct(aliasesOf(row).map(({ key }) => key));
  const addAliases = (some) => {
    const row = some.find((one) => keysOf(one).length > 0 && aliasesOf(one).length < distinct(one.names).length);
    if (!row) return;
    give(run, "aliases", row, keysOf(row)[0]);
    addAliases(some);
  };
  const startInstances = (some) => {
    const unmatched = some.filter((row) => keysOf(row).length === 0);
    for (const row of unmatched) give(run, "aliases", { ...row, names: [row.names[0]] }, row.names[0]);
    addAliases(rows);
  };
  addAliases(rows.filter(({ entity, first }) => matching(started, { entity, first }).length === 0));
  startInstances(rows.filter(({ first }) => first !== undefined));
  startInstances(rows);
  if (rows.some((row) => keysOf(row).length > 1)) run.broken.add("identifiers");
  return rows.map((row) => ({ ...row, key: keysOf(row)[0] }));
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
    const [table] = matching(run.tables, { name: row.table });
    if (!(row.isBehindMark && isWatermarked(table.strategy)) && !(row.isGone && endsOnlyLinks(table)))
      run.counts[row.table].skipped++;
  }
  if (run.state.bars.length > barred) run.reached.add("alias of an erased instance");
  return skipped.length > 0 ? skipErased(run, without(rows, skipped)) : rows;
}

/** Not the barred ones, nor one that its instance has passed on since the row's time, or has dropped after a release. */
function namesThatCount({ aliases, bars, passes, released }, { entity, table, names, time }, rows) {
  const key = keyOf(aliases, entity, names[0]);
  const wasPassedOn = (name) =>
    matching(passes, { entity, name }).some((pass) => keyOf(aliases, entity, pass.key) === key && time < pass.time);
  const later = matching(rows, { table }).filter((row) => row.names[0] === names[0] && row.time > time);
  const wasDropped = (name) =>
    matching(released, { entity, name, key })[0] && later.some((row) => !row.names.includes(name));
  return names.filter(
    (name, index) => index === 0 || !(named(bars, entity, name) || wasPassedOn(name) || wasDropped(name)),
  );
}

/** Targets resolve through the aliases, and a barred one is NULL. */
function targetsOf(state, row) {
  const erased = Object.keys(RELATIONSHIPS).filter((id) => named(state.bars, RELATIONSHIPS[id], row[id]));
  const targetOf = ([id, entity]) => [
    id,
    erased.includes(id) ? null : (keyAt(state, entity, row[id], row.time) ?? null),
  ];
  return { erased, given: row, ...Object.fromEntries(Object.entries(RELATIONSHIPS).map(targetOf)) };
}
