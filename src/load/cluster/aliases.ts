// `_idfr` is distributed by instance, and a load looks names up. So the workers get its rows again, spread by name. One
// identifier leads to another, under any key, so new ones are settled on the coordinator, with a copy of those near them.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { bare } from "../columns.ts";
import { type EntityPlan, type KnownEntity, knownEntity, type Run } from "../plan/plan.ts";
import { identifierColumns, type Source } from "../read/source.ts";
import { aliasesOf, lostAliasesOf, mergedIdentifiers } from "../record/aliases.ts";
import { query, type Work } from "../requests.ts";
import { forResolving, gathered, isRespelled } from "./sources.ts";
import { addRows, gatherRows, HOME, shareRows, spreadRows, spreadTable } from "./tables.ts";

const home = identifier(HOME);

/** Each `identifier` with its `owner`, spread by the identifier. */
export function ownersByName(run: Run, entity: string): Sql {
  return spreadTable(run.schemas, `owners_${knownEntity(run, entity).key}`);
}

/** The rows of `_idfr` of the instances that have or had one of some names. */
function rowsNear({ schemas }: Run, entity: string, names: Sql): Sql {
  const { idfr, identifierColumn, keyColumn } = entityTables(schemas, entity);
  return sql`
    SELECT * FROM ${idfr} WHERE ${keyColumn} IN (
      SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} IN (${names} OFFSET 0))`;
}

/** Starts a run's copy with the instances that have lost an identifier, and those that have gained one of these. */
export function startAliasCopy(run: Run, entity: string, { key }: KnownEntity): Work<Sql> {
  const { idfr, identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  const lost = sql`SELECT unnest(ARRAY[${identifierColumn}, ${keyColumn}]) FROM ${idfr} WHERE row_st = 'N'`;
  return gatherRows(`aliases_${key}`, rowsNear(run, entity, lost), identifierColumn);
}

/** Adds to the run's copy, if it has one, the instances that a query's `names` lead to. Without a query, all. */
export function* copyAliases(run: Run, entity: string, names?: Sql): Work {
  const { aliasCopy } = knownEntity(run, entity);
  if (!aliasCopy) return;
  const rows = names ? rowsNear(run, entity, names) : sql`TABLE ${entityTables(run.schemas, entity).idfr}`;
  const more = yield* gatherRows("more_aliases", rows);
  yield* query(sql`INSERT INTO ${aliasCopy} TABLE ${more} EXCEPT ALL TABLE ${aliasCopy}; ANALYZE ${aliasCopy}`);
}

function copied({ entities }: Run): [id: string, known: KnownEntity][] {
  return [...entities].filter(([, { aliasCopy }]) => aliasCopy);
}

/** Comes before a load reads its sources. Until it has `publishAliases`, an identifier also has its former owners there. */
export function* spreadAliases(run: Run): Work {
  for (const [id, { key }] of copied(run)) {
    const { idfr, identifierColumn, keyColumn } = entityTables(run.schemas, id);
    const rows = sql`SELECT ${identifierColumn}::text AS identifier, ${keyColumn}::text AS owner FROM ${idfr} WHERE row_st = 'Y'`;
    yield* spreadRows(run.schemas, `owners_${key}`, rows, sql`identifier`);
  }
}

/**
 * The sources with only the rows that settling must see: those whose identifiers do not all lead to one instance, and all
 * rows of the instances in the copy, to which it adds those that they name.
 */
export function* withUnsettledRows(plan: EntityPlan, sources: readonly Source[]): Work<Source[]> {
  const { run, entity, stored } = plan;
  if (!run.topology.isDistributed) return [...sources];
  const narrowed: Source[] = [];
  if (!stored.hasRows || sources.some(isRespelled)) {
    yield* copyAliases(run, entity.id);
    for (const source of sources) narrowed.push(yield* forResolving(source));
    return narrowed;
  }
  const names = yield* gatherRows("unsettled_names", sql`SELECT NULL::text AS name WHERE false`);
  for (const source of sources) yield* query(sql`INSERT INTO ${names} ${yield* unsettledNames(plan, source)}`);
  yield* copyAliases(run, entity.id, sql`SELECT name FROM ${names}`);
  yield* query(
    sql`INSERT INTO ${names} SELECT ${plan.tables.identifierColumn} FROM ${knownEntity(run, entity.id).aliasCopy as Sql}`,
  );
  const isNear = sql`key IS NULL OR key IN (SELECT DISTINCT name FROM ${names})`;
  for (const source of sources) narrowed.push(yield* gathered(source, "unsettled", isNear));
  return narrowed;
}

/** A query of all identifiers of the rows in which one does not lead to the instance that their first names. */
function* unsettledNames({ run, entity }: EntityPlan, source: Source): Work<Sql> {
  const owners = ownersByName(run, entity.id);
  const ids = sql`array_remove(ARRAY[${join(identifierColumns(source).map(bare))}], NULL)`;
  const expected = sql`
    SELECT unnest(${ids}) AS name, ${ids} AS names, o.owner AS expected
    FROM ${source.spread?.table as Sql} r LEFT JOIN ${owners} o ON o.${home} = r.${home}`;
  return sql`
    SELECT unnest(names) FROM ${yield* spreadRows(run.schemas, "expected", expected, sql`name`)} e
    WHERE NOT EXISTS (SELECT 1 FROM ${owners} o WHERE o.${home} = e.${home} AND o.owner = e.expected)`;
}

/** Writes what the run has added to its copies. */
export function* saveAliases(run: Run): Work {
  for (const [id, { aliasCopy }] of copied(run)) {
    const { idfr } = entityTables(run.schemas, id);
    yield* query(sql`INSERT INTO ${idfr} SELECT * FROM ${aliasCopy as Sql} WHERE ver_tmstp = ${run.now}`);
  }
}

/** Tells the workers what a load has settled. Gives the entities with a copy of the identifiers that merges have moved. */
export function* publishAliases(run: Run): Work<Run["entities"]> {
  yield* saveAliases(run);
  const entities = new Map(run.entities);
  for (const [id, known] of copied(run)) {
    const wasLost = sql`identifier IN (SELECT DISTINCT identifier FROM ${lostAliasesOf(run, id)} l)`;
    if (known.state.hasPassedAliases) yield* query(sql`DELETE FROM ${ownersByName(run, id)} WHERE ${wasLost}`);
    const held = sql`SELECT identifier, owner FROM ${aliasesOf(run, id)} a WHERE ver = ${run.now} OR ${wasLost}`;
    yield* addRows(ownersByName(run, id), held, sql`identifier`);
    if (!known.state.mergedAt) continue;
    const mergedCopy = yield* shareRows(run.schemas, `merged_${known.key}`, mergedIdentifiers(run, id));
    entities.set(id, { ...known, mergedCopy });
  }
  return entities;
}
