// A source that arrives empty or cut short must not close its keys or end its links.
import { counted, figure } from "../../diagnostics/words.ts";
import { sql } from "../../sql/fragment.ts";
import { readSample, refusalFor } from "../fault.ts";
import { type LinkMapping, placeOf } from "../plan/mapping.ts";
import type { Run, TablePlan } from "../plan/plan.ts";
import { selectFrom } from "../read/terms.ts";
import type { Work } from "../requests.ts";
import { VANISHED } from "../work-tables.ts";

/** Losing more than this many needs consent when they are over half. */
const FEW = 10;

const HELP = "Check that the table was delivered whole. If they really are gone, run again with --allow-mass-close.";

export function isMost(lost: number, had: number): boolean {
  return lost > had / 2 && lost > FEW;
}

export function* refuseMassClose({ options }: Run, table: TablePlan, closing: number, had: number): Work {
  if (options.allowMassClose || closing === 0 || !(closing === had || isMost(closing, had))) return;
  throw refusalFor({
    place: placeOf(table, "onMissing"),
    message: `${table.label} has lost ${figure(closing)} of its ${counted(had, "key")}, and the load would close them in ${table.entity}`,
    help: HELP,
    keys: yield* readSample(sql`SELECT key FROM ${VANISHED}`),
    query: selectFrom(table, [sql`count(*)`]),
  });
}

export function refuseMassUnlink(
  { options }: Run,
  table: TablePlan,
  link: LinkMapping,
  had: number,
  has: number,
): void {
  if (options.allowMassClose || !isMost(had - has, had)) return;
  throw refusalFor({
    place: { kind: "mapped-link", entity: table.entity, table: table.index, relationship: link.relationship },
    message: `${table.label} has lost ${figure(had - has)} of its ${counted(had, "link")}, and the load would end them in ${link.relationship}`,
    help: HELP,
    query: selectFrom(table, [sql`count(*)`]),
  });
}
