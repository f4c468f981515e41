// The tables of what changes: in the model, in the mappings, and in how much of the model is mapped.

import { posix } from "node:path";
import { groupBy } from "../../diagnostics/collections.ts";
import { figure, some } from "../../diagnostics/words.ts";
import { adviceOn, type ChangeClass, touchedEntities } from "../../migrations/diff/change.ts";
import type { Mapped, TableDiff } from "../../migrations/diff/mapping-diff.ts";
import { either } from "../../migrations/diff/match.ts";
import type { Origin } from "../../migrations/diff/origins.ts";
import { describeHazard } from "../../migrations/step.ts";
import { code, folded } from "../markdown.ts";
import { clipped, longTable, name, section, sentence } from "./pieces.ts";
import type { ReviewPlan } from "./report.ts";

/** The gravest first. */
const BADGES: Readonly<Record<ChangeClass, string>> = {
  breaking: "🔴&nbsp;**breaking**",
  reload: "🟡&nbsp;reload",
  additive: "🟢&nbsp;additive",
  cosmetic: "⚪&nbsp;cosmetic",
};

/** The names in a summary have a dot or an underscore, or are in capitals and are no type in brackets. */
const NAMES = /\b(?:\w+(?:[._]\w+)+|[A-Z][A-Z0-9]+)\b(?!\))/g;

const MOST_ORIGINS = 4;
const LONGEST_EXPRESSION = 600;

export function changesSection({ changes }: ReviewPlan, most: number): string {
  const rows = Object.entries(BADGES).flatMap(([kind, badge]) =>
    changes
      .filter((change) => change.class === kind)
      .map((change) => [
        badge,
        [
          sentence(change.summary.replace(NAMES, "`$&`")),
          ...(change.using ? [`Each becomes ${expression(change.using)}`] : []),
          ...adviceOn(change).map((advice) => `💡 ${sentence(advice)}`),
        ].join("<br>"),
      ]),
  );
  return section("Model changes", longTable(["Class", "Change"], rows, most));
}

export function hazardsSection({ migrations }: ReviewPlan, most: number): string {
  const rows = migrations.flatMap(({ path, hazards }) =>
    hazards.map((hazard) => [
      name(`${posix.basename(path)}${hazard.line ? `:${hazard.line}` : ""}`),
      describeHazard(hazard, name),
    ]),
  );
  return section("Hazards of the deploy", longTable(["Migration", "Hazard"], rows, most));
}

export function mappingSection({ mappings, coverage }: ReviewPlan, most: number): string {
  const todos = new Set(coverage.flatMap(({ entity, todo }) => todo.map((id) => `${entity}.${id}`)));
  const byEntity = groupBy(mappings.mapped, (pair) => either(pair).entity);
  const mapped = [...byEntity.values()].flat().map((pair) => {
    const { before, after } = pair;
    const { entity, id, type } = either(pair);
    const side = (own: Mapped, other?: Mapped) =>
      [
        other && other.id !== own.id && `as ${name(own.id)}`,
        other && other.type !== own.type && own.type,
        ...originLines(own.origins),
      ]
        .filter(Boolean)
        .join("<br>");
    const todo = todos.has(`${entity}.${id}`) ? "📝 **TODO:** " : "";
    return [
      name(type === "relationship" ? id : `${entity}.${id}`),
      before ? side(before, after) : "*new*",
      after ? todo + side(after, before) : "*removed*",
    ];
  });
  const rows = [...mapped, ...mappings.tables.flatMap(tableRows)];
  return section("Model to mapping", longTable(["Model", "Before", "After"], rows, most));
}

function expression(text: string): string {
  return code(clipped(text, LONGEST_EXPRESSION));
}

function originLines(origins: readonly Origin[]): string[] {
  if (origins.length === 0) return ["⚠️ **unmapped**"];
  const lines = origins
    .slice(0, MOST_ORIGINS)
    .map((origin) =>
      [`${expression(origin.expression)} from ${name(origin.table)}`, ...origin.settings.map(expression)].join(", "),
    );
  return origins.length > MOST_ORIGINS ? [...lines, `and ${origins.length - MOST_ORIGINS} more`] : lines;
}

function tableRows({ entity, table, status, settings }: TableDiff): string[][] {
  const side = (which: "before" | "after") =>
    settings
      .filter(({ setting }) => status === "changed" || !["table", "connection"].includes(setting))
      .flatMap(({ setting, [which]: value }) =>
        value === undefined ? [] : `${sentence(setting)}: ${expression(value)}`,
      )
      .join("<br>") || "*not set*";
  const subject = `${name(entity)} from ${name(table)}`;
  return [[subject, status === "added" ? "*new*" : side("before"), status === "removed" ? "*removed*" : side("after")]];
}

export function coverageSection({ coverage, changes }: ReviewPlan, most: number): string {
  const touched = touchedEntities(changes);
  const entities = coverage.map((one) => ({ ...one, mapped: one.all - one.unmapped.length - one.todo.length }));
  const rank = ({ entity, mapped, all }: (typeof entities)[number]) =>
    2 * Number(mapped === all) + Number(!touched.has(entity));
  const rows = entities
    .sort((one, other) => rank(one) - rank(other))
    .map(({ entity, mapped, all, unmapped, todo }) => [
      name(entity),
      `${mapped} of ${all}`,
      some(unmapped.map(name), 5),
      some(todo.map(name), 5),
    ]);
  const total = (field: "mapped" | "all") => figure(entities.reduce((sum, one) => sum + one[field], 0));
  return folded(
    `Coverage: ${total("mapped")} of ${total("all")} attributes and relationships are mapped`,
    longTable(["Entity", "Mapped:", "Unmapped", "TODO"], rows, most),
  );
}
