import { distinct } from "./lists.ts";
import { EMPTY, load } from "./load.ts";
import { contextsOf, RELATIONSHIPS } from "./mapping.ts";

/** The load rules once more, in memory. It keeps a whole copy of the state per load, so system time is a look-up. */
export class ModelWarehouse {
  loads = [];
  erased = { ITEM: [], OWNER: [] };
  /** The attributes and relationships of the model, which never loses one, in the order in which they came. */
  declared = ["label", "nickname"];

  constructor(project) {
    this.deploy(project);
  }

  deploy(project) {
    const lacking = (a, b) => a?.tables.some(({ name }) => !b?.tables.some((table) => table.name === name));
    if (lacking(this.project, project) && lacking(project, this.project)) {
      throw new Error("Not modelled: a migration takes a table that replaces another for the same one");
    }
    this.project = project;
    this.declared = distinct([...this.declared, ...project.tables.flatMap(contextsOf)]);
  }

  stateAt(systemTime = Infinity) {
    return this.loads.findLast(({ at }) => at <= systemTime)?.state ?? EMPTY;
  }

  /** Changes nothing. Throws `Refused` if the load must fail. */
  tryLoad(step) {
    return { at: step.at, ...load(this.stateAt(), this.project, this.erased, step) };
  }

  load(step) {
    this.loads.push(this.tryLoad(step));
    return this.loads.at(-1);
  }

  undo(count) {
    this.loads.splice(-count);
  }

  erase(entity, key) {
    const aliases = Object.entries(this.stateAt().aliases[entity]).filter(([, instance]) => instance === key);
    const names = [key, ...aliases.map(([alias]) => alias)];
    this.erased[entity].push(...names);
    const isErased = (context, target) => RELATIONSHIPS[context] === entity && names.includes(target);

    for (const { state } of this.loads) {
      for (const name of names) delete state.aliases[entity][name];
      state.records = state.records.filter((record) => record.entity !== entity || !names.includes(record.key));
      for (const record of state.records) {
        for (const period of record.periods) if (isErased(period.context, period.target)) period.target = null;
        for (const observation of record.observations.filter(({ context }) => context in RELATIONSHIPS)) {
          observation.hasNull ||= observation.value?.some((target) => isErased(observation.context, target)) ?? false;
          observation.value &&= observation.value.filter((target) => !isErased(observation.context, target));
        }
      }
    }
  }
}
