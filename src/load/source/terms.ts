import type { TableKey } from "../../language/definition.ts";
import type { Place, TableField } from "../../language/project.ts";
import { bindParameters } from "../../sql/expression.ts";
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { type Expression, expression, identifier, literal } from "../../sql/quote.ts";
import { kindOf } from "../../warehouse/slots.ts";
import { whereAll } from "../columns.ts";
import type { LoadOptions } from "../context.ts";
import { type Feed, placeOf, type TablePlan } from "../feeds.ts";
import type { Wanted } from "./convert.ts";

/** One expression that a load evaluates over a source table. */
export interface Term {
  /** Its column in the table's rows. */
  readonly name: string;
  readonly value: Sql;
  readonly wanted: Wanted;
  /** An attribute's `where` may be what keeps its expression from failing. */
  readonly guard?: Expression;
  readonly place: Place;
  /** What it is, for people: "the key", "attribute 'city'". */
  readonly label: string;
}

export function termNamed<Found extends Term>(terms: readonly Found[], name: string): Found | undefined {
  return terms.find((term) => term.name === name);
}

export const clockTerm = (feed: Feed) => `eff_${feed.position}`;
export const filterTerm = (feed: Feed) => `passes_${feed.position}`;

export function keyTerms(plan: TablePlan, key: TableKey, prefix = "part"): Term[] {
  return key.parts.map((part, index) => ({
    name: `${prefix}_${index}`,
    value: expression(part),
    wanted: "text",
    place: placeOf(plan, "key"),
    label: "the key",
  }));
}

/** All but those of the key. */
export function rowTerms(plan: TablePlan, batch?: LoadOptions["batch"]): Term[] {
  const { table, entity, index } = plan;
  const ofTable = (name: string, value: Sql | undefined, wanted: Wanted, field: TableField, label: string): Term[] =>
    value ? [{ name, value, wanted, place: placeOf(plan, field), label }] : [];
  const inBatch =
    batch && table.batchFilter && bindParameters(table.batchFilter, [batch.start, batch.end].map(literal));
  return [
    ...ofTable("rank", table.tieBreaker && expression(table.tieBreaker), "rank", "tieBreaker", "the tie_breaker"),
    ...ofTable("mark", table.watermark && expression(table.watermark), "mark", "watermark", "the watermark"),
    ...ofTable("in_batch", inBatch, "condition", "watermark", "the workflow's read_logic"),
    ...plan.feeds.flatMap((feed) => feedTerms(plan, feed)),
    ...plan.links.map(
      ({ layout, target, relationship }): Term => ({
        name: layout.slot,
        value: expression(target),
        wanted: "text",
        place: { kind: "mapped-link", entity, table: index, relationship },
        label: `the target of ${relationship}`,
      }),
    ),
  ];
}

function feedTerms(plan: TablePlan, feed: Feed): Term[] {
  const { clock, where: guard } = feed;
  const terms = feed.values.map(
    ({ column, expression: text }): Term => ({
      name: column.slot,
      value: expression(text),
      wanted: kindOf(column.slot) as Wanted,
      guard,
      place: { kind: "mapped-column", entity: plan.entity, table: plan.index, column: column.id },
      label: `attribute '${column.id}'`,
    }),
  );
  if (clock !== "load") {
    const value = expression(clock.expression);
    terms.push({ name: clockTerm(feed), value, wanted: "time", guard, ...ofFeed(plan, feed, "clock") });
  }
  if (guard) {
    terms.push({
      name: filterTerm(feed),
      value: expression(guard),
      wanted: "condition",
      ...ofFeed(plan, feed, "where"),
    });
  }
  return terms;
}

/** Where a feed's clock or filter is written. */
export function ofFeed(plan: TablePlan, feed: Feed, field: "clock" | "where"): { place: Place; label: string } {
  const noun = field === "clock" ? "the effective timestamp" : "the filter";
  const column = feed.values[0]?.column.id;
  const isTables = feed.position === 0 || (field === "clock" && feed.clock === plan.table.clock);
  if (isTables || column === undefined) return { place: placeOf(plan, field), label: noun };
  return {
    place: { kind: "mapped-column", entity: plan.entity, table: plan.index, column, field },
    label: `${noun} of attribute '${column}'`,
  };
}

export function guarded({ guard }: Term, value: Sql): Sql {
  return guard ? sql`CASE WHEN ${expression(guard)} THEN ${value} END` : value;
}

/** The table is not given an alias, since expressions may use its own name. */
export function selectFrom({ table }: TablePlan, columns: readonly Sql[]): Sql {
  return sql`
    SELECT
      ${join(columns, ",\n")}
    FROM ${identifier(...table.name)}
    ${whereAll(table.where ? expression(table.where) : nothing)}`;
}
