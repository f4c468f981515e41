import { join, type Sql, sql } from "../sql/fragment.ts";

/** What a load asks of whoever runs it. A `profile` means another database. */
export type Step =
  | { readonly kind: "query"; readonly statement: Sql; readonly profile?: string }
  | { readonly kind: "copy"; readonly profile: string; readonly from: Sql; readonly into: Sql }
  | ({ readonly kind: "progress" } & Progress);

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

/** Later statements depend on what earlier ones found, so a load is a generator: it does no I/O itself. */
export type Steps<T = void> = Generator<Step, T, Answer>;

/** Thrown into the generator when the server refuses a statement. The message may quote the user's data. */
export class StatementFailure extends Error {
  constructor(
    readonly code: string,
    override readonly cause: Error,
  ) {
    super(cause.message);
  }
}

export function* query<Row = never>(statement: Sql, profile?: string): Steps<Answer<Row>> {
  return (yield { kind: "query", statement, profile }) as Answer<Row>;
}

/** Of a statement that always gives one. */
export function onlyRow<Row>({ rows }: { readonly rows: readonly Row[] }): Row {
  return rows[0] as Row;
}

export function* queryRow<Row>(statement: Sql, profile?: string): Steps<Row> {
  return onlyRow(yield* query<Row>(statement, profile));
}

/** Runs a statement that may fail, and keeps neither its effects nor its locks. */
export function* attempt<Row>(statement: Sql, profile?: string): Steps<Answer<Row> | StatementFailure> {
  let outcome: Answer<Row> | StatementFailure;
  yield* query(sql`SAVEPOINT attempt`, profile);
  try {
    outcome = yield* query<Row>(statement, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    outcome = error;
  }
  yield* query(sql`ROLLBACK TO attempt; RELEASE attempt`, profile);
  return outcome;
}

/**
 * For a statement that looks keys up in our tables. The planner would scan a table that is empty when the statement
 * starts once per key, while the statement itself fills it.
 */
export function byIndex<Row>(statement: Sql): Steps<Answer<Row>> {
  return planned([sql`enable_seqscan`], sql`'32MB'`, statement);
}

const NOT_HASH_JOINS = [sql`enable_nestloop`, sql`enable_mergejoin`];

/**
 * For a statement that joins whole tables, where one low estimate would otherwise mean a quadratic loop or a sort. Small hash
 * tables stay in the processor's cache, which beats one large one, and fit a container's 64 MB of shared memory.
 */
export function byScan<Row>(statement: Sql): Steps<Answer<Row>> {
  return planned(NOT_HASH_JOINS, sql`'4MB'`, statement);
}

/** The same for narrow rows, such as keys alone. */
export function byNarrowScan<Row>(statement: Sql): Steps<Answer<Row>> {
  return planned(NOT_HASH_JOINS, sql`'1MB'`, statement);
}

function* planned<Row>(avoided: readonly Sql[], memory: Sql, statement: Sql): Steps<Answer<Row>> {
  const settings = (method: Sql, workMem: Sql) =>
    join([...avoided.map((name) => sql`SET LOCAL ${name} = ${method};`), sql`SET LOCAL work_mem = ${workMem};`], "\n");
  const answer = yield* query<Row>(join([settings(sql`off`, memory), statement], "\n"));
  yield* query(settings(sql`DEFAULT`, sql`DEFAULT`));
  return answer;
}
