// Which instance a row is about: rules 1 and 11, and the bars that erasures leave.
import { endOf, isGone } from "./ends.ts";
import { byNames, give, keyAt, keyOf, named, passingBars, requireOneInstance, resolve } from "./identifiers.ts";
import { matching, without } from "./lists.ts";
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
  const { state } = run;
  const rows = all.filter(({ isUnread }) => !isUnread);
  const kept = skipErased(run, rows);
  const resolved = run.tables.flatMap(({ name }) => {
    const own = matching(kept, { table: name }).map((row) => ({
      ...row,
      names: namesThatCount(state, row, rows),
      time: row.time ?? run.at,
    }));
    resolve(run, byNames(own), all);
    return byNames(own);
  });
  // An alias that has passed on may have left a row of an earlier table with two instances.
  requireOneInstance(run, resolved);
  const placed = (row) => {
    const key = keyAt(state, row.entity, row.names[0], row.time, row.names);
    const { merges } = named(state.aliases, row.entity, row.names[0]) ?? {};
    return { ...row, key, merges, ...targetsOf(state, row) };
  };
  const read = kept.map(placed);
  // No feed reads these, but they can win a tie between merged instances.
  const hidden = without(all, rows).map(placed);
  return [...read, ...hidden.filter(({ table, key }) => matching(read, { table, key }).length > 0)];
}

/** A skipped row bars its other names, which may skip further rows. Only then does a barred alias pass on. */
function skipErased(run, rows) {
  const { state } = run;
  const [bars, passing] = [state.bars, passingBars(state, rows)];
  const barOf = ({ entity, names }) => {
    const candidates = named(state.aliases, entity, names[0]) ? [names[0]] : names;
    return candidates.flatMap((name) => named(without(bars, passing), entity, name) ?? [])[0];
  };
  const skipped = rows.filter(barOf);
  for (const row of skipped) give(run, "bars", row, barOf(row).key);
  if (state.bars.length > bars.length) {
    run.reached.add("alias of an erased instance");
    return skipErased(run, rows);
  }
  state.bars = without(bars, passing);
  if (passing.length > 0) run.reached.add("barred alias passed on");
  for (const row of skipped) {
    const [table] = matching(run.tables, { name: row.table });
    if (!(row.isBehindMark && isWatermarked(table.strategy)) && !(row.isGone && endsOnlyLinks(table)))
      run.counts[row.table].skipped++;
  }
  return without(rows, skipped);
}

/** Not the barred ones, nor one that its instance has dropped after a release. */
function namesThatCount({ aliases, bars, released }, { entity, table, names, time }, rows) {
  const key = keyOf(aliases, entity, names[0]);
  const later = matching(rows, { table }).filter((row) => row.names[0] === names[0] && row.time > time);
  const wasDropped = (name) =>
    matching(released, { entity, name, key })[0] && later.some((row) => !row.names.includes(name));
  return names.filter((name, index) => index === 0 || !(named(bars, entity, name) || wasDropped(name)));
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
