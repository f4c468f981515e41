import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  lastResult,
  oneByOne,
  parseRows,
  serverErrorFrom
} from "./chunk-VFSKRRV7.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/embedded.ts
init_define_navigator();
import { buffer } from "node:stream/consumers";
async function openEmbedded(folder) {
  const { PGlite, protocol } = await import("@electric-sql/pglite").catch(() => {
    throw new Refusal("The embedded database is not installed", {
      help: "Install dmdl-ci with npm, which brings it along, or use a PostgreSQL server."
    });
  });
  const engine = await PGlite.create({ dataDir: folder });
  const asText = Object.fromEntries(Object.keys(engine.parsers).map((type) => [type, (text) => text]));
  async function queryText(statement, options) {
    const results = await engine.exec(String(statement), { rowMode: "array", parsers: asText, ...options }).catch(rethrow);
    const { rows = [], rowCount = 0, fields = [], command = "" } = lastResult(results) ?? {};
    const named = fields.map(({ name, dataTypeID }) => ({ name, typeId: dataTypeID }));
    return { rows, rowCount, fields: named, command };
  }
  return {
    queryText,
    query: async (statement) => parseRows(await queryText(statement)),
    queryEach: oneByOne(queryText),
    async *copyOut(statement) {
      const { messages } = await engine.execProtocol(protocol.serialize.query(String(statement))).catch(rethrow);
      for (const message of messages) if ("chunk" in message) yield message.chunk;
    },
    async copyIn(table, rows, format = sql`text`) {
      const blob = new Blob([await buffer(rows)]);
      return (await queryText(sql`COPY ${table} FROM '/dev/blob' (FORMAT ${format})`, { blob })).rowCount;
    },
    close: () => engine.close()
  };
}
function rethrow(error) {
  throw serverErrorFrom(error) ?? error;
}

export {
  openEmbedded
};
