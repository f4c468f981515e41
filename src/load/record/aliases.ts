// `_idfr`. An identifier belongs to the instance that has a Y row for it and no N row since.
import { nothing, type Slot, type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamps } from "../../sql/quote.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { type EntityPlan, knownEntity, type Run } from "../plan/plan.ts";
import { AUDIT_COLUMNS, auditValues } from "./audit.ts";

/** The table that the run reads and writes. */
export function aliasTable({ schemas, entities }: Run, entity: string): Sql {
  return entities.get(entity)?.aliasCopy ?? entityTables(schemas, entity).idfr;
}

function rowsOf(run: Run, entity: string, status: Sql): Sql {
  const { identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  return sql`
    SELECT ${identifierColumn}::text AS identifier, ${keyColumn}::text AS owner, eff_tmstp AS eff, ver_tmstp AS ver, data_key
    FROM ${aliasTable(run, entity)} i ${status}`;
}

/** The identifiers that instances have lost to others, and since when, in the columns of `aliasesOf`. */
export function lostAliasesOf(run: Run, entity: string): Sql {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'N'`)})`;
}

/** Every identifier that an instance has or had, in the columns of `aliasesOf`. */
export function gainedAliasesOf(run: Run, entity: string): Sql {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'Y'`)})`;
}

/** A row for each `identifier` that names an instance, its `owner`, and when and from which table it first came. */
export function aliasesOf(run: Run, entity: string): Sql {
  const { identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  const isHeld = sql`
    WHERE row_st = 'Y' AND NOT EXISTS (
      SELECT FROM ${lostAliasesOf(run, entity)} l WHERE l.identifier = i.${identifierColumn} AND l.owner = i.${keyColumn} AND l.ver >= i.ver_tmstp)`;
  return sql`(${rowsOf(run, entity, when(knownEntity(run, entity).state.hasPassedAliases, isHeld))})`;
}

/** `rows` has `identifier`, `owner` and `eff`. */
export function insertAliases(
  { run, entity, tables }: EntityPlan,
  dataKey: Slot,
  status: "gained" | "lost",
  rows: Sql,
): Sql {
  return sql`
    INSERT INTO ${aliasTable(run, entity.id)} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT identifier, owner, eff, ${status === "gained" ? sql`'Y'` : sql`'N'`}, ${auditValues(run, dataKey)} FROM ${rows}`;
}

/** The identifiers that instances lost in the runs of some load times, in the columns of `aliasesOf`. */
export function aliasesLostAt(run: Run, entity: string, times: readonly string[] = []): Sql {
  return sql`(SELECT * FROM ${lostAliasesOf(run, entity)} l WHERE ver = ANY (${timestamps(times)}))`;
}

/** A query of the identifiers that merges have moved, with the `owner` of each now, and the load times of its `merges`. */
export function mergedIdentifiers(run: Run, entity: string): Sql {
  return sql`
    SELECT identifier, a.owner, array_agg(l.ver ORDER BY l.ver DESC) AS merges, bool_or(identifier = l.owner) AS was_key
    FROM ${aliasesLostAt(run, entity, knownEntity(run, entity).state.mergedAt)} l JOIN ${aliasesOf(run, entity)} a USING (identifier)
    GROUP BY identifier, a.owner HAVING max(a.ver) = max(l.ver)`;
}

/**
 * The identifiers that have passed from one instance to another, whose first row with them is dated `eff`. The `owner` is
 * the first instance, or the one that it has since been merged into.
 */
export function passedAliasesOf(run: Run, entity: string): Sql {
  const gained = gainedAliasesOf(run, entity);
  // One load can pass an identifier on several times. The next instance is the first to gain it after this one did.
  return sql`
    (SELECT l.identifier, n.owner, min(g.eff) AS eff, l.ver FROM ${lostAliasesOf(run, entity)} l
     JOIN ${gained} g ON g.identifier = l.identifier AND g.ver = l.ver AND g.owner <> l.owner AND g.eff <= l.eff
     LEFT JOIN ${gained} own ON own.identifier = l.identifier AND own.ver = l.ver AND own.owner = l.owner
     JOIN ${aliasesOf(run, entity)} n ON n.identifier = l.owner
     WHERE l.ver <> ALL (${timestamps(knownEntity(run, entity).state.mergedAt ?? [])}) AND (g.eff <= own.eff) IS NOT TRUE
     GROUP BY l.identifier, l.owner, n.owner, l.ver)`;
}

/**
 * The instance that `alias`, a row of `aliasesOf`, named at a time. Before it passed on that is its former owner, unless
 * the others among the row's identifiers `ids` name only other instances.
 */
export function ownerAt(run: Run, entity: string, alias: Sql, time: Sql, ids?: Sql): Sql {
  if (!knownEntity(run, entity).state.hasPassedAliases) return sql`${alias}.owner`;
  const fitsRow =
    ids &&
    sql`
      AND (SELECT bool_or(other.owner = p.owner) FROM ${aliasesOf(run, entity)} other
           WHERE other.identifier = ANY (${ids}) AND other.identifier <> p.identifier) IS NOT FALSE`;
  const former = sql`
    SELECT p.owner FROM ${passedAliasesOf(run, entity)} p
    WHERE p.identifier = ${alias}.identifier AND ${time} < p.eff ${fitsRow ?? nothing} ORDER BY p.ver, p.eff LIMIT 1`;
  return sql`coalesce(CASE WHEN ${time} < ${alias}.eff THEN (${former}) END, ${alias}.owner)`;
}
