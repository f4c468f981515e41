import { conjunctsOf, negationOf, testedForNull } from "../../sql/conditions.ts";
import { shapeOf } from "../../sql/tree.ts";
import type { TableSyntax } from "../syntax/mapping.ts";
import type { Problem, Rule } from "./rule.ts";

export const uselessEnd: Rule = {
  id: "useless-end",
  severity: "warning",
  *check({ mappings }) {
    for (const table of mappings.flatMap(({ tables }) => tables)) yield* [...filteredOut(table), ...atItsClock(table)];
  },
};

function* filteredOut({ where, validTo, deletedWhen }: TableSyntax): Iterable<Problem> {
  if (!where?.parsed) return;
  const ends = [
    ["valid_to", validTo, testedForNull],
    ["deleted_when", deletedWhen, negationOf],
  ] as const;
  const conjuncts = conjunctsOf(where.parsed.tree);
  for (const [name, end, subjectOf] of ends) {
    const subjects = conjuncts.flatMap((conjunct) => subjectOf(conjunct) ?? []).map(shapeOf);
    if (!end?.parsed || !subjects.includes(shapeOf(end.parsed.tree))) continue;
    yield {
      span: where.field.span,
      message: `This filter drops the rows that have an end, so '${name}' never sees one`,
      help: `Take that condition out of 'where'. '${name}' keeps those rows out of the current view.`,
    };
  }
}

function* atItsClock({ clock, validTo }: TableSyntax): Iterable<Problem> {
  if (!clock?.parsed || !validTo?.parsed || shapeOf(clock.parsed.tree) !== shapeOf(validTo.parsed.tree)) return;
  yield {
    span: validTo.field.span,
    message: "'valid_to' is the table's clock, so every row says only that its key is gone",
    help: "Give it the time at which a row stops holding. For a table of nothing but deletions, write deleted_when: true.",
  };
}
