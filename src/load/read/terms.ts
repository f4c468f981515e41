import type { TableKey } from "../../language/definition.ts";
import type { Place, TableField } from "../../language/project.ts";
import { bindParameters } from "../../sql/expression.ts";
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { expression, identifier, literal } from "../../sql/quote.ts";
import { whereAll } from "../columns.ts";
import { type FeedMapping, placeOf, type TableMapping } from "../plan/mapping.ts";
import type { LoadOptions } from "../plan/options.ts";
import type { Spelling } from "../plan/state.ts";
import type { Answer } from "../requests.ts";
import { classify, convert, type ValueType, type Wanted, wantedFor } from "./convert.ts";

/** One expression that a load evaluates over a source table. */
export interface Term {
  /** Its column in the table's rows. */
  readonly name: string;
  readonly value: Sql;
  readonly wanted: Wanted;
  /** Where it is evaluated at all. An attribute's `where` may be what keeps its expression from failing. */
  readonly guard?: Sql;
  readonly place: Place;
  /** What it is, for people: "the key", "attribute 'city'". */
  readonly label: string;
}

export interface TypedTerm extends Term {
  readonly typeId: number;
  readonly type: ValueType;
  readonly spelling: Spelling;
  readonly converted: Sql;
  /** Worked out from other terms, so that it cannot be the one at fault. */
  readonly isDerived?: boolean;
}

export function termNamed<Found extends Term>(terms: readonly Found[], name: string): Found | undefined {
  return terms.find((term) => term.name === name);
}

export const clockTerm = (feed: FeedMapping) => `eff_${feed.position}`;
export const filterTerm = (feed: FeedMapping) => `passes_${feed.position}`;

export function keyTerms(table: TableMapping, key: TableKey, prefix = "part", wanted: Wanted = "key"): Term[] {
  return key.parts.map((part, index) => ({
    name: `${prefix}_${index}`,
    value: expression(part),
    wanted,
    place: placeOf(table, "key"),
    label: "the key",
  }));
}

/** Every term of the table but those of its key. */
export function rowTerms(table: TableMapping, batch?: LoadOptions["batch"]): Term[] {
  const { defined, entity, index } = table;
  const ofTable = (name: string, value: Sql | undefined, wanted: Wanted, field: TableField, label: string): Term[] =>
    value ? [{ name, value, wanted, place: placeOf(table, field), label }] : [];
  const inBatch =
    batch && defined.batchFilter && bindParameters(defined.batchFilter, [batch.start, batch.end].map(literal));
  return [
    ...ofTable("rank", defined.tieBreaker && expression(defined.tieBreaker), "rank", "tieBreaker", "the tie_breaker"),
    ...ofTable("mark", defined.watermark && expression(defined.watermark), "mark", "watermark", "the watermark"),
    ...ofTable("valid_to", defined.validTo && expression(defined.validTo), "time", "validTo", "valid_to"),
    ...ofTable(
      "deleted",
      defined.deletedWhen && expression(defined.deletedWhen),
      "condition",
      "deletedWhen",
      "deleted_when",
    ),
    ...ofTable("in_batch", inBatch, "condition", "watermark", "the workflow's read_logic"),
    ...table.feeds.flatMap((feed) => feedTerms(table, feed)),
    ...table.links.map(
      ({ layout, target, relationship }): Term => ({
        name: layout.slot,
        value: expression(target),
        wanted: "key",
        place: { kind: "mapped-link", entity, table: index, relationship },
        label: `the target of ${relationship}`,
      }),
    ),
  ];
}

function feedTerms(table: TableMapping, feed: FeedMapping): Term[] {
  const { policy, where } = feed;
  const guard = where && expression(where);
  const terms = feed.values.map(
    ({ column, expression: text }): Term => ({
      name: column.slot,
      value: expression(text),
      wanted: wantedFor(column.type),
      guard,
      place: { kind: "mapped-column", entity: table.entity, table: table.index, column: column.id },
      label: `attribute '${column.id}'`,
    }),
  );
  if (policy.clock) {
    const value = expression(policy.clock);
    terms.push({ name: clockTerm(feed), value, wanted: "time", guard, ...ofFeed(table, feed, "clock") });
  }
  if (guard) {
    terms.push({
      name: filterTerm(feed),
      value: guard,
      wanted: "condition",
      ...ofFeed(table, feed, "where"),
    });
  }
  return terms;
}

/** Where a feed's clock or filter is written. */
export function ofFeed(
  table: TableMapping,
  feed: FeedMapping,
  field: "clock" | "where",
): { place: Place; label: string } {
  const noun = field === "clock" ? "the effective timestamp" : "the filter";
  const column = feed.values[0]?.column.id;
  const isTables = feed.position === 0 || (field === "clock" && feed.policy.clock === table.feeds[0].policy.clock);
  if (isTables || column === undefined) return { place: placeOf(table, field), label: noun };
  return {
    place: { kind: "mapped-column", entity: table.entity, table: table.index, column, field },
    label: `${noun} of attribute '${column}'`,
  };
}

export function guarded({ guard }: Term, value: Sql): Sql {
  return guard ? sql`CASE WHEN ${guard} THEN ${value} END` : value;
}

/** The table keeps its own name, since expressions may use it. */
export function selectFrom({ defined, staged }: TableMapping, columns: readonly Sql[], condition = nothing): Sql {
  const from = staged ? sql`(${staged.rows}) ${identifier(...defined.name.slice(-1))}` : identifier(...defined.name);
  return sql`
    SELECT
      ${join(columns, ",\n")}
    FROM ${from}
    ${whereAll(condition, defined.where && !staged?.isBlank ? expression(defined.where) : nothing)}`;
}

/** Stands in for a term over columns that are not known, in a table without rows. */
export function blank(term: Term): Term {
  const type = term.wanted === "condition" ? sql`boolean` : term.wanted === "rank" ? sql`numeric` : sql`text`;
  return { ...term, value: sql`(NULL::${type})`, guard: undefined };
}

/** Reads no row: the answer's fields hold the types. The CASE makes the server refuse a function that returns sets. */
export function describeTerms(table: TableMapping, terms: readonly Term[]): Sql {
  const values = terms.map(({ value }) => sql`CASE WHEN true THEN ${value} END`);
  return join([selectFrom(table, values), sql`LIMIT 0`], "\n");
}

/** Gives nothing when some term has a type that cannot become what is wanted. */
export function typeTerms(terms: readonly Term[], { fields }: Answer): TypedTerm[] | undefined {
  const typed = terms.flatMap((term, index) => {
    const typeId = fields[index]?.typeId ?? 0;
    const { type, spelling } = classify(typeId);
    const converted = convert(term.value, type, term.wanted);
    return converted ? [{ ...term, typeId, type, spelling, converted: guarded(term, converted) }] : [];
  });
  return typed.length === terms.length ? typed : undefined;
}

/** The composite key, or the first identifier that the row has. */
export function keyOf(kind: TableKey["kind"], parts: readonly TypedTerm[]): Sql {
  const [first, second] = parts;
  if (first && !second) return first.converted;
  if (kind === "identifiers") return sql`coalesce(${join(parts.map(({ converted }) => converted))})`;
  const escaped = parts.map(({ type, converted }) =>
    type === "text" || type === "other"
      ? sql`replace(replace(${converted}, '\', '\\'), '|', '\|')`
      : sql`(${converted})`,
  );
  return join(
    escaped.flatMap((part, index) => (index === 0 ? [part] : [sql`'|'`, part])),
    " || ",
  );
}
