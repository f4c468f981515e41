// `dmdl retract`, as docs/repairs.md has it.
import { named } from "./identifiers.ts";
import { NO_ROWS } from "./link-rows.ts";
import { latest, matching, without } from "./lists.ts";
import { feedsOf, ROW } from "./mapping.ts";
import { forgetMarks, hasRows } from "./repairs.ts";

/** Each stored thing notes the loads that were retracted while its instance had it, so a merge keeps them apart. */
const isRetracted = (item, at) => item.retracted?.includes(at) ?? false;
const kept = (items) => items.filter((item) => !isRetracted(item, item.loadedAt));

/** `loads` are their times. */
export function retract(run, { retract: entity, loads, keys }) {
  const { state } = run;
  const chosen = keys?.map((name) => named(state.aliases, entity, name)?.key);
  if (chosen?.includes(undefined)) return run.broken.add("unknown key");
  const instances = matching(state.instances, { entity }).filter(({ key }) => chosen?.includes(key) ?? true);
  const isTouched = (one) =>
    one.observations.length + one.closings.length > 0 || loads.includes(one.restatedAt) || changesLinks(one, loads);
  const had = instances.filter(isTouched).map(({ key }) => key);
  const noted = (items) => items.map((item) => ({ ...item, retracted: [...(item.retracted ?? []), ...loads] }));
  const withNotes = (one) => ({
    ...one,
    ...Object.fromEntries(Object.keys(NO_ROWS).map((part) => [part, noted(one[part])])),
  });
  for (const instance of instances) {
    const [links, periods, withdrawn] = [
      instance.links.map(withNotes),
      noted(instance.periods),
      noted(instance.withdrawn),
    ];
    const asPeriods = (part) =>
      links.flatMap(({ subject, target, [part]: rows }) => rows.map((row) => placed({ ...row, subject, target })));
    const [rows, corrected] = [asPeriods("observations"), asPeriods("replaced")];
    const back = holdingAgain([...periods, ...rows], [...withdrawn, ...corrected], PERIOD).filter((one) =>
      withdrawn.includes(one),
    );
    if (back.length > 0) run.reached.add("withdrawn link that holds again");
    run.isUndecided ||= losesSpan(state, noted(instance.observations));
    Object.assign(instance, standing(run, withNotes(instance)), {
      hasHadRows: hasRows(instance) || keys !== undefined || changesLinks(instance, loads),
      links: links.map((link) => ({ ...link, ...standing(run, link) })),
      periods: standingPeriods(run, [...periods, ...back]),
      withdrawn: without(withdrawn, back),
    });
  }
  retractAliases(run, entity, instances, loads, had);
  forgetMarks(run, entity);
  run.reached.add("retraction");
}

const [INSTANT, PERIOD] = [
  ["table", "clock", "subject", "time"],
  ["table", "subject", "target", "start"],
];
const placed = (row) => ({ ...row, start: row.time });

function changesLinks({ links }, loads) {
  return links.some(({ observations }) => observations.some(({ loadedAt }) => loads.includes(loadedAt)));
}

/** A table that maps only its keys need not have stored a row that lay between two others. */
function losesSpan({ tables }, observations) {
  return matching(kept(observations), { subject: ROW }).some(({ table, time, loadedAt }) => {
    const before = matching(observations, { table, subject: ROW }).filter((one) => one.loadedAt < loadedAt);
    const isBetween = before.some((one) => one.time < time) && before.some((one) => one.time > time);
    const [{ subjects, strategy }] = feedsOf(tables[table]);
    const keepsRank = tables[table].tieBreaker && strategy !== "FULL";
    return subjects.length === 1 && !keepsRank && isBetween && !latest(kept(before), time);
  });
}

/** Of the `replaced` things at each place, the last that is not retracted, if no load that stands has had the last word. */
function holdingAgain(standing, replaced, place) {
  const there = (items, old) => items.filter((one) => place.every((field) => one[field] === old[field]));
  const lastOf = (items) => items.toSorted((a, b) => a.replacedAt - b.replacedAt || a.end - b.end || 0).at(-1);
  const isUndone = (old) => isRetracted(old, old.replacedAt);
  return kept(replaced).filter(
    (old) =>
      isUndone(old) &&
      isUndone(lastOf(there(replaced, old))) &&
      lastOf(there(kept(replaced), old)) === old &&
      there(kept(standing), old).length === 0,
  );
}

function standing(run, { observations, closings, replaced }) {
  const back = holdingAgain(observations, replaced, INSTANT);
  if (back.length > 0) run.reached.add("observation that holds again");
  const unreturned = (one) => (isRetracted(one, one.returnedAt) ? { ...one, returnedAt: undefined } : one);
  return {
    observations: [...kept(observations), ...matching(back, { isLoss: undefined })],
    closings: [...kept(closings).map(unreturned), ...matching(back, { isLoss: true })],
    replaced: without(replaced, back),
  };
}

/** A link whose end is retracted goes on until the next load that changed its key's links. */
function standingPeriods({ state, reached }, periods) {
  return kept(periods).map((period) => {
    const { table, subject, target, start, endedAt } = period;
    const origins = matching(state.origins, { subject, historyOf: undefined, retiredAt: undefined });
    const isTakenOver = origins.length > 0 && !matching(origins, { table }).some((one) => one.kept !== "sets");
    if (!isRetracted(period, endedAt) || isTakenOver) return period;
    reached.add("link that goes on");
    const own = matching(periods, { table, subject });
    const next = Math.min(
      ...own.flatMap((one) => [one.loadedAt, one.endedAt].filter((at) => at > endedAt && !isRetracted(one, at))),
    );
    const started = matching(own, { loadedAt: next });
    const [again] = matching(started, { target });
    if (again)
      return standingPeriods({ state, reached }, [
        ...without(periods, [period]),
        { ...period, end: again.end, endedAt: again.endedAt },
      ]).at(-1);
    const end = Math.max(start, started.length > 0 ? Math.min(...started.map((one) => one.start)) : next);
    return { ...period, end, endedAt: next === Infinity ? undefined : next };
  });
}

/** `had` are the keys of those that had rows to lose. */
function retractAliases({ state, at }, entity, instances, loads, had) {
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
  state.aliases = [...without(state.aliases, lost), ...regained.map((alias) => ({ ...alias, returnedAt: at }))];
  state.orphans = [...lost.filter(({ key }) => isEmptied(key)), ...state.orphans];
  state.released = state.released.filter((one) => !(one.entity === entity && isEmptied(one.key)));
  state.passes = without(state.passes, undone);
}
