import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  begin
} from "./chunk-45LZKC2M.js";
import {
  loadParser
} from "./chunk-SISB2XQD.js";
import {
  StatementFailure
} from "./chunk-3GMG6K7O.js";
import {
  ServerError
} from "./chunk-CBON6ZAQ.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/perform.ts
init_define_navigator();
var NO_ANSWER = { rows: [], rowCount: 0, fields: [] };
async function perform(target, work, listener = {}) {
  await loadParser();
  const sources = /* @__PURE__ */ new Map();
  const begun = /* @__PURE__ */ new Set();
  const stores = /* @__PURE__ */ new Map();
  async function connectionTo(profile) {
    const session = sources.get(profile) ?? await target.openSource(profile);
    sources.set(profile, session);
    return session;
  }
  async function sessionOf(profile) {
    if (profile === void 0) return target.database;
    const session = await connectionTo(profile);
    if (begun.has(profile)) return session;
    begun.add(profile);
    await begin(session, { isolation: "repeatable read", readOnly: true });
    await session.query(sql`SET LOCAL idle_in_transaction_session_timeout = 0`);
    return session;
  }
  async function answer(request) {
    switch (request.kind) {
      case "progress":
        listener.onProgress?.(request);
        return NO_ANSWER;
      case "preview":
        return (await connectionTo(request.profile)).query(request.statement);
      case "query":
        listener.onStatement?.(String(request.statement), request.profile);
        return (await sessionOf(request.profile)).query(request.statement);
      case "copy":
        listener.onStatement?.(String(request.from), request.profile);
        await target.database.copyIn(
          request.into,
          (await sessionOf(request.profile)).copyOut(request.from),
          sql`binary`
        );
        return NO_ANSWER;
      case "list files":
      case "read files": {
        const store = stores.get(request.profile) ?? await target.openFiles(request.profile);
        stores.set(request.profile, store);
        const { answerFromFiles } = await import("./files-JX3LSG2J.js");
        return { ...NO_ANSWER, rows: await answerFromFiles(target.database, store, request) };
      }
    }
  }
  try {
    let next = work.next(NO_ANSWER);
    while (!next.done) {
      next = await answer(next.value).then(
        (answered) => work.next(answered),
        (error) => {
          if (error instanceof Refusal) return work.throw(error);
          if (!(error instanceof ServerError)) throw error;
          return work.throw(new StatementFailure(error));
        }
      );
    }
    return next.value;
  } catch (error) {
    throw error instanceof StatementFailure ? error.cause : error;
  } finally {
    await Promise.allSettled([...sources.values(), ...stores.values()].map((opened) => opened.close()));
  }
}

export {
  perform
};
