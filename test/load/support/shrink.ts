// fast-check shrinks the random choices behind a case. Dropping parts of the case itself leaves far less to read.
import { distinct, matching, same, without } from "../model/lists.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { Disagreement, Player } from "./player.ts";

const NEEDED = [
  "renamedFrom",
  "name",
  "entity",
  "id",
  "project",
  "steps",
  "tables",
  "rows",
  "deploy",
  "undo",
  "erase",
  "key",
  "group",
  "historyOf",
  ...["retract", "loads", "merge", "into", "release", "rollback", "restate", "mistake", "keys"],
];

function* smaller(value) {
  if (typeof value !== "object" || value === null) return;
  const replacing = (name, part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: part });
  for (const name of Object.keys(value).reverse()) {
    const { [name]: _, ...rest } = value;
    if (Array.isArray(value)) yield Object.values(rest);
    else if (!NEEDED.includes(name) && name !== "at") yield rest;
  }
  for (const name of Object.keys(value)) for (const part of smaller(value[name])) yield replacing(name, part);
}

function edited(steps, edit) {
  return steps.map((step) => {
    const sources = Object.entries(step.rows ?? {}).map(([source, rows]) => [source, edit(rows, source)]);
    return step.rows ? { ...step, rows: Object.fromEntries(sources) } : step;
  });
}

/** The steps without a key, or without a column, in all their rows at once. */
function* thinner(steps) {
  const all = steps.flatMap(({ rows = {} }) => Object.values(rows).flat());
  for (const source of distinct(steps.flatMap(({ rows = {} }) => Object.keys(rows).filter((one) => rows[one].length))))
    yield edited(steps, (rows, name) => (name === source ? [] : rows));
  for (const key of distinct(all.map(({ id }) => id)))
    yield edited(steps, (rows) => rows.filter(({ id }) => id !== key));
  for (const column of without(distinct(all.flatMap(Object.keys)), ["id", "at"]))
    yield edited(steps, (rows) => rows.map(({ [column]: _, ...row }) => row));
}

/** The steps without one row, wherever it is delivered. */
function* shorter(steps) {
  const rowsOf = ({ rows = {} }) => Object.values(rows).flat();
  for (const text of distinct(steps.flatMap(rowsOf).map((row) => JSON.stringify(row))))
    yield edited(steps, (rows) => rows.filter((row) => JSON.stringify(row) !== text));
}

/** Large cuts come first, and other projects last, since deploying is far dearer than loading. */
const CUTS = [
  (one) => one.steps.map((_, index) => ({ ...one, steps: one.steps.toSpliced(index, 1) })).reverse(),
  (one) => [...thinner(one.steps)].map((steps) => ({ ...one, steps })),
  (one) => [...shorter(one.steps)].map((steps) => ({ ...one, steps })),
  ({ project, ...rest }) => [...smaller(rest)].map((some) => ({ ...some, project })),
  (one) => [...smaller(one.project)].map((project) => ({ ...one, project })),
];

/** A history must be keyed as its table is, and the model must have an answer for each step. */
function isSound({ project, steps }) {
  const keyOf = ({ key, identifiers }) => [key, identifiers];
  const isKeyedAlike = ({ tables }) =>
    tables.every((table) =>
      matching(tables, { historyOf: table.name }).every((past) => same(keyOf(past), keyOf(table))),
    );
  try {
    const model = new ModelWarehouse(project);
    const namesNoKey = steps.some(({ keys }) => keys?.length === 0);
    return isKeyedAlike(project) && !namesNoKey && !steps.some((step) => model.take(step)?.isUndecided);
  } catch {
    return false;
  }
}

/** A load that fails, say, must not shrink to one that fails because the case has become nonsense. */
const kindOf = ({ message }) =>
  /^The .*/m
    .exec(message)?.[0]
    .replace(/\d+|src\.\w/g, "")
    .slice(0, 50);

/** Gives a small case that still fails, with its disagreement. Fewer `cuts` take less time. */
export async function shrink(warehouse, failing, disagreement, cuts = CUTS.length) {
  const player = new Player(warehouse);
  let best = { failing: { ...failing, steps: failing.steps.slice(0, disagreement.steps) }, disagreement };
  for (const cut of CUTS.slice(0, cuts)) {
    for (let skip = 0; skip < cut(best.failing).length; ) {
      const candidate = cut(best.failing)[skip];
      const error = isSound(candidate) && (await player.play(candidate).catch((thrown) => thrown));
      if (error instanceof Disagreement && kindOf(error) === kindOf(disagreement))
        best = { failing: candidate, disagreement: error };
      else skip++;
    }
  }
  return best;
}
