import { type Slot, type Sql, sql } from "../../sql/fragment.ts";
import type { Run } from "../plan/plan.ts";

export const AUDIT_COLUMNS = sql`ver_tmstp, data_key, inst_key, inst_row_key, popln_tmstp`;

export function auditValues({ now, id }: Run, dataKey: Slot): Sql {
  return sql`${now}, ${dataKey}, ${id}, 1, ${now}`;
}
