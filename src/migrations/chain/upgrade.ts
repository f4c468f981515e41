// --upgrade: views and functions that this release writes differently from the release that wrote their migration.
import { type Sql, sql } from "../../sql/fragment.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";
import { type Warehouse, warehouseOf } from "../../warehouse/warehouse.ts";
import type { Intent } from "../intent.ts";
import { callOnObjects, inMetadata, objectList } from "../runtime/bookkeeping.ts";
import { createStatement, replaceStatement } from "../steps/derived-changes.ts";
import { halves, type Migration } from "./migration.ts";

/** The identities of those whose statement no migration holds. Blank lines stand only between statements. */
export function outdatedObjects(chain: readonly Migration[], blueprint: Blueprint): string[] {
  const written = new Set(chain.flatMap(({ text }) => halves(text).up.split("\n\n")));
  return warehouseOf(blueprint, DEFAULT_SCHEMAS)
    .derived.filter(
      (object) => ![createStatement, replaceStatement].some((write) => written.has(String(write(object)))),
    )
    .map(({ identity }) => identity);
}

export function upgradeStatements({ derived }: Warehouse, { upgrade }: Intent, schemas: Schemas): Sql[] {
  if (!upgrade) return [];
  const outdated = new Set(upgrade);
  const objects = derived.filter(({ identity }) => outdated.has(identity));
  const migrations = inMetadata(schemas, sql`migrations`);
  return [
    sql`
      UPDATE ${migrations} SET replaced = (
        SELECT jsonb_object_agg(name, definition) FROM ${inMetadata(schemas, sql`objects`)}
        WHERE name IN (SELECT ${inMetadata(schemas, sql`listed`)}(${objectList(objects)}))
      ) WHERE number = (SELECT max(number) FROM ${migrations});`,
    callOnObjects(schemas, sql`release_objects`, objects),
    ...objects.map(replaceStatement),
    callOnObjects(schemas, sql`record_objects`, objects),
  ];
}
