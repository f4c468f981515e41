// The `_x` tables, which have a row for each start and end of a link.
import { indexBy } from "../../diagnostics/collections.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import { linkRecordTable, type Schemas } from "../../warehouse/relations.ts";
import type { Run } from "../plan/plan.ts";
import { AUDIT_COLUMNS, auditValues } from "./audit.ts";

/** The `_x` tables of some relationships with one source, each with the `type_key`s of those that it holds. */
export function linkRecordsOf(schemas: Schemas, relationships: readonly RelationshipLayout[]) {
  return [...indexBy(relationships, ({ target }) => target).values()].map(({ source, target }) => ({
    ...linkRecordTable(schemas, source, target),
    typeKeys: relationships.filter((other) => other.target === target).map(({ typeKey }) => typeKey),
  }));
}

/** `rows` has `key`, `target`, `type_key`, `eff`, `holds` and `data_key`. */
export function insertLinkRecords(run: Run, record: ReturnType<typeof linkRecordTable>, rows: Sql): Sql {
  return sql`
    INSERT INTO ${record.table} (${record.sourceColumn}, ${record.targetColumn}, type_key, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, target, type_key, eff, CASE WHEN holds THEN 'Y' ELSE 'N' END, ${auditValues(run, sql`data_key`)}
    FROM ${rows}`;
}
