// Puts a mistake and its repair into a generated sequence, among its loads, mapping changes, undos, erasures and other
// repairs. Each kind gives the `wrong` sequence, in which the step at `mendedAt` starts the repair, and the `right` one.
// It gives nothing where the mistake cannot be made.
import { distinct, matching, without } from "../model/lists.ts";
import { entityOf, hasEnds, RELATIONSHIPS, sourceOf } from "../model/mapping.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { isListedOnce, valid } from "./projects.ts";

/** The moments just after a load and its repairs, of which no later undo takes anything back. */
function momentsOf({ project, steps }) {
  const model = new ModelWarehouse(project);
  const after = steps.map((step, index) => {
    model.take(step);
    const { project, loads } = model;
    return { index: index + 1, project, last: loads.at(-1), load: loads.findLast(({ rows }) => rows) };
  });
  return after.filter(({ index, last }) => last && last.at === steps[index - 1].at && model.loads.includes(last));
}

const between = ({ steps }, from, to) => steps.slice(from?.index ?? 0, to?.index);
const withFirst = ({ tables: [first, ...others], ...project }, fields) => ({
  ...project,
  tables: [valid({ ...first, ...fields }), ...others],
});
const mapRows = (steps, change) =>
  steps.map((step) => {
    const sources = Object.entries(step.rows ?? {}).map(([source, rows]) => [source, change(rows, source)]);
    return step.rows ? { ...step, rows: Object.fromEntries(sources) } : step;
  });

/** The moment's rows are delivered once more, and read whole. A repair has the next load do that too. */
const reload = ({ last, load }, delay) => ({ at: last.at + delay, rows: load.rows, full: true, allowMassClose: true });
const [SOON, THEN, LATER, LAST] = [1, 2, 3, 4].map((count) => count / 32);
const isErased = (steps, ...names) => steps.some(({ key, keys = [key] }) => keys.some((one) => names.includes(one)));

/** The steps that only the wrong sequence has go in at the two moments, each before the reload that both have. */
function inserted(one, from, to, { mistake, wrongLoad = {}, repair }) {
  const [start, middle, end] = [between(one, undefined, from), between(one, from, to), between(one, to)];
  const before = [...start, ...mistake, { ...reload(from, SOON), ...wrongLoad }, ...middle];
  return {
    wrong: { project: one.project, steps: [...before, ...repair, reload(to, LAST), ...end] },
    right: { project: one.project, steps: [...start, reload(from, SOON), ...middle, reload(to, LAST), ...end] },
    mendedAt: before.length,
  };
}

/** What a mistake has made a load store again belongs to that load, so retracting an earlier one leaves more. */
const retractsUntil = ({ steps }, { last }) => steps.some(({ loads }) => loads?.[0] <= last.at);

/** Identifiers change nothing for a project whose rows have only the first. */
function withIdentifiers({ project, steps }) {
  const keyed = (one) => (entityOf(one) === "ITEM" ? { ...one, identifiers: true, key: ["id", "alt"] } : one);
  const changed = (one) => ({ ...one, tables: one.tables.map(keyed) });
  if (project.tables.some((one) => entityOf(one) === "ITEM" && one.key)) return { project, steps };
  return {
    project: changed(project),
    steps: steps.map((one) => (one.deploy ? { ...one, deploy: changed(one.deploy) } : one)),
  };
}

