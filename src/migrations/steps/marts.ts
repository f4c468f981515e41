// Marts are taken down before anything that they read is changed, and put up again afterwards.
import martsTemplate from "../../../migrations-templates/marts.sql";
import { withReaders } from "../../language/marts.ts";
import { fillTemplate, join, type Sql, sql, when } from "../../sql/fragment.ts";
import { query } from "../../sql/query.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { dollarQuoted } from "../../sql/script.ts";
import { atStatementTime } from "../../sql/statement-time.ts";
import type { MartObjects } from "../../warehouse/marts.ts";
import { commentOf } from "../../warehouse/model.ts";
import { keyword, qualifiedName, type WarehouseObject } from "../../warehouse/object.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { matchBy, type Pair } from "../diff/match.ts";
import { callOnObjects, inMetadata, namesOf, releaseObjects } from "../runtime/bookkeeping.ts";
import { bookkeeping, hazard, type Step, step } from "../step.ts";

/** What the rest of a migration changes, by the names that things have before it. */
export interface Disturbed {
  readonly objects: readonly WarehouseObject[];
  /** Those whose rows it changes. */
  readonly entities: readonly string[];
}

export function martSteps(
  from: readonly MartObjects[],
  to: readonly MartObjects[],
  disturbed: Disturbed,
  schemas: Schemas,
): Pair<Step[]> {
  if (from.length + to.length === 0) return { before: [], after: [] };
  const { gone, kept } = matchBy(from, to, ({ relation }) => relation.name);
  const outdated = outdatedMarts(from, kept, disturbed);
  const staying = kept.filter(({ before }) => !outdated.includes(before));
  const refilled = kept.filter(({ before, after }) => outdated.includes(before) && before.table && after.table);
  const built = to.filter((one) => !staying.some(({ after }) => after === one));
  const records = metadataObject(schemas, "marts");
  const forgotten = [...gone, ...kept.filter(isRespelled).map(({ before }) => before)].map(({ mart }) =>
    literal(mart.id),
  );
  const noted = sql`
    INSERT INTO ${records} (mart, changed_at)
    SELECT unnest(ARRAY[${join(built.map(({ mart }) => literal(mart.id)))}]), clock_timestamp() AT TIME ZONE 'UTC'
    ON CONFLICT (mart) DO UPDATE SET changed_at = excluded.changed_at, fresh_under = NULL;`;

  return {
    before: [
      bookkeeping(when(from.length === 0, fillTemplate(martsTemplate, { metadata: identifier(schemas.metadata) }))),
      ...takeDown(outdated.toReversed(), (one) => refilled.some(({ before }) => before === one), schemas),
      bookkeeping(when(forgotten.length > 0, sql`DELETE FROM ${records} WHERE mart IN (${join(forgotten)});`)),
    ],
    after: [
      ...built.map((one) =>
        putUp(
          one,
          refilled.some(({ after }) => after === one),
          schemas,
        ),
      ),
      ...staying
        .filter(({ before, after }) => commentOf(before.mart) !== commentOf(after.mart))
        .map(({ after }) => step(comment(after))),
      callOnObjects(schemas, sql`record_objects`, built.flatMap(objectsOf)),
      bookkeeping(when(built.length > 0, noted)),
      bookkeeping(when(to.length === 0, uninstall(schemas))),
    ],
  };
}

/** Those that go, change, or read something that changes. */
function outdatedMarts(from: readonly MartObjects[], kept: readonly Pair<MartObjects>[], disturbed: Disturbed) {
  const names = namesOf(disturbed.objects);
  const same = kept
    .filter((pair) => !isRespelled(pair))
    .filter(
      ({ before: { mart }, after }) => mart.sql === after.mart.sql && mart.materialized === after.mart.materialized,
    )
    .map(({ before }) => before.mart);
  const outdated = withReaders(
    { marts: from.map(({ mart }) => mart) },
    (mart) =>
      !same.includes(mart) ||
      mart.reads.objects.some((name) => names.includes(name)) ||
      mart.reads.entities.some((id) => disturbed.entities.includes(id)),
  );
  return from.filter(({ mart }) => outdated.includes(mart));
}

/** Ids that differ only in letter case name one relation. */
function isRespelled({ before, after }: Pair<MartObjects>): boolean {
  return before.mart.id !== after.mart.id;
}

/** `marts` has each before those that it reads, which is also the order in which readers lock them. */
function takeDown(marts: readonly MartObjects[], keepsTable: (mart: MartObjects) => boolean, schemas: Schemas): Step[] {
  const views = marts.map(({ view }) => view);
  const dropped = marts.filter((one) => !keepsTable(one));
  const dropTables = dropped.flatMap(({ table }) =>
    table ? sql`CALL ${inMetadata(schemas, sql`drop_mart_table`)}(${dollarQuoted(qualifiedName(table))});` : [],
  );
  const drops = [when(views.length > 0, sql`DROP VIEW IF EXISTS ${join(views.map(qualifiedName))};`), ...dropTables];
  return [
    { ...releaseObjects(schemas, marts.flatMap(objectsOf)), hazards: [] },
    callOnObjects(schemas, sql`save_grants`, views),
    step(join(drops, "\n"), hazard("drops", namesOf(dropped.map(({ relation }) => relation)))),
  ];
}

function putUp(objects: MartObjects, hasTable: boolean, schemas: Schemas): Step {
  const { mart, view, table } = objects;
  const statements = sql`
    SET LOCAL search_path = ${identifier(schemas.target)}, public;
    CREATE VIEW ${qualifiedName(view)} AS
    ${query(table && mart.isVolatile ? atStatementTime(mart.sql) : mart.sql)};
    SET LOCAL search_path = DEFAULT;
    ${table ? fill(qualifiedName(table), qualifiedName(view), hasTable, schemas) : sql``}
    ${comment(objects)}`;
  return { ...step(statements, hazard("fills", table ? [table.name] : [])), mart };
}

/** Plain CREATE fails on a table that someone else made. */
function fill(table: Sql, view: Sql, exists: boolean, schemas: Schemas): Sql {
  const refill = sql`CALL ${inMetadata(schemas, sql`refill_mart`)}(${dollarQuoted(table)}, ${dollarQuoted(view)});`;
  const create = sql`
    CREATE TABLE ${table} AS TABLE ${view};
    ALTER TABLE ${table} REPLICA IDENTITY FULL;`;
  return join([exists ? refill : create, sql`ANALYZE ${table};`], "\n");
}

function comment({ mart, relation }: MartObjects): Sql {
  return sql`COMMENT ON ${keyword(relation)} ${qualifiedName(relation)} IS ${literal(commentOf(mart))};`;
}

function objectsOf({ view, table }: MartObjects): WarehouseObject[] {
  return table ? [table, view] : [view];
}

function uninstall(schemas: Schemas): Sql {
  const metadata = identifier(schemas.metadata);
  return sql`
    DROP PROCEDURE ${metadata}.refill_mart, ${metadata}.drop_mart_table;
    DROP FUNCTION ${metadata}.columns_of;
    DROP TABLE ${metadata}.marts;`;
}
