import { Refusal } from "../../diagnostics/refusal.ts";
import type { Failures } from "../failures.ts";
import { refusalFor } from "../fault.ts";
import { placeOf, type TableMapping } from "../plan/mapping.ts";
import { type Answer, onlyRow, queryRow, type Work } from "../requests.ts";
import { naming } from "./diagnose.ts";
import { aroundSnapshot, OPEN_TRANSACTIONS, type OpenTransactions } from "./open-transactions.ts";
import { beforeSnapshot, type Relation } from "./snapshot.ts";

export interface SnapshotRequest {
  /** The transactions that were open in the warehouse's database before the load's began. */
  readonly openBefore?: OpenTransactions;
  /** What earlier attempts found replaced. */
  readonly replaced: readonly Relation[];
}

/** Gives the transactions that are open in each database that the run reads. Only watermarks need to know them. */
export function* takeSnapshots(
  request: SnapshotRequest,
  tables: readonly TableMapping[],
  failures: Failures,
): Work<Map<string | undefined, OpenTransactions>> {
  const none = { ids: [], oldest: null };
  const hasMarks = (profile?: string) => tables.some((table) => table.profile === profile && table.defined.watermark);
  function* around(before: OpenTransactions, profile?: string) {
    return hasMarks(profile)
      ? aroundSnapshot(before, yield* queryRow<OpenTransactions>(OPEN_TRANSACTIONS, profile))
      : none;
  }
  function* connect(profile: string): Work<OpenTransactions> {
    const before = hasMarks(profile)
      ? onlyRow((yield { kind: "preview", statement: OPEN_TRANSACTIONS, profile }) as Answer<OpenTransactions>)
      : none;
    yield* beforeSnapshot(request.replaced, profile);
    return yield* around(before, profile);
  }
  const open = new Map<string | undefined, OpenTransactions>([[undefined, yield* around(request.openBefore ?? none)]]);
  // A database that is out of reach is tried once, and reported for each of its tables.
  const refused = new Map<string, unknown>();
  function* reach(table: TableMapping, profile: string): Work {
    try {
      if (refused.has(profile)) throw refused.get(profile);
      open.set(profile, yield* connect(profile));
    } catch (error) {
      refused.set(profile, error);
      if (!(error instanceof Refusal)) throw error;
      const { help = "Check the profile and its database, and load again.", sample: said } = error.details;
      const message = `Table '${table.label}' cannot be read on profile '${profile}': ${error.message}`;
      const refusal = refusalFor({ place: placeOf(table), message, help, said });
      throw new Refusal(message, { ...refusal.details, span: error.details.span ?? refusal.details.span });
    }
  }
  for (const table of tables) {
    if (table.profile === undefined || open.has(table.profile)) continue;
    yield* failures.of(table.entity, [], naming(table, reach(table, table.profile)));
  }
  return open;
}
