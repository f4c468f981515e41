import type { Span } from "../../diagnostics/finding.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { ownNodes } from "../../sql/functions.ts";
import { type Columns, resolveNames } from "../../sql/references.ts";
import { columnName, locationOf } from "../../sql/tree.ts";
import { inReadingOrder } from "../marts.ts";
import { entityNames, testedColumn } from "../names.ts";
import { isInTarget, type MartSyntax, martsReadBy, spanAt } from "../syntax/marts.ts";
import type { ModelSyntax } from "../syntax/model.ts";
import type { ProjectSyntax } from "../syntax/project.ts";
import type { TestSyntax } from "../syntax/tests.ts";
import { listed, type Problem, type Rule } from "./rule.ts";

export const unknownColumn: Rule = {
  id: "unknown-column",
  severity: "error",
  *check(project) {
    for (const { id, columns, lacksColumns } of project.model?.entities ?? []) {
      if (lacksColumns) continue;
      const names = [entityNames(id.text).keyColumn, ...columns.keys()];
      for (const { tests } of columns.values()) yield* inConditions(tests, names, `Entity '${id.text}'`);
    }
    yield* inMarts(project);
  },
};

function* inMarts({ marts, model, viewColumns }: ProjectSyntax): Iterable<Problem> {
  if (!viewColumns || !model) return;
  const known = new Map<string, Columns>(viewColumns);
  for (const mart of inReadingOrder(marts, (one) => martsReadBy(one, marts))) {
    if (!mart.parsed) continue;
    const { missing, columns } = resolveNames(mart.parsed.tree, (one) =>
      isInTarget(one) ? known.get(one.name) : undefined,
    );
    known.set(mart.name, columns);
    for (const { name, location, sources } of missing) {
      const where = [...new Set(sources.flatMap((source) => source.name ?? []))];
      const names = sources.flatMap((source) => source.columns ?? []);
      yield {
        span: location === undefined ? firstMention(mart, name) : spanAt(mart, location),
        message: `Mart '${mart.id.text}' reads the column '${name}', which is not in ${listed(where) || "its FROM"}${didYouMean(name, names)}`,
        help: adviceFor(name, names, model),
      };
    }
    if (!columns) continue;
    const owner = `Mart '${mart.id.text}'`;
    for (const { name, column, list } of mart.tests) {
      if (!testedColumn(name, columns)) yield noSuchColumn(column.keySpan, owner, name, columns);
      yield* inConditions(list, columns, owner);
    }
  }
}

/** The parser keeps no position for the names in USING. */
function firstMention({ parsed, spanOf, id }: MartSyntax, name: string): Span {
  const { tokens = [] } = parsed ?? {};
  const using = tokens.findIndex(({ text }) => text.toLowerCase() === "using");
  const token = tokens.slice(using).find(({ text }) => text.toLowerCase() === name || text === `"${name}"`);
  return token ? spanOf(token) : id.span;
}

function adviceFor(name: string, names: readonly string[], { entities }: ModelSyntax): string {
  const isName = (other = "") => other.toLowerCase() === name.toLowerCase();
  const spelled = names.find(isName);
  if (spelled) return `Letter case counts here. Write "${spelled}", with the double quotes.`;
  const columns = entities.flatMap((entity) => [...entity.columns.values()]);
  const renamed = columns.find(({ field }) => isName(field.get("renamed_from")?.text));
  if (renamed) return `The attribute is now called ${renamed.id.text}. For the mart's column to keep its name, use AS.`;
  return "If the attribute was removed or renamed, change the mart with it.";
}

function* inConditions(tests: readonly TestSyntax[], names: readonly string[], owner: string): Iterable<Problem> {
  for (const { condition } of tests) {
    if (!condition?.parsed) continue;
    for (const node of ownNodes(condition.parsed.tree)) {
      const name = columnName(node);
      if (name === undefined || names.some((one) => one === name || one.toLowerCase() === name)) continue;
      const { start, end } = condition.parsed.tokenAt(locationOf(node));
      yield noSuchColumn(condition.field.spanOf(start, end), owner, name, names);
    }
  }
}

function noSuchColumn(span: Span, owner: string, name: string, names: readonly string[]): Problem {
  const help = `Its columns are ${listed([...new Set(names)], "and")}.`;
  return { span, message: `${owner} has no column '${name}'${didYouMean(name, names)}`, help };
}
