// What a load reports.
import type { MartExport } from "../language/definition.ts";
import type { Shortcut } from "./plan/shortcuts.ts";

/** A shortcut, or one of the general ways to store and to derive. */
export type LoadPath = Shortcut | "merge" | "derive" | "derive-all";

export interface TableCounts {
  readonly rowsRead: number;
  readonly corrections: number;
  /** Keys that the table no longer has, and that keep their values. A lower bound. */
  readonly vanished: number;
  readonly closed: number;
  /** Rows of erased instances. */
  readonly skipped: number;
}

export interface TableSummary extends TableCounts {
  readonly table: string;
  /** Set for a table in another database. */
  readonly profile?: string;
  /** Set for a table of files that has had none yet. */
  readonly hasNoFile?: true;
  /** Set for a table with `freshness`. */
  readonly age?: SourceAge;
}

export interface SourceAge {
  /** Its newest watermark or clock, in UTC. */
  readonly newest?: string;
  /** The later of the limits that it has passed, and that limit as written. */
  readonly past?: "warn_after" | "error_after";
  readonly limit?: string;
}

/** A test that rows break, and that let them through. */
export interface BrokenTest {
  readonly subject: string;
  /** In words: `not_null test`. */
  readonly test: string;
  readonly rows: number;
}

export interface MartSummary {
  readonly mart: string;
  /** False when nothing that it reads had changed. */
  readonly isRefreshed: boolean;
  /** Deleted or inserted. A view has none. */
  readonly rowsWritten?: number;
  readonly broken: readonly BrokenTest[];
}

export interface ExportSummary extends MartExport {
  readonly mart: string;
  /** It is "current" when it needed no writing, and "held" when the run held its mart back. */
  readonly status: "written" | "current" | "held" | "failed";
  readonly rows?: number;
}

/** What a run left as it was. It failed itself, unless it was held back `because` of another entity or mart. */
export interface Unloaded {
  readonly kind: "entity" | "mart";
  readonly id: string;
  readonly because?: string;
}

export interface EntitySummary {
  readonly entity: string;
  readonly tables: readonly TableSummary[];
  /** In the `_desc`, `_focal`, `_idfr` and `_x` tables. */
  readonly rowsWritten: number;
  /** Current links whose target does not exist, for each relationship whose links or targets changed. */
  readonly dangling: readonly { readonly relationship: string; readonly links: number }[];
  readonly paths: readonly LoadPath[];
  readonly broken?: readonly BrokenTest[];
  /** The tables that were withdrawn and read anew. */
  readonly restated?: readonly string[];
}

export interface LoadSummary {
  readonly run: string;
  readonly loadTime: string;
  readonly dryRun: boolean;
  readonly seconds: number;
  readonly rowsRead: number;
  readonly rowsWritten: number;
  readonly entities: readonly EntitySummary[];
  readonly marts?: readonly MartSummary[];
  readonly exports?: readonly ExportSummary[];
  readonly unloaded?: readonly Unloaded[];
  /** What migrations still asked for, and the load did first, as a run of its own. */
  readonly mended?: MendSummary;
}

export interface MendedEntity {
  readonly entity: string;
  readonly instances: number;
  /** Observations and links' periods. A repaired or moved one counts as both. */
  readonly withdrawn: number;
  readonly added: number;
  readonly rowsWritten: number;
}

/** A run that put history right. A "repair" is what migrations or their rollback asked for. */
export interface MendSummary {
  readonly run: string;
  readonly loadTime: string;
  readonly dryRun: boolean;
  readonly kind: "retract" | "merge" | "release" | "repair";
  readonly entity?: string;
  /** How many repairs and restatements it took back. */
  readonly takenBack?: number;
  readonly changed: readonly MendedEntity[];
  readonly marts?: readonly MartSummary[];
}

export function totalOf(tables: readonly TableSummary[], count: keyof TableCounts): number {
  return tables.reduce((sum, table) => sum + table[count], 0);
}
