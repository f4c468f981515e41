import type { TableKey } from "../../language/definition.ts";
import { bareColumn } from "../../sql/expression.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { TablePlan } from "../feeds.ts";
import { type Answer, queryRow, type Steps } from "../steps.ts";
import { convert, type SourceType, sourceTypeOf } from "./convert.ts";
import { guarded, selectFrom, type Term } from "./terms.ts";

export interface TypedTerm extends Term {
  readonly type: SourceType;
  readonly converted: Sql;
}

/** Reads no row: the answer's fields hold the types. */
export function describeTerms(plan: TablePlan, terms: readonly Term[]): Sql {
  return sql`
    ${selectFrom(
      plan,
      terms.map(({ value }) => value),
    )}
    LIMIT 0`;
}

/** Gives nothing when some term has a type that cannot become what is wanted. */
export function typeTerms(terms: readonly Term[], { fields }: Answer): TypedTerm[] | undefined {
  const typed = terms.flatMap((term, index) => {
    const type = sourceTypeOf(fields[index]?.typeId ?? 0);
    const converted = convert(term.value, type, term.wanted);
    return converted ? [{ ...term, type, converted: guarded(term, converted) }] : [];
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

/** Whether an index proves that no two rows have one key. Tables that inherit from it would escape the index. */
export function* hasUniqueKey({ table, profile }: TablePlan): Steps<boolean> {
  // The first identifier is the key only where it is not NULL.
  const isFirstOnly = table.key.kind === "identifiers";
  const columns = table.key.parts.slice(0, isFirstOnly ? 1 : undefined).flatMap((part) => bareColumn(part) ?? []);
  if (columns.length === 0) return false;
  const { found } = yield* queryRow<{ found: boolean }>(
    sql`
      SELECT EXISTS (
        SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
        WHERE c.oid = ${literal(String(identifier(...table.name)))}::regclass
          AND (c.relkind = 'p' OR NOT c.relhassubclass)
          AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
          AND i.indkey::smallint[] <@ ARRAY(
            SELECT attnum FROM pg_catalog.pg_attribute
            WHERE attrelid = c.oid AND attname IN (${join(columns.map(literal))}) ${when(isFirstOnly, sql`AND attnotnull`)})
      ) AS found`,
    profile,
  );
  return found;
}
