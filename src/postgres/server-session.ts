import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom, to as copyTo } from "pg-copy-streams";
import { Refusal } from "../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { CANCELLED, CONNECTION_LOST, type Database, type Result, ServerError, type TextRow } from "./database.ts";
import { AS_TEXT, lastResult, parseRows, serverErrorFrom, textResult } from "./results.ts";
import { streamRows } from "./row-stream.ts";

export interface ServerSession extends Database {
  streamText(statement: Sql): AsyncIterable<Result<TextRow>>;
  /** Fails the running statement or else the next one. Later ones work, so that the failure can be logged. */
  interrupt(): void;
}

export function sessionOn(client: pg.Client): ServerSession {
  let running = 0;
  let interrupted = false;
  let cancelling: NodeJS.Timeout | undefined;
  let lost: Error | undefined;
  client.on("error", (error) => {
    lost ??= error;
  });

  function explain(error: unknown): unknown {
    if (interrupted) {
      interrupted = false;
      clearInterval(cancelling);
      if (!lost) return new ServerError("Cancelled by a signal", CANCELLED);
    }
    const fromServer = serverErrorFrom(error);
    if (fromServer || !lost) return fromServer ?? error;
    return new ServerError(`The connection to the database was lost: ${lost.message}`, CONNECTION_LOST);
  }

  async function run<T>(statement: Sql, send: (text: string) => Promise<T>): Promise<T> {
    const text = String(statement);
    if (lost || (interrupted && text !== "ROLLBACK")) throw explain(lost);
    running += 1;
    try {
      return await send(text);
    } catch (error) {
      throw explain(error);
    } finally {
      running -= 1;
    }
  }

  const resultsOf = (script: Sql): Promise<pg.QueryResult[]> =>
    run(script, async (text) => [await client.query({ text, rowMode: "array", types: AS_TEXT })].flat());
  const queryText = async (statement: Sql): Promise<Result<TextRow>> =>
    textResult(lastResult(await resultsOf(statement)) as pg.QueryResult);

  return {
    queryText,
    query: async (statement) => parseRows(await queryText(statement)),
    async queryEach(statements) {
      const script = join(
        statements.map((statement) => sql`${statement};`),
        "\n",
      );
      return (await resultsOf(script)).map((result) => parseRows(textResult(result)));
    },

    async *streamText(statement) {
      if (lost || interrupted) throw explain(lost);
      running += 1;
      try {
        yield* streamRows(client, String(statement));
      } catch (error) {
        throw error instanceof Refusal ? error : explain(error);
      } finally {
        running -= 1;
      }
    },

    async *copyOut(statement) {
      if (lost || interrupted) throw explain(lost);
      running += 1;
      let abandoned = true;
      try {
        yield* client.query(copyTo(String(statement)));
        abandoned = false;
      } catch (error) {
        abandoned = false;
        throw explain(error);
      } finally {
        running -= 1;
        // The protocol has no way to stop a COPY TO halfway, and any later statement would wait behind it.
        if (abandoned) client.connection.stream.destroy();
      }
    },

    copyIn: (table, rows, format = sql`text`) =>
      run(sql`COPY ${table} FROM STDIN (FORMAT ${format})`, async (text) => {
        const stream = client.query(copyFrom(text));
        await pipeline(rows, stream);
        return stream.rowCount;
      }),

    interrupt() {
      if (interrupted) return;
      interrupted = true;
      // A request that overtakes its statement is ignored, so it is repeated.
      const cancel = () => running > 0 && requestCancel(client);
      cancelling = setInterval(cancel, 500).unref();
      cancel();
    },

    async close() {
      clearInterval(cancelling);
      // As libpq does. The server closes its end only after unmapping its memory, which takes long after a load.
      const { stream } = client.connection;
      stream.once("finish", () => stream.destroy());
      await client.end();
    },
  };
}

/** The protocol's own cancel request needs no login and no free connection slot, and poolers pass it on. */
function requestCancel(client: pg.Client): void {
  const { processID, secretKey } = client as unknown as { processID: number; secretKey: number };
  const connection = new pg.Connection() as pg.Connection & {
    connect(portOrPath: number | string, host?: string): void;
    cancel(processID: number, secretKey: number): void;
  };
  connection.on("error", () => {});
  connection.on("connect", () => connection.cancel(processID, secretKey));
  if (client.host.startsWith("/")) connection.connect(`${client.host}/.s.PGSQL.${client.port}`);
  else connection.connect(client.port, client.host);
}
