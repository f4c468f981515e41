// A key or target that names no instance as it is written is read as the stored key that its type calls equal.

import { isDeepStrictEqual } from "node:util";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { copyAliases } from "../cluster/aliases.ts";
import { forResolving } from "../cluster/sources.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import { type EntityPlan, keepsAliases, knownEntity, type Run, type TablePlan } from "../plan/plan.ts";
import { type Spelling, tableStateOf } from "../plan/state.ts";
import { byNarrowScan } from "../planner.ts";
import { aliasesOf } from "../record/aliases.ts";
import { query, type Work } from "../requests.ts";
import { barNames, isBarred } from "../store/bars.ts";
import { refill } from "../work-tables.ts";
import { type Form, formName, formsOf, normalForm } from "./normal-forms.ts";
import { carriedTerms, identifierColumns, type Source, withUnchangedRows } from "./source.ts";
import { termNamed } from "./terms.ts";

/** The spellings in one column that name no instance, with their normal forms. */
const UNKNOWN = sql`pg_temp.dmdl_unknown_spellings`;
/** For each `place`, which is a table's column, the spellings that are read as another. */
const RESPELLED = sql`pg_temp.dmdl_respelled`;

/** A column whose texts name instances of an entity. */
interface Naming {
  readonly column: string;
  readonly entity: string;
  /** For each part of the key. */
  readonly forms: readonly (readonly Form[])[];
  /** Whether the column's own type calls its different texts different. */
  readonly isExact: boolean;
}

/** Whether the table's keys were first stored with zeros at the end of their decimals, as format 1 wrote numbers. */
export function* keepsPadding({ run, entity, stored }: EntityPlan, { dataKey }: TablePlan): Work<boolean> {
  const { key, spellings } = tableStateOf(stored.state, dataKey);
  if (!key || spellings) return spellings?.flat().includes("padded") ?? false;
  yield* copyAliases(run, entity.id);
  const padded = sql`SELECT FROM (${storedNames(run, entity.id)}) k WHERE name LIKE '%.%0' OR name LIKE '%.%0|%' LIMIT 1`;
  return (yield* query(padded)).rowCount > 0;
}

function storedNames(run: Run, entity: string): Sql {
  return keepsAliases(run, entity)
    ? sql`SELECT identifier AS name FROM ${aliasesOf(run, entity)} a`
    : sql`SELECT key::text AS name FROM ${entityTables(run.schemas, entity).newest}`;
}

/** `earlier` are the entity's tables that this run has already read. */
export function* respellKeys(plan: EntityPlan, source: Source, earlier: readonly Source[]): Work<Source> {
  const { table, keyParts } = source;
  if (table.staged?.isBlank) return source;
  const { key, spellings: recorded } = tableStateOf(plan.stored.state, table.dataKey);
  const isSameKey = recorded?.length === keyParts.length || isDeepStrictEqual(key, table.defined.key);
  const had = (unrecorded: readonly Spelling[]) =>
    keyParts.map(({ spelling }, index) => [
      ...(isSameKey ? (recorded?.[index] ?? unrecorded) : []).filter((old) => old !== spelling),
      spelling,
    ]);
  // Where no spelling was recorded, the stored keys may have been written in any.
  const forms = had(["text"]).map(formsOf);
  const isExact = keyParts.map(({ spelling }) => spelling === "text");
  const namings = identifierColumns(source).map((column, index): Naming => {
    const own = <T>(all: readonly T[]) => (column === "key" ? all : all.slice(index, index + 1));
    return { column, entity: table.entity, forms: own(forms), isExact: own(isExact).every(Boolean) };
  });
  const { respelled, differs } = yield* respell(plan.run, source, namings, () => earlier, true);
  const spellings = had(differs ? ["text"] : []);
  const isKeyUnique = source.isKeyUnique && !differs;
  return { ...respelled, isKeyUnique, learned: { ...source.learned, spellings } };
}

/** `sourcesOf` gives the tables that this run reads for an entity, with their keys respelled. */
export function* respellTargets(
  { run, tables }: EntityPlan,
  source: Source,
  sourcesOf: (entity: string) => readonly Source[],
): Work<Source> {
  const { links, feeds } = source.table;
  const namings = links.map((link) => targetNaming(run, source, link, sourcesOf(link.layout.target)));
  const { respelled } = yield* respell(run, source, namings, sourcesOf, false);
  if (!feeds[0].policy.isWatermarked) return respelled;
  // A link that was loaded before its target still has its own spelling, and only a whole read can mend that.
  for (const [index, naming] of namings.entries()) {
    if (!isLoose(naming)) continue;
    const stored = sql`SELECT target::text AS name FROM ${tables.links} WHERE type_key = ${links[index]?.layout.typeKey ?? 0}`;
    const targets = yield* run.topology.gather("targets", stored);
    const found = yield* findRespelled(
      run,
      naming,
      `stored ${naming.column}`,
      targets,
      sourcesOf(naming.entity),
      false,
    );
    if (found > 0) return { ...respelled, learned: { ...respelled.learned, mark: undefined } };
  }
  return respelled;
}

