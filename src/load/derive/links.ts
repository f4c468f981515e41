// Derives the stale keys' links from all that was observed of them, and appends what the `_x` tables lack.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import { linkRecordTable, type Schemas } from "../../warehouse/relations.ts";
import { bare, countOf, cte, isIn, nullOf, whereAll, withCtes, withSlots } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { STALE_LINKS } from "../work-tables.ts";
import { AUDIT_COLUMNS, auditValues } from "./audit.ts";
import { carryForward, hasChanged, supplierOf, was } from "./carry.ts";
import { askingEvents, eventsWithoutIdleRepeats, observedEvents, ofStaleKeys, retirements } from "./events.ts";
import { returning } from "./record.ts";
import { type Fact, linkFacts, needsWholeHistory, pairsShape } from "./tracks.ts";

export type PairTable = ReturnType<typeof linkRecordTable>;

export const STALE_LINK_KEYS = sql`SELECT DISTINCT key, '-infinity'::timestamp AS since FROM ${STALE_LINKS}`;

/** The `_x` tables of some relationships, each with the `type_key`s of those that it holds. */
export function pairTablesOf(schemas: Schemas, relationships: readonly RelationshipLayout[]) {
  return [...new Map(relationships.map((relationship) => [relationship.target, relationship])).values()].map(
    ({ source, target }) => ({
      ...linkRecordTable(schemas, source, target),
      source,
      target,
      typeKeys: relationships.filter((other) => other.target === target).map(({ typeKey }) => typeKey),
    }),
  );
}

/** `rows` has `key`, `target`, `type_key`, `eff`, `holds` and `data_key`. */
export function insertPairRows({ run }: EntityLoad, { table, sourceColumn, targetColumn }: PairTable, rows: Sql): Sql {
  return sql`
    INSERT INTO ${table} (${sourceColumn}, ${targetColumn}, type_key, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, target, type_key, eff, CASE WHEN holds THEN 'Y' ELSE 'N' END, ${auditValues(run, sql`data_key`)}
    FROM ${rows}`;
}

/** Gives `written`. Each reason for a link counts +1 when it starts and -1 when it ends, and the link holds above 0. */
export function deriveLinks(load: EntityLoad): Sql {
  const { isEmpty } = load.stored;
  const sets = linkFacts(load).filter(({ slots }) => slots.some(({ tracks }) => tracks.length > 0));
  const tables = pairTablesOf(load.run.schemas, load.relationships);
  const written = tables.map(({ table, sourceColumn, targetColumn }) =>
    ofStaleKeys(
      load,
      (matches) => sql`
        SELECT ${sourceColumn}, type_key::integer, ${targetColumn}, eff_tmstp, 0, data_key::integer, ver_tmstp, row_st = 'Y'
        FROM ${table} ${whereAll(matches(sourceColumn))}`,
    ),
  );
  const changes = join([periodChanges(load), ...sets.map(setChanges), ...(isEmpty ? [] : written)], "\nUNION ALL\n");
  const lacking = sql`
    SELECT * FROM (
      SELECT *, sum(change) OVER so_far > 0 AS holds, sum(change) OVER so_far - change > 0 AS held
      FROM (
        SELECT key COLLATE "C" AS key, type_key, target COLLATE "C" AS target, eff, sum(change)::integer AS change,
          min(data_key) AS data_key,
          CASE WHEN count(ver) > 0 THEN coalesce(max(ver) FILTER (WHERE is_yes) = max(ver), false) END AS on_record
        FROM changes GROUP BY 1, 2, 3, 4
      ) instants
      WINDOW so_far AS (PARTITION BY key, type_key, target ORDER BY eff)
    ) instants
    WHERE holds <> coalesce(on_record, held)`;
  const inserts = tables.map((table, index) => ({
    name: identifier(`into_x_${index}`),
    insert: insertPairRows(load, table, sql`lacking WHERE ${isIn(sql`type_key`, table.typeKeys)}`),
  }));
  return withCtes(
    [
      when(!isEmpty, cte(sql`stale`, STALE_LINK_KEYS, true)),
      ...(sets.length > 0 ? carriedSets(load, sets) : []),
      cte(sql`changes (key, type_key, target, eff, change, data_key, ver, is_yes)`, changes),
      cte(sql`lacking`, lacking, true),
      ...inserts.map(({ name, insert }) => cte(name, returning(insert))),
    ],
    sql`SELECT ${countOf(...inserts.map(({ name }) => name))} AS written`,
  );
}

function carriedSets(load: EntityLoad, facts: readonly Fact[]): Sql[] {
  const slots = facts.flatMap((fact) => fact.slots);
  const names = slots.map(({ slot }) => slot);
  const asked = retirements(
    load,
    slots.flatMap(({ tracks }) => tracks),
  );
  const firstPairs = facts.filter(({ pairs }) => pairs).map(({ typeKey }) => firstPairEvents(load, typeKey, names));
  const hasRivals = needsWholeHistory(facts, []) || firstPairs.length > 0;
  const skipsRepeats = load.sweeps.length > 0 && !load.stored.isEmpty && !hasRivals;
  const observed = (skipsRepeats ? eventsWithoutIdleRepeats : observedEvents)(load, names);
  const events = join([observed, ...firstPairs, askingEvents(asked, names)], "\nUNION ALL\n");
  const isOneToOne = load.stored.isEmpty && load.shapes.length === 1;
  return [cte(sql`events`, events), ...carryForward({ facts, presence: [], isOneToOne })];
}

function firstPairEvents(load: EntityLoad, typeKey: number, slots: readonly string[]): Sql {
  const periods = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT key, eff FROM ${load.tables.linkPeriods}
      ${whereAll(matches(sql`key`), sql`type_key = ${typeKey} AND replaced IS NULL`)}`,
  );
  const fixed = sql`key::text COLLATE "C", min(eff), '-infinity', ${pairsShape(typeKey)}`;
  return sql`
    SELECT ${withSlots(fixed, slots, nullOf)} FROM (
      ${periods}
    ) p GROUP BY key`;
}

function setChanges(fact: Fact): Sql {
  const select = (set: Sql, change: number) => sql`
    SELECT key COLLATE "default", ${fact.typeKey}, unnest(${set}), eff, ${change}, ${supplierOf(fact)}, NULL, NULL
    FROM compared WHERE ${hasChanged(fact)}`;
  return join(
    fact.slots.flatMap(({ slot }) => [select(bare(slot), 1), select(was(slot), -1)]),
    "\nUNION ALL\n",
  );
}

function periodChanges(load: EntityLoad): Sql {
  const periods = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT * FROM ${load.tables.linkPeriods}
      ${whereAll(matches(sql`key`), sql`replaced IS NULL AND target IS NOT NULL`)}`,
  );
  return sql`
    SELECT key::text, type_key, target::text, at, change, data_key, NULL::timestamp, NULL::boolean FROM (
      SELECT *, unnest(ARRAY[eff, eff_to]) AS at, unnest(ARRAY[1, -1]) AS change FROM (
        ${periods}
      ) p
    ) p WHERE at IS NOT NULL`;
}
