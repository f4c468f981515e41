// Keys that a table had before. A load evaluates them beside the present one, for as long as their columns are there.
import { isDeepStrictEqual } from "node:util";
import type { TableKey } from "../../language/definition.ts";
import { sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { type EntityPlan, knownEntity, type TablePlan } from "../plan/plan.ts";
import { tableStateOf } from "../plan/state.ts";
import { attempt, StatementFailure, type Work } from "../requests.ts";
import type { Wanted } from "./convert.ts";
import type { Described } from "./source.ts";
import { describeTerms, keyTerms, type Term, type TypedTerm } from "./terms.ts";

export interface FormerKey {
  readonly key: TableKey;
  /** What the names of its terms start with. */
  readonly prefix: string;
}

/** The key under which the table's stored rows were loaded, if that is not its present one. */
export function storedKeyOf({ stored }: EntityPlan, { dataKey, defined }: TablePlan): FormerKey | undefined {
  const state = tableStateOf(stored.state, dataKey);
  const key = [state.key, state.formerKey].find((old) => old && !isDeepStrictEqual(old, defined.key));
  return key && stored.hasRows ? { key, prefix: "stored_part" } : undefined;
}

/** The table's other keys under which instances were erased. */
export function erasedKeysOf({ run, entity }: EntityPlan, { dataKey, defined }: TablePlan): FormerKey[] {
  return (knownEntity(run, entity.id).bars?.keyedBy ?? [])
    .flatMap((keys) => keys[dataKey] ?? [])
    .filter((key) => !isDeepStrictEqual(key, defined.key))
    .map((key, index) => ({ key, prefix: `erased_${index}_part` }));
}

export function* formerKeyTerms(plan: EntityPlan, table: TablePlan, wanted: Wanted): Work<Term[]> {
  const found: Term[] = [];
  for (const { key, prefix } of [storedKeyOf(plan, table) ?? [], erasedKeysOf(plan, table)].flat()) {
    const terms = keyTerms(table, key, prefix, wanted);
    if (!((yield* attempt(describeTerms(table, terms), table.profile)) instanceof StatementFailure))
      found.push(...terms);
  }
  return found;
}

/** Empty when the table no longer has the key's columns. */
export function partsOf({ terms }: Described, { prefix }: FormerKey): TypedTerm[] {
  return terms.filter(({ name }) => name.startsWith(prefix));
}

/** The parts as columns of the source's row `r`. */
export function partsInRow(source: Described, former: FormerKey): TypedTerm[] {
  return partsOf(source, former).map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
}
