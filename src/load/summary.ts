/** The ways through a load. All but the last three are shortcuts, which give what those would. */
export type LoadPath =
  | "first-load"
  | "unique-key"
  | "hash-compare"
  | "dated-snapshot"
  | "spans"
  | "own-keys"
  | "ties-first"
  | "repeat"
  | "sweep"
  | "advance"
  | "append"
  | "append-links"
  | "merge"
  | "derive"
  | "derive-all";

export interface TableSummary {
  readonly table: string;
  /** Set for a table in another database. */
  readonly profile?: string;
  rowsRead: number;
  corrections: number;
  /** Keys that the table no longer has, and that keep their values. A lower bound. */
  vanished: number;
  closed: number;
}

export interface EntitySummary {
  readonly entity: string;
  readonly tables: TableSummary[];
  /** In the `_desc`, `_focal`, `_idfr` and `_x` tables. */
  rowsWritten: number;
  /** Current links whose target does not exist, for each relationship whose links changed. */
  readonly dangling: { readonly relationship: string; readonly links: number }[];
  readonly paths: LoadPath[];
}

export interface LoadSummary {
  readonly run: string;
  readonly loadTime: string;
  readonly dryRun: boolean;
  readonly seconds: number;
  readonly rowsRead: number;
  readonly rowsWritten: number;
  readonly entities: readonly EntitySummary[];
}

export function notePath(summary: EntitySummary, path: LoadPath): void {
  if (!summary.paths.includes(path)) summary.paths.push(path);
}

export function totalOf(tables: readonly TableSummary[], count: "rowsRead" | "corrections" | "vanished" | "closed") {
  return tables.reduce((sum, table) => sum + table[count], 0);
}