const MISTAKES = {
  "a wrong expression"(one, from, to) {
    const [attribute, ...others] = from.project.tables[0].attributes ?? [];
    if (!["label", "price"].includes(attribute?.id) || between(one, from, to).some(({ deploy }) => deploy)) return;
    if (retractsUntil(one, to)) return;
    const having = (mistake) => withFirst(from.project, { attributes: [{ ...attribute, mistake }, ...others] });
    const repair = [{ at: to.last.at + THEN, deploy: having("repaired") }];
    return { ...inserted(one, from, to, { mistake: [{ deploy: having("made") }], repair }), back: { rollback: true } };
  },

  "a bad delivery"(one, from, to) {
    if (retractsUntil(one, to)) return;
    const junk = { label: "junk", amount: "66", made: 66 };
    // The rows that a link's period becomes when its table gains ends belong to that later load.
    const keeper = between(one, undefined, to).some(({ deploy }) => deploy?.tables.some(hasEnds)) ? undefined : "1";
    const spoiled = (rows) => [
      ...rows.map((row) => ({ ...row, ...junk })),
      { id: "junk", at: 1, seen: 1, keeper, ...junk },
    ];
    const good = reload(from, SOON);
    const [bad] = mapRows([reload(from, THEN)], (rows, source) => ("op".includes(source) ? rows : spoiled(rows)));
    const retraction = { at: to.last.at + LATER, retract: "ITEM", loads: [bad.at] };
    const twins = inserted(one, from, to, { mistake: [good], wrongLoad: bad, repair: [retraction] });
    return { ...twins, back: { undo: 1 } };
  },

  /** The right warehouse gets the table's rows for the first time when the wrong one restates them. */
  "a wrong clock or filter"(one, _, to) {
    const [first] = one.project.tables;
    const start = [...between(one, undefined, to), reload(to, SOON)];
    if (start.some(({ deploy }) => deploy) || !isListedOnce(one.project.tables, first)) return;
    // A restatement keeps the aliases that the table gave, and closes what only its history has anew.
    if (one.project.tables.some((table) => table.historyOf || (table.identifiers && entityOf(table) === "ITEM")))
      return;
    const fields = start.length % 2 ? { clock: first.clock ? undefined : "at" } : { where: !first.where };
    const rest = [reload(to, LAST), ...between(one, to)];
    const restatement = { deploy: one.project, restate: first.name };
    const withoutTable = mapRows(start, (rows, source) => (source === sourceOf(first) ? [] : rows));
    return {
      wrong: { project: withFirst(one.project, fields), steps: [...start, restatement, ...rest] },
      right: { project: one.project, steps: [...withoutTable, ...rest] },
      mendedAt: start.length,
      repairSteps: 2,
      back: { rollback: true },
    };
  },

  /** One source knows the instance under another key, and so does every link to it. */
  "two instances that are one"(one, _, to) {
    const items = one.project.tables.filter((table) => entityOf(table) === "ITEM" && !table.historyOf);
    const sources = distinct(items.map(sourceOf));
    const start = between(one, undefined, to);
    if (sources.length < 2 || !items.some(({ identifiers }) => identifiers)) return;
    const idsIn = (source) => to.load.rows[source].flatMap(({ id }) => id ?? []);
    const key = idsIn(sources[1]).find((id) => idsIn(sources[0]).includes(id));
    if (!key || isErased(start, key)) return;
    const renamed = (name) => (name === key ? "9" : name);
    const split = mapRows(start, (rows, source) =>
      rows.map((row) => ({
        ...row,
        id: source === sources[1] ? renamed(row.id) : row.id,
        parent: renamed(row.parent),
      })),
    );
    const rest = [reload(to, LAST), ...between(one, to)];
    return {
      wrong: { ...one, steps: [...split, { at: to.last.at + THEN, merge: "ITEM", key: "9", into: key }, ...rest] },
      right: { ...one, steps: [...start, ...rest] },
      mendedAt: start.length,
      back: { undo: 1 },
    };
  },

  /** For one load an instance has another's identifier, and that one arrives after the release. */
  "an alias that is someone else's"(one, from, to) {
    const [first] = from.project.tables;
    const source = sourceOf(first);
    const rowsIn = (steps) => steps.flatMap(({ rows = {} }) => Object.values(rows).flat());
    // An instance that gains an alias gives up its others, which later loads may then pass on.
    const hasAlias = (id) => matching(rowsIn(one.steps), { id }).some(({ alt }) => alt);
    const row = from.load.rows[source].find(({ id }) => id && !hasAlias(id));
    const namesIn = (steps) =>
      rowsIn(steps).flatMap((one) => ["id", "alt", ...Object.keys(RELATIONSHIPS)].map((column) => one[column]));
    const [name = "9"] = without(namesIn(between(one, to)), [undefined, ...namesIn(between(one, undefined, to))]);
    if (!row || !first.identifiers || String(first.key) !== "id,alt") return;
    const [bad] = mapRows([reload(from, THEN)], (rows, own) =>
      own === source ? rows.map((one) => (one.id === row.id ? { ...one, alt: name } : one)) : rows,
    );
    const release = { at: to.last.at + LATER, release: "ITEM", key: name };
    const twins = inserted(one, from, to, { mistake: [reload(from, SOON)], wrongLoad: bad, repair: [release] });
    return { ...twins, back: { undo: 1 } };
  },
};

export const KINDS_OF_MISTAKE = Object.keys(MISTAKES);

/** Gives the model after the steps, and the times of the runs that it refused. Nothing if the rules leave a step open. */
export function played({ project, steps }) {
  const model = new ModelWarehouse(project);
  const runs = steps.map((step) => model.take(step));
  const refused = runs.flatMap((run) => (run?.broken.size > 0 ? run.at : []));
  return runs.some((run) => run?.isUndecided) ? undefined : { model, refused };
}

/** `choice` picks the moments. A mistake for which a run is refused is none that got into the warehouse. */
export function twinsOf(kind, drawn, choice) {
  const one = /alias|instances/.test(kind) ? withIdentifiers(drawn) : drawn;
  const moments = momentsOf(one);
  if (moments.length === 0) return undefined;
  const [from, to] = [choice, Math.floor(choice / 7)]
    .map((pick) => moments[pick % moments.length])
    .sort((a, b) => a.index - b.index);
  const twins = MISTAKES[kind](one, from, to);
  const [wrong, right] = twins ? [played(twins.wrong), played(twins.right)] : [];
  if (!wrong || !right || String(wrong.refused) !== String(right.refused)) return undefined;
  if (wrong.refused.some((at) => !one.steps.some((step) => step.at === at))) return undefined;
  const { mendedAt, repairSteps = 1, back } = twins;
  const { project, steps } = twins.wrong;
  const takingBack = back.rollback ? { ...back, at: to.last.at + 5 / 32 } : back;
  return {
    ...twins,
    unmended: { project, steps: steps.slice(0, mendedAt) },
    takenBack: { project, steps: [...steps.slice(0, mendedAt + repairSteps), takingBack] },
  };
}
