// Answers the requests of a load, opening other databases as it needs them.
import { Refusal } from "../diagnostics/refusal.ts";
import { type Answer, type Progress, type Request, StatementFailure, type Work } from "../load/requests.ts";
import { join, sql } from "../sql/fragment.ts";
import { loadParser } from "../sql/parser.ts";
import type { FileStore } from "../workspace/files/store.ts";
import { type Database, ServerError, type Target } from "./database.ts";
import { begin } from "./transaction.ts";

export interface Listener {
  readonly onProgress?: (progress: Progress) => void;
  /** Hears of each statement before it runs. */
  readonly onStatement?: (statement: string, profile?: string) => void;
}

const NO_ANSWER: Answer = { rows: [], rowCount: 0, fields: [] };

export async function perform<T>(
  target: Pick<Target, "database" | "schemas" | "openSource" | "openFiles">,
  given: Work<T>,
  listener: Listener = {},
): Promise<T> {
  await loadParser();
  const work = target.database.hasCitus
    ? (await import("../load/cluster/shards.ts")).onShards(target.schemas, given)
    : given;
  const sources = new Map<string, Database>();
  const begun = new Set<string>();
  const stores = new Map<string, FileStore>();

  async function connectionTo(profile: string): Promise<Database> {
    const session = sources.get(profile) ?? (await target.openSource(profile));
    sources.set(profile, session);
    return session;
  }

  /** Each is read in one snapshot, however long the warehouse takes between two of its tables. */
  async function sessionOf(profile: string | undefined): Promise<Database> {
    if (profile === undefined) return target.database;
    const session = await connectionTo(profile);
    if (begun.has(profile)) return session;
    begun.add(profile);
    await begin(session, { isolation: "repeatable read", readOnly: true });
    await session.query(sql`SET LOCAL idle_in_transaction_session_timeout = 0`);
    return session;
  }

  async function answer(request: Request): Promise<Answer> {
    switch (request.kind) {
      case "progress":
        listener.onProgress?.(request);
        return NO_ANSWER;
      case "preview":
        return (await connectionTo(request.profile)).query(request.statement);
      case "query": {
        const { statement, resetting, profile } = request;
        const script = resetting ? join([sql`${statement};`, resetting], "\n") : statement;
        listener.onStatement?.(String(request.shown ?? script), profile);
        return (await sessionOf(profile)).query(script);
      }
      case "queries": {
        const { statements, profile } = request;
        for (const statement of statements) listener.onStatement?.(String(statement), profile);
        return { ...NO_ANSWER, rows: await (await sessionOf(profile)).queryEach(statements) };
      }
      case "copy":
        listener.onStatement?.(String(request.from), request.profile);
        await target.database.copyIn(
          request.into,
          (await sessionOf(request.profile)).copyOut(request.from),
          sql`binary`,
        );
        return NO_ANSWER;
      case "list files":
      case "read files": {
        const store = stores.get(request.profile) ?? (await target.openFiles(request.profile));
        stores.set(request.profile, store);
        const { answerFromFiles } = await import("./files.ts");
        return { ...NO_ANSWER, rows: await answerFromFiles(target.database, store, request) };
      }
    }
  }

  try {
    let next = work.next(NO_ANSWER);
    while (!next.done) {
      next = await answer(next.value).then(
        (answered) => work.next(answered),
        (error: unknown) => {
          if (error instanceof Refusal) return work.throw(error);
          if (!(error instanceof ServerError)) throw error;
          return work.throw(new StatementFailure(error));
        },
      );
    }
    return next.value;
  } catch (error) {
    throw error instanceof StatementFailure ? error.cause : error;
  } finally {
    await Promise.allSettled([...sources.values(), ...stores.values()].map((opened) => opened.close()));
  }
}
