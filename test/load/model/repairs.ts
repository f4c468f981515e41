// The repairs of docs/repairs.md that migrations ask for.
import { keysHeld } from "./closing.ts";
import { NO_ROWS } from "./link-rows.ts";
import { matching, without } from "./lists.ts";
import { entityOf, repaired } from "./mapping.ts";
import { dateLists } from "./observations.ts";
import { retire } from "./origins.ts";

const PARTS = ["observations", "closings", "replaced", "periods", "withdrawn", "links"];

/** What a repair has withdrawn counts too. */
export const hasRows = ({ observations, closings, replaced, hasHadRows = false }) =>
  hasHadRows || observations.length + closings.length + replaced.length > 0;

/** An entity that has never had a row has nothing to mend. */
export const isEmpty = ({ instances }) => !matching(instances, { entity: "ITEM" }).some(hasRows);

/** The next load reads the entity's tables whole. */
export function forgetMarks({ state }, entity) {
  for (const table of Object.values(state.tables)) if (entityOf(table) === entity) delete state.marks[table.name];
}

/** Does a `repair_using`, or takes it back. It covers what is set aside too, since a retraction may bring that back. */
export function setRepaired(run, isRepaired) {
  const changed = (one) => {
    if (!one.isMistaken) return one;
    return isRepaired
      ? { ...one, loaded: one.value, value: repaired(one.value) }
      : { ...one, value: one.loaded ?? one.value };
  };
  for (const instance of run.state.instances) {
    instance.observations = instance.observations.map(changed);
    instance.replaced = instance.replaced.map(changed);
  }
  run.state.isRepaired = isRepaired;
  if (!isRepaired) forgetMarks(run, run.only);
  run.reached.add(isRepaired ? "repair" : "rollback of a repair");
}

/** Starts a restatement. Gives the number of keys that the table held. */
export function withdrawTable(run, table) {
  Object.assign(run.state, { restatedAt: run.at, hasRestatedRows: !isEmpty(run.state) });
  if (!run.state.hasRestatedRows) return 0;
  const had = keysHeld(run.state, table).length;
  for (const instance of run.state.instances) {
    instance.hasHadRows = hasRows(instance);
    if (matching(instance.observations, { table: table.name })[0]) instance.restatedAt = run.at;
    for (const part of PARTS) instance[part] = without(instance[part], matching(instance[part], { table: table.name }));
  }
  run.state.origins = run.state.origins.filter((one) => !(one.table === table.name && one.retiredAt));
  forgetMarks(run, entityOf(table));
  run.reached.add("restatement");
  return had;
}

export function guardRestatement(run, table, had) {
  const lost = had - keysHeld(run.state, table).length;
  const isShort = (lost > 0 && lost === had) || (lost > 10 && lost > had / 2);
  if (isShort && !run.allowMassClose) run.broken.add("short restatement");
}

/** The table has again what it had in the state `before` its restatement. */
export function takeBackRestatement(run, table, before) {
  run.state.restatedAt = undefined;
  forgetMarks(run, run.only);
  if (!run.state.hasRestatedRows) return;
  for (const instance of run.state.instances) {
    instance.hasHadRows = hasRows(instance);
    const [old = { ...NO_ROWS, periods: [], withdrawn: [], links: [] }] = matching(before.instances, {
      entity: instance.entity,
      key: instance.key,
    });
    for (const part of PARTS)
      instance[part] = [
        ...without(instance[part], matching(instance[part], { table })),
        ...matching(old[part], { table }),
      ];
  }
  const { origins, lists } = run.state;
  run.state.origins = [...without(origins, matching(origins, { table })), ...matching(before.origins, { table })];
  run.state.lists = { ...lists, ...before.lists };
  retire(run);
  dateLists(run);
  run.reached.add("rollback of a restatement");
}
