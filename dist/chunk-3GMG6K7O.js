import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/requests.ts
init_define_navigator();
var StatementFailure = class extends Error {
  constructor(cause) {
    super(cause.message);
    this.cause = cause;
  }
  cause;
  get code() {
    return this.cause.code;
  }
  /** Whether the statement itself is at fault, so that it is worth asking why. */
  get isRepeatable() {
    return !this.cause.isCircumstantial && !this.cause.wasBlocked;
  }
};
function* query(statement, profile) {
  return yield { kind: "query", statement, profile };
}
function onlyRow({ rows }) {
  return rows[0];
}
function* queryRow(statement, profile) {
  return onlyRow(yield* query(statement, profile));
}
function* attempt(statement, profile, keeps = false) {
  let outcome;
  yield* query(sql`SAVEPOINT attempt`, profile);
  try {
    outcome = yield* query(statement, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    outcome = error;
  }
  const isKept = keeps && !(outcome instanceof StatementFailure);
  yield* query(isKept ? sql`RELEASE attempt` : sql`ROLLBACK TO attempt; RELEASE attempt`, profile);
  return outcome;
}

export {
  StatementFailure,
  query,
  onlyRow,
  queryRow,
  attempt
};
