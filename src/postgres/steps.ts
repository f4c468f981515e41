// Runs the steps of a load, opening other databases as it needs them.
import { SAVE_START } from "../load/source/diagnose.ts";
import { type Answer, type Progress, StatementFailure, type Step, type Steps } from "../load/steps.ts";
import { sql } from "../sql/fragment.ts";
import { loadParser } from "../sql/parser.ts";
import { type Database, ServerError, type Target } from "./database.ts";
import { begin } from "./transaction.ts";

export interface StepListener {
  readonly onProgress?: (progress: Progress) => void;
  /** Hears of each statement before it runs. */
  readonly onStatement?: (statement: string, profile?: string) => void;
}

const NO_ANSWER: Answer = { rows: [], rowCount: 0, fields: [] };

export async function runSteps<T>(
  target: Pick<Target, "database" | "openSource">,
  steps: Steps<T>,
  listener: StepListener = {},
): Promise<T> {
  await loadParser();
  const sources = new Map<string, Database>();

  /** Each is read in one snapshot, however long the warehouse takes between two of its tables. */
  async function sessionOf(profile: string | undefined): Promise<Database> {
    if (profile === undefined) return target.database;
    let session = sources.get(profile);
    if (!session) {
      session = await target.openSource(profile);
      sources.set(profile, session);
      await begin(session, { isolation: "repeatable read", readOnly: true });
      await session.query(sql`SET LOCAL idle_in_transaction_session_timeout = 0; ${SAVE_START}`);
    }
    return session;
  }

  async function perform(step: Step): Promise<Answer> {
    switch (step.kind) {
      case "progress":
        listener.onProgress?.(step);
        return NO_ANSWER;
      case "query":
        listener.onStatement?.(String(step.statement), step.profile);
        return (await sessionOf(step.profile)).query(step.statement);
      case "copy":
        listener.onStatement?.(String(step.from), step.profile);
        await target.database.copyIn(step.into, (await sessionOf(step.profile)).copyOut(step.from), sql`binary`);
        return NO_ANSWER;
    }
  }

  try {
    let next = steps.next(NO_ANSWER);
    while (!next.done) {
      next = await perform(next.value).then(
        (answer) => steps.next(answer),
        (error: unknown) => {
          if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
          return steps.throw(new StatementFailure(error.code, error));
        },
      );
    }
    return next.value;
  } catch (error) {
    throw error instanceof StatementFailure ? error.cause : error;
  } finally {
    await Promise.allSettled([...sources.values()].map((session) => session.close()));
  }
}
