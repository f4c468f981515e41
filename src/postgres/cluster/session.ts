import type { Sql } from "../../sql/fragment.ts";
import { loadParser } from "../../sql/parser.ts";
import { type ScriptStatement, statementsOf } from "../../sql/statements.ts";
import { ServerError } from "../database.ts";
import { lastResult, oneByOne } from "../results.ts";
import type { ServerSession } from "../server-session.ts";

/** For some statements Citus sends its workers all the text that came with them, so it must get one at a time. */
export async function onCitus(session: ServerSession): Promise<ServerSession> {
  await loadParser();
  async function inTurn<Result extends { command?: string }>(
    script: Sql,
    send: (statement: Sql) => Promise<Result>,
  ): Promise<Result> {
    const results: Result[] = [];
    for (const statement of split(script)) results.push(await inScript(statement, () => send(statement.text)));
    return lastResult(results) ?? send(script);
  }
  return {
    ...session,
    hasCitus: true,
    query: (script) => inTurn(script, (statement) => session.query(statement)),
    queryEach: oneByOne((statement) => session.queryText(statement)),
    queryText: (script) => inTurn(script, (statement) => session.queryText(statement)),
  };
}

function split(script: Sql): ScriptStatement[] {
  try {
    return String(script).includes(";") ? statementsOf(script) : [];
  } catch {
    // The server says best what is wrong with it.
    return [];
  }
}

/** Has an error's position count from the start of the statement's script. */
export async function inScript<Result>({ offset }: ScriptStatement, run: () => Promise<Result>): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof ServerError) || error.fields.position === undefined) throw error;
    throw new ServerError(error.message, error.code, { ...error.fields, position: error.fields.position + offset });
  }
}
