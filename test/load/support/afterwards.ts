// Generates the steps between loads, from what the model holds by then. Each gives a step or nothing.
import { matching } from "../model/lists.ts";
import { entityOf } from "../model/mapping.ts";
import { sometimes } from "./projects.ts";

export function takingBack(model, action, choice) {
  if (!action) return undefined;
  if (action !== "erase") return { undo: action === "undo two" && model.loads.length > 2 ? 2 : 1 };
  const { aliases: held, orphans, bars } = model.stateAt();
  const all = [...held, ...orphans];
  const further = all.filter(({ name, key }) => name !== key);
  const aliases = further.length > 0 && choice % 3 > 0 ? further : all;
  const inAdvance = { entity: choice % 2 ? "ITEM" : "OWNER", name: "123x"[Math.floor(choice / 2) % 4] };
  const { entity, name } = (choice % 5 > 0 && aliases[choice % aliases.length]) || inAdvance;
  const has = (list) => matching(list, { entity, name }).length > 0;
  const isFormerName = !has(all) && model.loads.some(({ state }) => has(state.aliases));
  return has(bars) || isFormerName ? undefined : { erase: entity, key: name };
}

export const mend = sometimes(45, "retract", "retract", "merge", "merge", "release", "rollback", "rollback");

/** A few of these name a key that is unknown or erased, or are refused for another reason. */
export function mendingStep(model, kind, choice, at) {
  let left = choice;
  const pick = (items) => {
    const item = items[left % items.length];
    left = Math.floor(left / Math.max(1, items.length));
    return item;
  };
  const { aliases, bars, restatedAt } = model.stateAt();
  const tables = model.project.tables.filter((table) => kind === "retract" || table.identifiers);
  const entity = tables.length > 0 && entityOf(pick(tables));
  const own = matching(aliases, { entity }).filter((alias) => model.knows(alias));
  const names = pick([...Array(11).fill(own), matching(bars, { entity })]);
  const name = (among = names) => pick(among)?.name ?? "nobody";

  if (kind === "rollback") {
    const isMendedSince = model.loads.some((run) => !run.rows && run.at > restatedAt);
    return model.repairs || (model.restated && !isMendedSince) ? { at, rollback: true } : undefined;
  }
  if (!entity || own.length === 0) return undefined;
  if (kind === "merge") {
    const key = name();
    const others = own.filter((alias) => alias.key !== matching(own, { name: key })[0]?.key);
    return { at, merge: entity, key, into: name(others.length > 0 ? others : own) };
  }
  if (kind === "release") {
    const further = names.filter((alias) => alias.name !== alias.key && !alias.wasKey);
    return { at, release: entity, key: name(further.length > 0 ? further : names.filter(({ wasKey }) => !wasKey)) };
  }
  if (kind !== "retract") return undefined;
  const loads = model.loads.filter(({ rows }) => rows).map((run) => run.at);
  const first = loads.indexOf(pick(loads));
  return {
    at,
    retract: entity,
    loads: loads.slice(first, first + pick([1, 1, 2])),
    keys: pick([undefined, undefined, [name()]]),
  };
}
