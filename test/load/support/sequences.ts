// Generates what happens to a deployed project. A step is one of
//   { at, rows: { [source]: [row] }, full, allowMassClose, only, again, replace }, { undo }, { erase, key }, { deploy },
//   { at, retract, loads, keys }, { at, merge, key, into }, { at, release, key },
//   { at, deploy }, which has a `repair_using`, { deploy, restate }, and { at, rollback } for either of those.
// With `replace: { rows, swaps, starts, takes }`, a job gives some sources those rows while the load runs.
import fc from "fast-check";
import { distinct, matching } from "../model/lists.ts";
import { hasEnds, sourceOf } from "../model/mapping.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { mend, mendingStep, takingBack } from "./afterwards.ts";
import { applyEdit, columnsOf, crowd, crowdRows, edit, redated, thinned } from "./deliveries.ts";
import { plain, rarely, sometimes } from "./projects.ts";

const plan = fc.record({
  edits: fc.array(edit, { minLength: 3, maxLength: 10 }),
  mayFail: sometimes(12, true),
  options: fc.record({
    full: sometimes(8, true),
    allowMassClose: sometimes(75, true),
    only: sometimes(4, "ITEM"),
    again: sometimes(10, true),
  }),
  afterwards: fc.tuple(
    sometimes(14, "undo", "undo", "undo two", "erase", "erase"),
    sometimes(25, "erase", "erase", "undo"),
  ),
  mends: fc.array(fc.tuple(mend, fc.nat()), { minLength: 2, maxLength: 2 }),
  choice: fc.nat(),
  snapshotAge: sometimes(85, 0, 1, 4, 4),
});

const outline = (replacing) =>
  fc.record({
    plans: fc.array(plan, { minLength: 3, maxLength: 4 }),
    snapshots: sometimes(25, "replace", "replace", "append"),
    crowd: rarely(7, crowd),
    job: rarely(
      replacing,
      fc.record({ swaps: sometimes(50, true), starts: fc.nat(30), takes: fc.constantFrom(0, 0, 2, 99) }),
    ),
  });

/** Random edits would make most loads fail, so the model vetoes them, except in the few steps that may fail. */
function stepsOf(project, { deploys, mending }, { plans, snapshots, crowd, job }) {
  const model = new ModelWarehouse(project);
  const tables = [project, ...deploys.map(({ deploy }) => deploy)].flatMap((one) => one.tables);
  const sources = distinct(tables.map(sourceOf));
  const tablesOf = (source) => tables.filter((table) => sourceOf(table) === source);
  const hasPrimaryKey = (source) => project.layouts?.[source] === "primary key";
  const hasIdentifiers = (some) => some.some(({ identifiers }) => identifiers);
  const steps = [];
  const take = (step) => {
    if (!step || (step.at && model.copy().take(step).isUndecided)) return false;
    model.take(step);
    return steps.push(step);
  };
  let rows = Object.fromEntries(sources.map((source) => [source, []]));

  for (const [index, { edits, mayFail, options, afterwards, mends, choice, snapshotAge }] of plans.entries()) {
    const deploy = deploys[index - Math.floor((plans.length + 1 - deploys.length) / 2)];
    if (deploy && !take(deploy.repairs ? { at: 10 * index + 9.5, deploy: deploy.deploy } : deploy)) break;
    let step = { at: 10 * (index + 1), rows, ...options };
    const propose = (source, edited, isForced = false) => {
      if (hasPrimaryKey(source) && distinct(edited.flatMap(({ id }) => id ?? [])).length < edited.length) return;
      const candidate = { ...step, rows: { ...step.rows, [source]: edited } };
      const { broken, isUndecided } = model.tryStep(candidate);
      if (!isUndecided && (isForced || broken.size === 0)) step = candidate;
    };
    const redate = () => {
      for (const source of snapshots && snapshotAge !== undefined ? sources : []) {
        propose(
          source,
          redated(step.rows[source], step.at - snapshotAge, snapshots === "replace" || hasPrimaryKey(source)),
        );
      }
    };
    if (crowd && index === 0) propose(sources[0], crowdRows(crowd, columnsOf(tablesOf(sources[0]))));
    if (choice % 2 === 0) redate();
    for (const one of (snapshots || crowd) && index > 0 ? edits.slice(0, 3) : edits) {
      const source = sources[one.source % sources.length];
      const earlier = steps.flatMap((old) => (old.rows ? [old.rows[source]] : []));
      const special =
        (hasIdentifiers(tablesOf(source)) && one.aliasKind) || (tablesOf(source).some(hasEnds) && one.endKind);
      const kind = index === 0 ? "insert" : special || one.kind;
      propose(source, applyEdit(step.rows[source], { ...one, kind }, columnsOf(tablesOf(source)), earlier), mayFail);
    }
    if (choice % 2 === 1) redate();
    if (crowd && index > 0) {
      step.allowMassClose = index > 1 || undefined;
      propose(sources[0], thinned(step.rows[sources[0]], crowd), true);
    }
    if (model.tryStep(step).isUndecided) break;
    if (job && index === plans.length - 1)
      return plain([...steps, ...replaced(model.project, rows, step, job, choice)]);
    steps.push(step);
    if (model.take(step).broken.size > 0) continue;
    rows = step.rows;
    for (const [position, [kind, pick]] of mending ? mends.entries() : [])
      take(mendingStep(model, kind, pick, step.at + 0.25 + position * 8.25));
    take(takingBack(model, afterwards[0] ?? ((mending || hasIdentifiers(tables)) && afterwards[1]), choice));
  }
  return plain(steps);
}

/**
 * The job delivers one database's part of the step. A load reads more of a watermarked table after one that a
 * transaction overlapped, so the load that follows reads everything.
 */
function replaced({ tables }, before, { at, rows, allowMassClose }, job, choice) {
  const remote = tables.some((table) => table.remote) || undefined;
  const sources = distinct(matching(tables, { remote }).map(sourceOf));
  const theirs = (all) =>
    Object.fromEntries((choice % 2 ? sources : sources.toReversed()).map((name) => [name, all[name]]));
  return [
    { at, rows: { ...rows, ...theirs(before) }, allowMassClose, replace: { ...job, rows: theirs(rows) } },
    { at: at + 10, rows, allowMassClose, full: true },
  ];
}

/** `deploys` are steps to take halfway. `replacing` is the percentage of sequences in which a job replaces sources. */
export function sequences(project, { deploys = [], replacing = 0, mending = false } = {}) {
  return outline(replacing).map((drawn) => stepsOf(project, { deploys, mending }, drawn));
}