function targetNaming(run: Run, source: Source, { layout }: LinkMapping, read: readonly Source[]): Naming {
  const { entity, dataKeys, state } = knownEntity(run, layout.target);
  const given = termNamed(source.terms, layout.slot)?.spelling ?? "text";
  const keys = entity.tables.flatMap(({ key }, index) => {
    const spellings = read[index]?.learned.spellings ?? tableStateOf(state, dataKeys[index] ?? 0).spellings ?? [];
    return key.kind === "identifiers" ? spellings.map((part) => [part]) : [spellings];
  });
  const parts = keys[0]?.length ?? 0;
  const forms = Array.from({ length: parts }, (_, index) => {
    const had = keys.flatMap((key) => (key.length === parts ? (key[index] ?? []) : []));
    // A composite target is put together by the mapping, which writes a decimal as its column does.
    return formsOf(parts === 1 ? [...had, given] : had.map((one) => (one === "decimal" ? "padded" : one)));
  });
  return { column: layout.slot, entity: layout.target, forms, isExact: false };
}

function isLoose({ forms }: Naming): boolean {
  return forms.some((part) => part.length > 0);
}

/** With `founds`, a column's new spellings are matched to each other. */
function* respell(
  run: Run,
  read: Source,
  namings: readonly Naming[],
  sourcesOf: (entity: string) => readonly Source[],
  founds: boolean,
): Work<{ respelled: Source; differs: boolean }> {
  // An unchanged row's spelling may name another instance tonight.
  const source = namings.some(isLoose) ? yield* forResolving(yield* withUnchangedRows(read)) : read;
  const joins = new Map<string, Sql>();
  for (const naming of namings.filter(isLoose)) {
    const { column, entity } = naming;
    const [place, alias] = [`${source.table.dataKey} ${column}`, identifier(`${column}_as`)];
    const given = sql`SELECT ${identifier(column)} AS name FROM (${source.rows}) r`;
    if ((yield* findRespelled(run, naming, place, given, sourcesOf(entity), founds)) === 0) continue;
    const matches = sql`${alias}.place = ${literal(place)} AND ${alias}.given = r.${identifier(column)}`;
    joins.set(column, sql`LEFT JOIN ${RESPELLED} ${alias} ON ${matches}`);
  }
  if (joins.size === 0) return { respelled: source, differs: false };
  const value = (name: string) =>
    joins.has(name)
      ? sql`coalesce(${identifier(`${name}_as`)}.name, r.${identifier(name)})`
      : sql`r.${identifier(name)}`;
  const carried = source.spread?.gathered?.columns ?? carriedTerms(source).map(({ name }) => name);
  const rows = sql`
    SELECT ${join([
      sql`coalesce(${join(identifierColumns(source).map(value))}) AS key`,
      ...carried.map((name) => sql`${value(name)} AS ${identifier(name)}`),
    ])}
    FROM (
      ${source.rows}
    ) r
    ${join([...joins.values()], "\n")}`;
  return { respelled: { ...source, rows, direct: undefined }, differs: true };
}

/** Enters the names of the query `given` that mean an instance spelled otherwise, and gives how many they are. */
function* findRespelled(
  run: Run,
  { entity, forms, isExact }: Naming,
  place: string,
  given: Sql,
  read: readonly Source[],
  founds: boolean,
): Work<number> {
  const delivered = read.flatMap((other) =>
    identifierColumns(other).map((column) => sql`SELECT ${identifier(column)} FROM (${other.rows}) r`),
  );
  yield* copyAliases(run, entity);
  const parts: Sql[] = [];
  for (const names of [storedNames(run, entity), ...delivered]) {
    parts.push(yield* run.topology.gather(`names_${parts.length}`, names));
  }
  const known = join(parts, "\nUNION ALL\n");
  const isIn = (names: Sql, name: Sql) => sql`EXISTS (SELECT FROM (${names}) other WHERE other.name = ${name})`;
  const unknown = sql`
    SELECT name, ${normalForm(sql`name`, forms)} AS normal
    FROM (SELECT DISTINCT name FROM (${given}) g WHERE name IS NOT NULL AND NOT ${isIn(known, sql`g.name`)}) g`;
  if ((yield* byNarrowScan(refill(UNKNOWN, sql`name text, normal text`, unknown))).rowCount === 0) return 0;
  yield* barSpellingsOfErased(run, entity, forms);

  const { rowCount } = yield* byNarrowScan(sql`
    CREATE TABLE IF NOT EXISTS ${RESPELLED} (place text, given text, name text) ON COMMIT DROP;
    INSERT INTO ${RESPELLED}
    SELECT ${literal(place)}, u.name, first.name FROM ${UNKNOWN} u JOIN (
      SELECT DISTINCT ON (normal) normal, name FROM (
        SELECT name, ${normalForm(sql`name`, forms)} AS normal, false AS is_new FROM (${known}) k
        ${when(isExact, sql`WHERE NOT ${isIn(given, sql`k.name`)}`)}
        ${when(founds && !isExact, sql`UNION ALL SELECT name, normal, true FROM ${UNKNOWN}`)}
      ) c WHERE normal IN (SELECT normal FROM ${UNKNOWN})
      ORDER BY normal, is_new, name COLLATE "C"
    ) first USING (normal) WHERE u.name <> first.name`);
  return rowCount;
}

function* barSpellingsOfErased(run: Run, entity: string, forms: Naming["forms"]): Work {
  const known = knownEntity(run, entity);
  if (!known.bars) return;
  const variants = [sql`normal`, ...[...new Set(forms.flat())].map((form) => formName(sql`name`, form))];
  const isErased = join(
    variants.map((variant) => isBarred(run, entity, variant)),
    " OR ",
  );
  yield* query(barNames(run, known, sql`SELECT name, NULL AS instance FROM ${UNKNOWN} WHERE ${isErased}`));
}
