// `dmdl identity merge` and `release`, as docs/repairs.md has them.
import { named } from "./identifiers.ts";
import { latest, matching, without } from "./lists.ts";
import { closes, RELATIONSHIPS } from "./mapping.ts";
import { setOf } from "./observations.ts";
import { forgetMarks } from "./repairs.ts";

export function merge(run, { merge: entity, ...names }) {
  const { state, at } = run;
  const [key, into] = [names.key, names.into].map((name) => named(state.aliases, entity, name)?.key);
  if (!key || !into) return run.broken.add("unknown key");
  if (key === into) return run.broken.add("one instance");
  const moved = matching(state.aliases, { entity, key });
  const movedAlias = (alias) => ({
    ...alias,
    key: into,
    wasKey: alias.wasKey || alias.name === key,
    merges: [at, ...(alias.merges ?? [])],
  });
  const rekeyed = (items, field) =>
    items.map((one) => (one.entity === entity && one[field] === key ? { ...one, [field]: into } : one));
  state.aliases = [...without(state.aliases, moved), ...moved.map(movedAlias)];
  state.passes = rekeyed(rekeyed(state.passes, "key"), "to");
  state.released = rekeyed(state.released, "key");

  const [[first], [survivor]] = [key, into].map((one) => matching(state.instances, { entity, key: one }));
  state.instances = without(state.instances, [first]);
  Object.assign(survivor, joined(state, survivor, first), {
    periods: [...survivor.periods, ...first.periods],
    links: joinedLinks(state, survivor.links, first.links),
    withdrawn: [...first.withdrawn, ...survivor.withdrawn],
  });
  const isMoved = (subject, name) => RELATIONSHIPS[subject] === entity && matching(moved, { name }).length > 0;
  for (const instance of state.instances) retarget(state, instance, isMoved, into);
  forgetMarks(run, entity);
  run.reached.add("merge");
}

/** The rows and closings of two keys, or of two links, as one's. */
function joined(state, survivor, other) {
  const rowsOf = (one, { table, clock, subject }) =>
    matching(one.observations, subject ? { table, clock, subject } : { table });
  const had = (one, at) =>
    latest(rowsOf(one, at), at.time)?.time >=
    (latest(matching(one.closings, { table: at.table }), at.time)?.time ?? -Infinity);
  const next = (items, { time }) => Math.min(...items.map((one) => one.time).filter((later) => later >= time));
  const loses = (row) => {
    const [nextRow, nextClosing] = [rowsOf(survivor, row), matching(survivor.closings, { table: row.table })].map(
      (items) => next(items, row),
    );
    const stays = nextRow < nextClosing || (nextClosing === Infinity && closes(state.tables[row.table]));
    return nextRow === row.time || (survivor.key && row.clock.startsWith("load") && had(survivor, row) && stays);
  };
  return {
    observations: [...survivor.observations, ...other.observations.filter((row) => !loses(row))],
    closings: [
      ...survivor.closings.filter((one) => !had(other, one)),
      ...other.closings.filter((one) => !had(survivor, one)),
    ],
    replaced: [...other.replaced, ...survivor.replaced],
  };
}

function joinedLinks(state, staying, moved) {
  const links = [...staying];
  for (const link of moved) {
    const [old] = matching(links, { table: link.table, subject: link.subject, target: link.target });
    if (old) links[links.indexOf(old)] = { ...old, ...joined(state, old, link) };
    else links.push(link);
  }
  return links;
}

function retarget(state, instance, isMoved, into) {
  const inSet = (one) =>
    one.subject in RELATIONSHIPS
      ? { ...one, value: setOf(one.value.map((name) => (isMoved(one.subject, name) ? into : name))) }
      : one;
  const links = instance.links.filter(({ subject, target }) => isMoved(subject, target));
  instance.observations = instance.observations.map(inSet);
  instance.replaced = instance.replaced.map(inSet);
  for (const part of ["periods", "withdrawn"])
    instance[part] = instance[part].map((one) => (isMoved(one.subject, one.target) ? { ...one, target: into } : one));
  instance.links = joinedLinks(
    state,
    without(instance.links, links),
    links.map((link) => ({ ...link, target: into })),
  );
}

export function release(run, { release: entity, key: name }) {
  const { state } = run;
  const alias = named(state.aliases, entity, name);
  if (!alias) return run.broken.add("unknown key");
  if (alias.key === name) return run.broken.add("release of a key");
  state.aliases = without(state.aliases, [alias]);
  state.released = [...state.released, alias];
  forgetMarks(run, entity);
  run.reached.add("release");
}
