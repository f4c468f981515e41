import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  statementsOf
} from "./chunk-LRA5S57G.js";
import {
  lastResult,
  oneByOne
} from "./chunk-VFSKRRV7.js";
import {
  loadParser
} from "./chunk-CG5OHJHY.js";
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/cluster/session.ts
init_define_navigator();
async function onCitus(session) {
  await loadParser();
  async function inTurn(script, send) {
    const results = [];
    for (const statement of split(script)) results.push(await inScript(statement, () => send(statement.text)));
    return lastResult(results) ?? send(script);
  }
  return {
    ...session,
    hasCitus: true,
    query: (script) => inTurn(script, (statement) => session.query(statement)),
    queryEach: oneByOne((statement) => session.queryText(statement)),
    queryText: (script) => inTurn(script, (statement) => session.queryText(statement))
  };
}
function split(script) {
  try {
    return String(script).includes(";") ? statementsOf(script) : [];
  } catch {
    return [];
  }
}
async function inScript({ offset }, run) {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof ServerError) || error.fields.position === void 0) throw error;
    throw new ServerError(error.message, error.code, { ...error.fields, position: error.fields.position + offset });
  }
}

export {
  onCitus,
  inScript
};
