// `dmdl retract`, as docs/repairs.md has it.
import { named } from "./identifiers.ts";
import { matching, without } from "./lists.ts";
import { forgetMarks } from "./repairs.ts";

/** `loads` are their times. The model does not say what becomes of links that a load withdrew or turned into rows. */
export function retract(run, { retract: entity, loads, keys }) {
  const { state } = run;
  const chosen = keys?.map((name) => named(state.aliases, entity, name)?.key);
  if (chosen?.includes(undefined)) return run.broken.add("unknown key");
  const instances = matching(state.instances, { entity }).filter(({ key }) => chosen?.includes(key) ?? true);
  const isTouched = ({ observations, links }) =>
    observations.length > 0 || links.some((link) => link.observations.some(({ loadedAt }) => loads.includes(loadedAt)));
  const had = instances.filter(isTouched).map(({ key }) => key);
  for (const instance of instances) {
    const retracted = [...instance.retracted, ...loads];
    const isRetracted = (at) => retracted.includes(at);
    run.isUndecided ||= instance.hasRewrittenLinks;
    Object.assign(instance, standing(run, instance, isRetracted), {
      retracted,
      links: instance.links.map((link) => ({ ...link, ...standing(run, link, isRetracted) })),
      periods: standingPeriods(run, instance.periods, isRetracted),
    });
  }
  retractAliases(run, entity, instances, loads, had);
  forgetMarks(run, entity);
  run.reached.add("retraction");
}

function standing(run, { observations, closings, replaced }, isRetracted) {
  const kept = (items) => items.filter(({ loadedAt }) => !isRetracted(loadedAt));
  const there = (items, { table, clock, subject, time }) => matching(items, { table, clock, subject, time });
  const lastOf = (items) => items.toSorted((a, b) => a.replacedAt - b.replacedAt).at(-1);
  const back = kept(replaced).filter(
    (old) =>
      isRetracted(old.replacedAt) &&
      isRetracted(lastOf(there(replaced, old)).replacedAt) &&
      lastOf(there(kept(replaced), old)) === old &&
      there(kept(observations), old).length === 0,
  );
  if (back.length > 0) run.reached.add("observation that holds again");
  const unreturned = (closing) => (isRetracted(closing.returnedAt) ? { ...closing, returnedAt: undefined } : closing);
  return {
    observations: [...kept(observations), ...back],
    closings: kept(closings).map(unreturned),
    replaced: without(replaced, back),
  };
}

/** A link whose end is retracted goes on until the next load that changed its key's links. */
function standingPeriods({ state, reached }, periods, isRetracted) {
  const kept = periods.filter(({ loadedAt }) => !isRetracted(loadedAt));
  return kept.map((period) => {
    const { table, subject, target, start, endedAt } = period;
    const origins = matching(state.origins, { subject, historyOf: undefined, retiredAt: undefined });
    const isTakenOver = origins.length > 0 && matching(origins, { table, kept: "periods" }).length === 0;
    if (!isRetracted(endedAt) || isTakenOver) return period;
    reached.add("link that goes on");
    const own = matching(periods, { table, subject });
    const next = Math.min(
      ...own.flatMap((one) => [one.loadedAt, one.endedAt]).filter((at) => at > endedAt && !isRetracted(at)),
    );
    const started = matching(own, { loadedAt: next });
    const [again] = matching(started, { target });
    if (again)
      return standingPeriods(
        { state, reached },
        [...without(periods, [period]), { ...period, end: again.end, endedAt: again.endedAt }],
        isRetracted,
      ).at(-1);
    const end = Math.max(start, started.length > 0 ? Math.min(...started.map((one) => one.start)) : next);
    return { ...period, end, endedAt: next === Infinity ? undefined : next };
  });
}

/** `had` are the keys of those that had rows to lose. */
function retractAliases({ state }, entity, instances, loads, had) {
  const isEmptied = (key) =>
    had.includes(key) &&
    matching(instances, { key }).some(({ observations, closings }) => observations.length + closings.length === 0);
  const lost = matching(state.aliases, { entity }).filter(({ name, key, loadedAt, wasKey }) => {
    return isEmptied(key) || (matching(instances, { key })[0] && loads.includes(loadedAt) && name !== key && !wasKey);
  });
  // An alias that has passed on is lost too, so it no longer returns to the instance that a retracted load gave it to.
  state.passes = state.passes.map((pass) =>
    pass.entity === entity && matching(instances, { key: pass.key })[0] && loads.includes(pass.loadedAt)
      ? { ...pass, isRetracted: true }
      : pass,
  );
  const undone = matching(state.passes, { entity }).filter(
    ({ name, passedAt }) => loads.includes(passedAt) && matching(lost, { name })[0],
  );
  const regained = undone.filter(
    ({ key, isRetracted }) => named(state.aliases, entity, key) && !isEmptied(key) && !isRetracted,
  );
  state.aliases = [...without(state.aliases, lost), ...regained];
  state.orphans = [...lost.filter(({ key }) => isEmptied(key)), ...state.orphans];
  state.released = state.released.filter((one) => !(one.entity === entity && isEmptied(one.key)));
  state.passes = without(state.passes, undone);
}
