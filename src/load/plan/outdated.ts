// Timelines and links depend on more than the observations. When any of that changes, every key is derived again.
import { type Layout, outgoingOf } from "../../warehouse/layout.ts";
import type { Shape } from "./shapes.ts";
import {
  isContested,
  linkFacts,
  type Mapped,
  presenceSuppliers,
  priorityOf,
  type Supplier,
  suppliersOf,
} from "./suppliers.ts";

export interface Outdated {
  readonly timelines: boolean;
  readonly links: boolean;
  /** Whether `_desc` may say anything else than the timelines, because a migration has changed a column. */
  readonly record: boolean;
}

const REMOVED = "removed";
/** A term that only a rollback takes away, with the ends themselves. */
const ENDS = "ends";

/** Gives the terms of this load's derivation, and what was derived under others. */
export function derivationTerms(
  plan: Mapped,
  layout: Layout,
  storedShapes: readonly Shape[],
  erasedNames: (entity: string) => number,
): { terms: Record<string, string>; outdated: Outdated } {
  const order = (suppliers: readonly Supplier[]) =>
    suppliers.map(({ dataKey, retired, priority }) => [dataKey, retired, ...(priority ? [priority] : [])]);
  const tables = Object.entries(plan.state.tables);
  const pasts = tables.flatMap(([dataKey, { pastOf }]) =>
    pastOf ? [[dataKey, pastOf, plan.state.tables[pastOf]?.isSnapshot]] : [],
  );
  const values = plan.layout.columns.map(({ key, typeKey, type, removed }) => {
    const suppliers = suppliersOf(plan, key);
    return [key, JSON.stringify([typeKey, type, removed, suppliers.length > 1 ? order(suppliers) : []])] as const;
  });
  const gone = presenceSuppliers(plan).filter(({ retired }) => retired);
  const presence = ["presence", JSON.stringify([order(gone), plan.state.keepsFocal, ...pasts])] as const;
  const links = linkFacts(plan).map((fact, index) => {
    // Where tables compete for a link, erasing its target can make another of them win.
    const erased = erasedNames(plan.relationships[index]?.target ?? "");
    const contest = [...order(fact.slots.flatMap(({ suppliers }) => suppliers)), ...(erased > 0 ? [erased] : [])];
    const policies = tables.flatMap(([dataKey, { links }]) => {
      const [policy, priority] = [links?.[fact.typeKey], priorityOf(plan, Number(dataKey), fact.typeKey) || undefined];
      return policy || priority ? [[dataKey, policy?.mode, policy?.replaces, priority]] : [];
    });
    const retired = (fact.periodSources ?? []).flatMap(({ dataKey, retired }) => (retired ? [[dataKey, retired]] : []));
    const isRanked = erased > 0 && tables.some(([dataKey]) => priorityOf(plan, Number(dataKey), fact.typeKey) !== 0);
    const terms = [...(isContested(fact) || isRanked ? contest : []), ...retired, ...policies, ...pasts];
    return [fact.typeKey, JSON.stringify(terms)] as const;
  });

  const before = plan.state.derivation;
  // A removed relationship's links go stale, and are derived again when it comes back.
  const removed = outgoingOf(layout, plan.layout).flatMap(({ typeKey }) =>
    typeKey in before ? [[typeKey, REMOVED]] : [],
  );
  const observedIn = (shapes: readonly Shape[]) =>
    plan.layout.columns.map(({ key }) => key).filter((key) => shapes.some(({ covers }) => covers.includes(key)));
  const terms = Object.fromEntries([
    ...removed,
    ...values,
    presence,
    ...links,
    ["observed", observedIn(plan.shapes).join()],
    ...(plan.layout.keepsEnds ? [[ENDS, "kept"]] : []),
  ]);
  const differs = ([key, value]: readonly [string | number, string]) => (before[key] ?? value) !== value;
  // The timeline is still divided where only a column changed that has since been purged or rolled back.
  const stillObserved = new Set(["", ...observedIn(storedShapes).map(String)]);
  const hasLostColumn =
    Object.entries(before).some(([key, value]) => !(key in terms) && value !== REMOVED) ||
    (before.observed ?? "").split(",").some((key) => !stillObserved.has(key));
  const columnIn = (term: string) => String(JSON.parse(term).slice(0, 3));
  const hasOtherColumn = values.some(([key, term]) => columnIn(before[key] ?? term) !== columnIn(term));
  return {
    terms,
    outdated: {
      timelines: hasLostColumn || [...values, presence].some(differs),
      record: hasLostColumn || hasOtherColumn,
      links: (ENDS in before && !(ENDS in terms)) || links.some(differs),
    },
  };
}
