import { buffer } from "node:stream/consumers";
import type { QueryOptions, Results } from "@electric-sql/pglite";
import { Refusal } from "../diagnostics/refusal.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import type { Database, Result, TextRow } from "./database.ts";
import { lastResult, oneByOne, parseRows, serverErrorFrom } from "./results.ts";

/** PostgreSQL inside this process. Without a folder it lives in memory. */
export async function openEmbedded(folder?: string): Promise<Database> {
  const { PGlite, protocol } = await import("@electric-sql/pglite").catch(() => {
    throw new Refusal("The embedded database is not installed", {
      help: "Install dmdl-ci with npm, which brings it along, or use a PostgreSQL server.",
    });
  });
  const engine = await PGlite.create({ dataDir: folder });
  const asText = Object.fromEntries(Object.keys(engine.parsers).map((type) => [type, (text: string) => text]));

  async function queryText(statement: Sql, options?: QueryOptions): Promise<Result<TextRow>> {
    const results = await engine
      .exec(String(statement), { rowMode: "array", parsers: asText, ...options })
      .catch(rethrow);
    const { rows = [], rowCount = 0, fields = [], command = "" }: Partial<Results> = lastResult(results) ?? {};
    const named = fields.map(({ name, dataTypeID }) => ({ name, typeId: dataTypeID }));
    return { rows: rows as unknown as TextRow[], rowCount, fields: named, command };
  }

  return {
    queryText,
    query: async (statement) => parseRows(await queryText(statement)),
    queryEach: oneByOne(queryText),
    async *copyOut(statement) {
      const { messages } = await engine.execProtocol(protocol.serialize.query(String(statement))).catch(rethrow);
      for (const message of messages) if ("chunk" in message) yield message.chunk as Uint8Array;
    },
    async copyIn(table, rows, format = sql`text`) {
      const blob = new Blob([await buffer(rows)]);
      return (await queryText(sql`COPY ${table} FROM '/dev/blob' (FORMAT ${format})`, { blob })).rowCount;
    },
    close: () => engine.close(),
  };
}

function rethrow(error: unknown): never {
  throw serverErrorFrom(error) ?? error;
}
