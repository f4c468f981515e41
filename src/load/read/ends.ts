// `valid_to` and `deleted_when` as one end of a row.
import { nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import type { Run, TablePlan } from "../plan/plan.ts";
import { AT_ITS_CLOCK } from "../store/encoding.ts";
import { clockTerm, filterTerm, type TypedTerm, termNamed } from "./terms.ts";

/** The column that says whether a row's end is not after its clock, so that it says only that its key is gone. */
export const IS_GONE = "is_gone";

/** Adds the row's end to the terms, and keeps a gone row's values from being evaluated. */
export function withEnds({ now }: Run, { feeds }: TablePlan, terms: readonly TypedTerm[]): readonly TypedTerm[] {
  const [validTo, deleted] = [termNamed(terms, "valid_to"), termNamed(terms, "deleted")];
  const stated = validTo ?? deleted;
  if (!stated) return terms;
  const [own] = feeds;
  const clock = termNamed(terms, clockTerm(own))?.converted ?? now;
  const cases = (ofDeleted: Sql, ofValidTo: (end: Sql) => Sql) => sql`
    CASE
      ${deleted ? sql`WHEN ${deleted.converted} THEN ${ofDeleted}` : nothing}
      ${validTo ? ofValidTo(validTo.converted) : nothing}
    END`;
  // The load clock moves on, so an end that meets it once must be stored as the next load will read it.
  const end = cases(
    AT_ITS_CLOCK,
    (to) =>
      sql`${when(own.policy.clock, sql`WHEN ${to} = ${clock} THEN ${AT_ITS_CLOCK}`)} WHEN ${to} < '9999-01-01' THEN ${to}`,
  );
  const isGone = sql`(${cases(sql`true`, (to) => sql`WHEN ${to} <= ${clock} THEN true`)} IS TRUE)`;

  const ofFeeds = feeds.flatMap((feed) => [
    ...feed.values.map(({ column }) => column.slot),
    ...feed.setSlots,
    ...(feed === own ? [] : [clockTerm(feed), filterTerm(feed)]),
  ]);
  const unlessGone = (term: TypedTerm): TypedTerm => ({
    ...term,
    guard: sql`CASE WHEN NOT ${isGone} THEN ${term.guard ?? sql`true`} END`,
    converted: sql`CASE WHEN NOT ${isGone} THEN ${term.converted} END`,
  });
  return [
    ...terms.map((term) => (ofFeeds.includes(term.name) ? unlessGone(term) : term)),
    { ...stated, name: END_SLOT, wanted: "time", converted: end, isDerived: true },
    { ...stated, name: IS_GONE, wanted: "condition", converted: isGone, isDerived: true },
  ];
}
