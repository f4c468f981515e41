// --upgrade: views and functions that this release writes differently from the release that wrote their migration.
import { indexBy } from "../../diagnostics/collections.ts";
import { join, sql, when } from "../../sql/fragment.ts";
import { dollarQuoted } from "../../sql/script.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import type { DerivedObject } from "../../warehouse/object.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";
import { type Warehouse, warehouseOf } from "../../warehouse/warehouse.ts";
import { byIdentity, matchBy } from "../diff/match.ts";
import type { Intent } from "../intent.ts";
import { callOnObjects, inMetadata, objectList, releaseObjects } from "../runtime/bookkeeping.ts";
import { bookkeeping, type Step, step } from "../step.ts";
import { comments, createStatement, replaceStatement } from "./derived-changes.ts";

/** The identities of those whose statement none of the scripts holds. Blank lines stand only between statements. */
export function outdatedObjects(scripts: readonly string[], blueprint: Blueprint | undefined): string[] {
  const written = new Set(scripts.flatMap((script) => script.split("\n\n")));
  return warehouseOf(blueprint, DEFAULT_SCHEMAS)
    .derived.filter(
      (object) => ![createStatement, replaceStatement].some((write) => written.has(String(write(object)))),
    )
    .map(({ identity }) => identity);
}

/**
 * The warehouse keeps what these views and functions were, and `begin_rollback` puts that back. A view cannot be
 * replaced by a narrower one, so what is kept for one that gains columns drops it first.
 */
export function upgradeSteps(from: Warehouse, to: Warehouse, intent: Intent, schemas: Schemas): Step[] {
  const widened = widenedViews(from, to, intent);
  const outdated = new Set([...(intent.upgrade ?? []), ...redefinedViews(from, to, intent).map(byIdentity)]);
  const objects = from.derived.filter(({ identity }) => outdated.has(identity) && !widened.has(identity));
  if (objects.length + widened.size === 0) return [];
  const migrations = inMetadata(schemas, sql`migrations`);
  const isAmong = (listed: readonly DerivedObject[]) =>
    sql`name IN (SELECT ${inMetadata(schemas, sql`listed`)}(${objectList(listed)}))`;
  const dropFirst = sql`format('CALL %s(%L); DROP VIEW IF EXISTS %2$s; ', ${dollarQuoted(inMetadata(schemas, sql`save_grants`))}, name)`;
  const restorations = [
    when(
      objects.length > 0,
      sql`SELECT name, definition FROM ${inMetadata(schemas, sql`objects`)} WHERE ${isAmong(objects)}`,
    ),
    when(
      widened.size > 0,
      sql`
      SELECT name, ${dropFirst} || definition
      FROM ${inMetadata(schemas, sql`objects`)} WHERE ${isAmong([...widened.values()])}`,
    ),
  ];
  return [
    bookkeeping(sql`
      UPDATE ${migrations} SET replaced = (
        SELECT jsonb_object_agg(name, statements) FROM (
          ${join(restorations, "\nUNION ALL\n")}
        ) AS restorations (name, statements)
      ) WHERE number = (SELECT max(number) FROM ${migrations});`),
    releaseObjects(schemas, objects),
    ...objects.map((object) => step(replaceStatement(object))),
    callOnObjects(schemas, sql`record_objects`, objects),
  ];
}

/** The warehouse as `begin_rollback` leaves it, and the steps that give the views which it made again their comments. */
export function afterRestoring(from: Warehouse, to: Warehouse, intent: Intent): { left: Warehouse; steps: Step[] } {
  const widened = widenedViews(from, to, intent);
  const restored = indexBy(redefinedViews(from, to, intent), byIdentity);
  return {
    left: { ...to, derived: to.derived.map((object) => restored.get(object.identity) ?? object) },
    steps: [...widened.values()].map((view) => step(comments(undefined, view))),
  };
}

/** The views that a new format defines otherwise, as they were. */
function redefinedViews(from: Warehouse, to: Warehouse, { format }: Intent): DerivedObject[] {
  const { kept } = matchBy(format ? from.derived : [], to.derived, byIdentity);
  return kept.filter(({ before, after }) => String(before.body) !== String(after.body)).map(({ before }) => before);
}

/** The views to which a new format adds columns, as they were, by identity. */
function widenedViews(from: Warehouse, to: Warehouse, { format }: Intent): ReadonlyMap<string, DerivedObject> {
  const { kept } = matchBy(format ? from.derived : [], to.derived, byIdentity);
  const widened = kept.filter(({ before, after }) => after.columns.length > before.columns.length);
  return new Map(widened.map(({ before }) => [before.identity, before]));
}
