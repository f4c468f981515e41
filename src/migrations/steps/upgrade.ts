// --upgrade: views and functions that this release writes differently from the release that wrote their migration.
import { sql } from "../../sql/fragment.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";
import { type Warehouse, warehouseOf } from "../../warehouse/warehouse.ts";
import type { Intent } from "../intent.ts";
import { callOnObjects, inMetadata, objectList, releaseObjects } from "../runtime/bookkeeping.ts";
import { bookkeeping, type Step, step } from "../step.ts";
import { createStatement, replaceStatement } from "./derived-changes.ts";

/** The identities of those whose statement none of the scripts holds. Blank lines stand only between statements. */
export function outdatedObjects(scripts: readonly string[], blueprint: Blueprint | undefined): string[] {
  const written = new Set(scripts.flatMap((script) => script.split("\n\n")));
  return warehouseOf(blueprint, DEFAULT_SCHEMAS)
    .derived.filter(
      (object) => ![createStatement, replaceStatement].some((write) => written.has(String(write(object)))),
    )
    .map(({ identity }) => identity);
}

/** There are no down steps: the warehouse keeps what it had, and `begin_rollback` puts that back. */
export function upgradeSteps({ derived }: Warehouse, { upgrade }: Intent, schemas: Schemas): Step[] {
  if (!upgrade) return [];
  const outdated = new Set(upgrade);
  const objects = derived.filter(({ identity }) => outdated.has(identity));
  const migrations = inMetadata(schemas, sql`migrations`);
  return [
    bookkeeping(sql`
      UPDATE ${migrations} SET replaced = (
        SELECT jsonb_object_agg(name, definition) FROM ${inMetadata(schemas, sql`objects`)}
        WHERE name IN (SELECT ${inMetadata(schemas, sql`listed`)}(${objectList(objects)}))
      ) WHERE number = (SELECT max(number) FROM ${migrations});`),
    releaseObjects(schemas, objects),
    ...objects.map((object) => step(replaceStatement(object))),
    callOnObjects(schemas, sql`record_objects`, objects),
  ];
}
