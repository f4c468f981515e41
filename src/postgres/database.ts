import type { Sql } from "../sql/fragment.ts";
import { holdsNoData, isBeyondCitus, type MessageOrigin } from "../sql/server-message.ts";
import type { Schemas } from "../warehouse/relations.ts";
import type { FileStore } from "../workspace/files/store.ts";

export interface Result<Row> {
  /** Booleans, smallint, integer, JSON and arrays of those or of text are parsed. All else is the server's text. */
  readonly rows: readonly Row[];
  readonly rowCount: number;
  readonly fields: readonly { readonly name: string; readonly typeId: number }[];
  /** What the server says it did: `INSERT`, `COMMIT`. */
  readonly command: string;
}

export type TextRow = readonly (string | null)[];

/** One session, on a server or on the embedded database. */
export interface Database {
  /** Whether its profile accepts that policies hide rows. If not, a statement that they would affect fails. */
  readonly rowSecurity?: boolean;
  readonly hasCitus?: boolean;
  /** Several statements may be sent at once, and the result is the last one's. Throws a `ServerError`. */
  query<Row = never>(statement: Sql): Promise<Result<Row>>;
  /** The same, with each row as an array of the server's text. */
  queryText(statement: Sql): Promise<Result<TextRow>>;
  /** The same for one statement, in parts of a bounded size. The embedded database cannot do that. */
  streamText?(statement: Sql): AsyncIterable<Result<TextRow>>;
  /** The result of each of some single statements, in one round trip where that is possible. */
  queryEach(statements: readonly Sql[]): Promise<Result<unknown>[]>;
  /** The bytes of a `COPY … TO STDOUT`. */
  copyOut(statement: Sql): AsyncIterable<Uint8Array>;
  /** Feeds a `COPY table (columns) FROM STDIN`, and gives the number of rows. */
  copyIn(table: Sql, rows: AsyncIterable<Uint8Array>, format?: Sql): Promise<number>;
  /** Replaces a session that was lost, in one short attempt. */
  reconnect?(): Promise<void>;
  close(): Promise<void>;
}

/** What the server said of a failed statement. Any of its texts may quote the user's data. */
export class ServerError extends Error {
  constructor(
    message: string,
    /** SQLSTATE */
    readonly code: string,
    readonly fields: Omit<MessageOrigin, "code"> & { readonly detail?: string; readonly hint?: string } = {},
  ) {
    super(message);
  }

  /** Whether its message and hint may go to a CI log, a report, a comment or the run log. */
  get isFreeOfData(): boolean {
    return holdsNoData({ code: this.code, ...this.fields });
  }

  /** What those may be told. */
  get publicMessage(): string {
    return this.isFreeOfData ? this.message : `SQLSTATE ${this.code}`;
  }

  /** The rest of what it says, which only a terminal may show. */
  get privateText(): string | undefined {
    const { detail, hint } = this.fields;
    return (this.isFreeOfData ? [detail] : [this.message, detail, hint]).filter(Boolean).join("\n") || undefined;
  }

  get endedSession(): boolean {
    return /^(08|57P|25P0[34])/.test(this.code);
  }

  /** Lost connections, cancels, shutdowns, disk faults and exhausted resources: no project or data explains them. */
  get isCircumstantial(): boolean {
    return /^(08|53|57|58)/.test(this.code);
  }

  /** Whether the statement gave up waiting for a lock, or was chosen to end a deadlock. */
  get wasBlocked(): boolean {
    return this.code === "55P03" || this.code === "40P01";
  }

  /** By a time limit or an administrator. A signal to us cancels with the same code, but its error is of our own making. */
  get wasCancelledByServer(): boolean {
    return this.code === CANCELLED && this.fields.routine !== undefined;
  }

  get wasCancelledBySignal(): boolean {
    return this.code === CANCELLED && !this.wasCancelledByServer;
  }

  get isBeyondCitus(): boolean {
    return isBeyondCitus(this.fields);
  }

  /** Whether a row-level security policy would have hidden rows. */
  get isRowSecurity(): boolean {
    return this.fields.routine === "check_enable_rls";
  }

  get isOutOfLocks(): boolean {
    return this.fields.hint?.includes("max_locks_per_transaction") ?? false;
  }
}

/** The SQLSTATEs that we raise ourselves. */
export const CONNECTION_LOST = "08006";
export const COMMIT_OUTCOME_UNKNOWN = "08007";
export const CANCELLED = "57014";

/** The warehouse that a command works on. */
export interface Target {
  readonly database: Database;
  readonly schemas: Schemas;
  /** The selected profile's name. */
  readonly profile: string;
  /** Roles that each deploy lets read the target schema. */
  readonly readers: readonly string[];
  /** Whether the profile asks each deploy to distribute the warehouse over a Citus cluster. */
  readonly distributes?: boolean;
  /** Opens a session on another profile's database. The caller closes it. */
  openSource(profile: string): Promise<Database>;
  /** Opens a files profile. The caller closes it. */
  openFiles(profile: string): Promise<FileStore>;
}
