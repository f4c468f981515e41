import { named } from "./identifiers.ts";
import { merge, release } from "./identity.ts";
import { withoutTargets } from "./link-rows.ts";
import { distinct, matching, without } from "./lists.ts";
import { begin, EMPTY, load } from "./load.ts";
import { entityOf, hasEnds, MICROSECOND, RELATIONSHIPS, subjectsOf } from "./mapping.ts";
import { setOf } from "./observations.ts";
import { isEmpty, setRepaired, takeBackRestatement } from "./repairs.ts";
import { retract } from "./retraction.ts";

const COMMANDS = { retract, merge, release };

/** The load rules once more, in memory. It keeps the state after each load, so system time and undo are look-ups. */
export class ModelWarehouse {
  initial = EMPTY;
  /** The runs that stand: loads and repairs. */
  loads = [];
  repairs = false;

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

  /** To try a step on. It must not erase. */
  copy() {
    return Object.assign(new ModelWarehouse(this.project), this, { loads: [...this.loads] });
  }

  stateAt(systemTime = Infinity) {
    return this.loads.findLast(({ at }) => at <= systemTime)?.state ?? this.initial;
  }

  /** Changes nothing. Gives the runs that a step would add, of which the last is its own. */
  attempt(step) {
    const start = (state, more) => [
      withErasedTargetsAsNull(state),
      this.project,
      { ...step, declared: this.declared, restated: this.restated, ...more },
    ];
    const state = this.stateAt();
    const command = Object.keys(COMMANDS).find((name) => step[name]);
    if (command) {
      const run = begin(...start(state, { only: step[command] }));
      COMMANDS[command](run, step);
      return [run];
    }
    const isRepairDue = this.repairs ? !state.isRepaired && !isEmpty(state) : state.isRepaired;
    const isSettled = !isRepairDue && !(state.restatedAt && !this.restated);
    const settling = isSettled ? [] : [this.settle(begin(...start(state, { only: "ITEM", rows: undefined })))];
    if (!step.rows) return settling;
    const at = step.at + settling.length * MICROSECOND;
    return [...settling, load(...start({ ...(settling[0]?.state ?? state), isRepaired: this.repairs }, { at }))];
  }

  /** Does the repair that the migrations ask for, or takes back what they no longer ask for. Only ITEM has these. */
  settle(run) {
    const { isRepaired = false, restatedAt } = run.state;
    if (isRepaired !== this.repairs) setRepaired(run, this.repairs);
    else
      takeBackRestatement(run, this.formerlyRestated, withErasedTargetsAsNull(this.stateAt(restatedAt - MICROSECOND)));
    return run;
  }

  /** Changes nothing. A step that is no run gives one that did nothing. */
  tryStep(step) {
    const runs = this.attempt(step);
    return { broken: new Set(), ...runs.at(-1), isUndecided: runs.some(({ isUndecided }) => isUndecided), runs };
  }

  /** Takes any step of support/sequences.ts. Rule 13: a run that breaks a rule changes nothing. */
  take(step) {
    if (step.undo) this.loads.splice(-step.undo);
    if (step.erase) this.erase(step.erase, step.key);
    if (step.deploy) {
      Object.assign(this, {
        former: this.project,
        repairs: this.repairs || Boolean(step.at),
        restated: step.restate ?? this.restated,
      });
      this.deploy(step.deploy);
    }
    if (step.rollback) {
      Object.assign(this, { repairs: false, formerlyRestated: this.restated, restated: undefined });
      this.deploy(this.former);
    }
    if (!step.at) return undefined;
    const run = this.tryStep(step);
    if (run.broken.size === 0) this.loads.push(...run.runs);
    return run;
  }

  /** Whether a name is that of an instance with observations. Rows that only end links make none. */
  knows({ entity, key }, state = this.stateAt()) {
    return matching(state.instances, { entity, key }).some(({ observations }) => observations.length > 0);
  }

  /** Reaches into every earlier state, so that neither system time nor undo brings the instance back. */
  erase(entity, name) {
    const { aliases, orphans } = this.stateAt();
    const key = named([...aliases, ...orphans], entity, name)?.key ?? name;
    const keys = [key, ...matching([...aliases, ...orphans], { entity, key }).map((alias) => alias.name)];
    const theirs = (items, field = "key") => items.filter((one) => one.entity === entity && keys.includes(one[field]));
    const former = theirs(orphans);
    const known = [...theirs(aliases), ...former].map((alias) => ({ ...alias, key }));
    const bars =
      known.length > 0 ? known.filter((alias) => named(known, entity, alias.name) === alias) : [{ entity, name, key }];
    const erasedFrom = (state) => ({
      ...state,
      instances: without(state.instances, theirs(state.instances)),
      aliases: without(state.aliases, theirs(state.aliases)),
      passes: without(state.passes, theirs(state.passes, "to")),
      orphans: without(state.orphans, theirs(state.orphans)),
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
  const inSet = (old) =>
    old.subject in RELATIONSHIPS ? { ...old, value: setOf(old.value.map((key) => kept(old.subject, key))) } : old;
  const inPeriod = (old) => ({ ...old, target: kept(old.subject, old.target) });
  const instances = state.instances.map((instance) => ({
    ...instance,
    observations: instance.observations.map(inSet),
    replaced: instance.replaced.map(inSet),
    periods: instance.periods.map(inPeriod),
    withdrawn: instance.withdrawn.map(inPeriod),
    links: withoutTargets(instance.links, (old) => kept(old.subject, old.target) !== old.target),
  }));
  return { ...state, instances, erasedTargets: [] };
}
