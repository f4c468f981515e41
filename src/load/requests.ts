// A load does no I/O itself. It is a generator of requests, because later statements depend on what earlier ones found.
import type { FileColumnType } from "../language/column-survey.ts";
import type { FileSet } from "../language/definition.ts";
import { type Sql, sql } from "../sql/fragment.ts";

/** What a load asks of whoever runs it. A `profile` means another database, or a place with files. */
export type Request =
  | {
      readonly kind: "query";
      readonly statement: Sql;
      readonly profile?: string;
      readonly isByKey?: boolean;
      readonly isIndependent?: boolean;
      /** Takes back the statement's settings, in the same round trip. */
      readonly resetting?: Sql;
      /** What people are shown in its place. */
      readonly shown?: Sql;
    }
  /** Single statements, which are answered with an `Answer` each. */
  | { readonly kind: "queries"; readonly statements: readonly Sql[]; readonly profile?: string }
  /** Runs on another database before the transaction in which its tables are read. */
  | { readonly kind: "preview"; readonly statement: Sql; readonly profile: string }
  | { readonly kind: "copy"; readonly profile: string; readonly from: Sql; readonly into: Sql }
  | FileRequest
  | ({ readonly kind: "progress" } & Progress);

/** What goes wrong with a file is thrown into the generator as a `Refusal`. */
export type FileRequest = { readonly profile: string; readonly set: FileSet } & (
  | {
      /** Answered with `ListedFile`s, in name order. */
      readonly kind: "list files";
      /** Gives the fingerprint that a file had when it was read. Without it, no fingerprints are taken. */
      readonly lastRead?: (path: string) => string | undefined;
    }
  | {
      /** Answered with `FileColumn`s: `columns`, widened where need be, and then the files' others. */
      readonly kind: "read files";
      readonly files: readonly ListedFile[];
      readonly columns: readonly FileColumn[];
      /** The table to create for the rows. Without it, only the headers are read. */
      readonly into?: Sql;
    }
);

export interface ListedFile {
  /** Under the profile's location. */
  readonly path: string;
  readonly size: number;
  readonly modified: string;
  /** Differs once the file has been written again. */
  readonly version: string;
  /** Differs only once its content does. */
  readonly fingerprint?: string;
}

export interface FileColumn {
  readonly name: string;
  /** Absent as long as the files say only that it is always NULL. */
  readonly type?: FileColumnType;
}

export interface Progress {
  readonly entity: string;
  readonly table?: string;
  /** The entity's number, from 1, among those of the run. */
  readonly position: number;
  readonly entities: number;
}

export interface Answer<Row = unknown> {
  readonly rows: readonly Row[];
  readonly rowCount: number;
  readonly fields: readonly { readonly name: string; readonly typeId: number }[];
}

export type Work<T = void> = Generator<Request, T, Answer>;

/** What the server said of a statement that it refused. */
export interface ServerFault extends Error {
  /** SQLSTATE */
  readonly code: string;
  /** What any log may be told, and the rest, which may quote the user's data. */
  readonly publicMessage: string;
  readonly privateText?: string;
  readonly isCircumstantial: boolean;
  readonly wasBlocked: boolean;
  readonly wasCancelledByServer: boolean;
  readonly wasCancelledBySignal: boolean;
  readonly isRowSecurity: boolean;
  readonly isBeyondCitus: boolean;
}

/** Thrown into the generator when the server refuses a statement. */
export class StatementFailure extends Error {
  constructor(override readonly cause: ServerFault) {
    super(cause.message);
  }

  get code(): string {
    return this.cause.code;
  }

  /** Whether the statement itself is at fault, so that it is worth asking why. */
  get isRepeatable(): boolean {
    return !this.cause.isCircumstantial && !this.cause.wasBlocked;
  }

  /** Whether an earlier failure is the cause. Citus may cancel a worker's rollback to a savepoint, which leaves it so. */
  get isAftermath(): boolean {
    return this.code === "25P02";
  }
}

export function* query<Row = never>(statement: Sql, profile?: string): Work<Answer<Row>> {
  return (yield { kind: "query", statement, profile }) as Answer<Row>;
}

/** The row of a statement that always gives one. */
export function onlyRow<Row>({ rows }: { readonly rows: readonly Row[] }): Row {
  return rows[0] as Row;
}

export function* queryRow<Row>(statement: Sql, profile?: string): Work<Row> {
  return onlyRow(yield* query<Row>(statement, profile));
}

/**
 * For a statement that never sets one key's rows beside another's, so that on a cluster each shard can run it alone.
 * It gives at most one row. Of the shards' values, numbers are added, arrays united, objects combined member by member,
 * and the least text and any `true` count.
 */
export function* byKey<Row = never>(statement: Sql, resetting?: Sql): Work<Answer<Row>> {
  return (yield { kind: "query", statement, isByKey: true, resetting }) as Answer<Row>;
}

export function* byKeyRow<Row>(statement: Sql): Work<Row> {
  return onlyRow(yield* byKey<Row>(statement));
}

/** Runs all of some work's statements in one place, also those that would be by key. */
export function acrossKeys<T>(work: Work<T>): Work<T> {
  return intercepting(work, function* (request) {
    return yield request.kind === "query" ? { ...request, isByKey: false } : request;
  });
}

/** Has each of some work's requests answered by other work. `last` is the step at which work that has begun stands. */
export function* intercepting<T>(
  work: Work<T>,
  answer: (request: Request) => Work<Answer>,
  last?: IteratorResult<Request, T>,
): Work<T> {
  let next = last ?? work.next();
  while (!next.done) {
    let answered: Answer;
    try {
      answered = yield* answer(next.value);
    } catch (error) {
      next = work.throw(error);
      continue;
    }
    next = work.next(answered);
  }
  return next.value;
}

/** Work that is done when it is first asked for, and not again. */
export function once<T>(work: () => Work<T>): () => Work<T> {
  let done: { result: T } | undefined;
  return function* () {
    done ??= { result: yield* work() };
    return done.result;
  };
}

/** Runs a statement that may fail. Unless it succeeds and `keeps` is set, neither its effects nor its locks stay. */
export function* attempt<Row>(statement: Sql, profile?: string, keeps = false): Work<Answer<Row> | StatementFailure> {
  let outcome: Answer<Row> | StatementFailure;
  yield* query(sql`SAVEPOINT attempt`, profile);
  try {
    outcome = yield* query<Row>(statement, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    outcome = error;
  }
  const isKept = keeps && !(outcome instanceof StatementFailure);
  yield* query(isKept ? sql`RELEASE attempt` : sql`ROLLBACK TO attempt; RELEASE attempt`, profile);
  return outcome;
}
