// A runner can be far from its database, so what each of hundreds of tables asks is sent in one round trip.
import { groupBy } from "../diagnostics/collections.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import { type Answer, intercepting, query, type Request, StatementFailure, type Work } from "./requests.ts";

/** For a statement that only reads, and whose answer nothing that the load writes can change. */
export function* independentQuery<Row = never>(statement: Sql, profile?: string): Work<Answer<Row>> {
  return (yield { kind: "query", statement, profile, isIndependent: true }) as Answer<Row>;
}

/** Some work, and what it last did: ask, return or throw. */
interface Begun<T> {
  readonly work: Work<T>;
  readonly step: IteratorResult<Request, T> | { readonly error: unknown };
}

/**
 * Answers the independent queries with which some pieces of work begin, and gives the rest of each. A query that fails
 * is left to be asked again by its own work, which knows whose fault it is.
 */
export function* beginTogether<Key, Value, T>(
  pieces: ReadonlyMap<Key, Value>,
  workFor: (key: Key, value: Value) => Work<T>,
): Work<(key: Key) => Work<T>> {
  const begun = new Map([...pieces].map(([key, value]) => [key, advance(workFor(key, value))]));
  const asking = () =>
    [...begun].flatMap(([key, { work, step }]) => {
      const request = "error" in step || step.done ? undefined : step.value;
      return request?.kind === "query" && request.isIndependent ? [{ ...request, key, work }] : [];
    });
  for (const profile of groupBy(asking(), (request) => request.profile).keys()) {
    for (;;) {
      const requests = asking().filter((request) => request.profile === profile);
      const statements = requests.map(({ statement }) => statement);
      const answers = requests.length > 1 ? yield* answerAll(statements, profile) : undefined;
      if (!answers) break;
      for (const [index, { key, work }] of requests.entries()) begun.set(key, advance(work, answers[index]));
    }
  }
  return (key) => restOf(begun.get(key) as Begun<T>);
}

function advance<T>(work: Work<T>, answer?: Answer): Begun<T> {
  try {
    return { work, step: answer ? work.next(answer) : work.next() };
  } catch (error) {
    return { work, step: { error } };
  }
}

function* restOf<T>({ work, step }: Begun<T>): Work<T> {
  if ("error" in step) throw step.error;
  return yield* intercepting(work, asItIs, step);
}

function* asItIs(request: Request): Work<Answer> {
  return yield request;
}

/** Gives nothing if one of them fails. */
function* answerAll(statements: readonly Sql[], profile?: string): Work<readonly Answer[] | undefined> {
  try {
    // On its own, since a script with a syntax error does not start at all.
    yield* query(sql`SAVEPOINT together`, profile);
    const { rows } = yield { kind: "queries", statements: [...statements, sql`RELEASE together`], profile };
    return rows as readonly Answer[];
  } catch (error) {
    if (!(error instanceof StatementFailure) || error.cause.wasCancelledBySignal) throw error;
  }
  try {
    yield* query(sql`ROLLBACK TO together; RELEASE together`, profile);
  } catch (error) {
    // A lost session fails the next query too.
    if (!(error instanceof StatementFailure) || error.cause.wasCancelledBySignal) throw error;
  }
  return undefined;
}
