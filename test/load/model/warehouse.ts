import { withoutTargets } from "./link-rows.ts";
import { distinct, matching, without } from "./lists.ts";
import { EMPTY, load } from "./load.ts";
import { entityOf, hasEnds, RELATIONSHIPS, subjectsOf } from "./mapping.ts";
import { setOf } from "./observations.ts";

/** The load rules once more, in memory. It keeps the state after each load, so system time and undo are look-ups. */
export class ModelWarehouse {
  initial = EMPTY;
  loads = [];

  /** `declared` has what a warehouse never loses, in the order it came: attributes, relationships and "ends of ITEM". */
  constructor(project, declared = ["label", "nickname"]) {
    this.declared = declared;
    this.deploy(project);
  }

  deploy(project) {
    this.project = project;
    const ends = project.tables
      .filter((table) => hasEnds(table) || table.historyOf)
      .map((table) => `ends of ${entityOf(table)}`);
    this.declared = distinct([...this.declared, ...project.tables.flatMap(subjectsOf), ...ends]);
  }

  stateAt(systemTime = Infinity) {
    return this.loads.findLast(({ at }) => at <= systemTime)?.state ?? this.initial;
  }

  /** Changes nothing. */
  tryLoad(step) {
    return load(withErasedTargetsAsNull(this.stateAt()), this.project, { ...step, declared: this.declared });
  }

  /** Rule 13: a load that breaks a rule changes nothing. */
  load(step) {
    const run = this.tryLoad(step);
    if (run.broken.size === 0) this.loads.push(run);
    return run;
  }

  undo(count) {
    this.loads.splice(-count);
  }

  /** Reaches into every earlier state, so that neither system time nor undo brings the instance back. */
  erase(entity, name) {
    const { aliases } = this.stateAt();
    const key = matching(aliases, { entity, name })[0]?.key ?? name;
    const known = matching(aliases, { entity, key });
    const bars = known.length > 0 ? known : [{ entity, name, key }];
    const erasedFrom = (state) => ({
      ...state,
      instances: without(state.instances, matching(state.instances, { entity, key })),
      aliases: without(state.aliases, matching(state.aliases, { entity, key })),
      passes: without(state.passes, matching(state.passes, { entity, to: key })),
      bars: [...state.bars, ...bars],
      erasedTargets: [...state.erasedTargets, ...bars.map((bar) => ({ entity, key: bar.name }))],
    });
    this.initial = erasedFrom(this.initial);
    for (const run of this.loads) run.state = erasedFrom(run.state);
  }
}

/** An erasure only takes links out of the views. The next load works out what follows if their targets are NULL. */
function withErasedTargetsAsNull(state) {
  if (state.erasedTargets.length === 0) return state;
  const kept = (subject, key) =>
    matching(state.erasedTargets, { entity: RELATIONSHIPS[subject], key })[0] ? null : key;
  const instances = state.instances.map((instance) => ({
    ...instance,
    observations: instance.observations.map((old) =>
      old.subject in RELATIONSHIPS ? { ...old, value: setOf(old.value.map((key) => kept(old.subject, key))) } : old,
    ),
    periods: instance.periods.map((old) => ({ ...old, target: kept(old.subject, old.target) })),
    links: withoutTargets(instance.links, (old) => kept(old.subject, old.target) !== old.target),
  }));
  return { ...state, instances, erasedTargets: [] };
}
