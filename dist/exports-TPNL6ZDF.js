import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  batchOf,
  readInBatches
} from "./chunk-5SECWIAB.js";
import {
  writeRows
} from "./chunk-AMB53K6T.js";
import "./chunk-PFTJMTEW.js";
import "./chunk-23AZP4U3.js";
import {
  martObjects,
  refusalFor,
  takeTurn,
  transaction
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import {
  CANCELLED,
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  metadataObject,
  qualifiedName
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  digest
} from "./chunk-M4AH3HLL.js";
import {
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/postgres/exports.ts
init_define_navigator();

// src/postgres/exports.ts
init_define_navigator();
async function writeExports(target, definition) {
  const [exports, errors] = [[], []];
  for (const objects of martObjects(definition, target.schemas)) {
    const { id, export: to } = objects.mart;
    if (!to) continue;
    try {
      const store = await target.openFiles(to.connection);
      exports.push({ mart: id, ...to, ...await writeIfBehind(target, objects, to, store).finally(store.close) });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ServerError)) throw error;
      exports.push({ mart: id, ...to, status: "failed" });
      errors.push(failureOf(id, to, error));
      if (error instanceof ServerError && error.code === CANCELLED) break;
    }
  }
  return { exports, errors };
}
function writeIfBehind(target, { mart, relation }, { file }, store) {
  const { database, schemas } = target;
  const [records, isOwn] = [metadataObject(schemas, "marts"), sql`mart = ${literal(mart.id)}`];
  return transaction(database, { afterLostCommit: "The next load writes it again if need be." }, async () => {
    await takeTurn(target);
    const [record] = (await database.query(sql`
        SET LOCAL idle_in_transaction_session_timeout = 0;
        SELECT changed_at::text AS changed, exported FROM ${records} WHERE ${isOwn} AND fresh_under IS NOT NULL`)).rows;
    if (!record) return { status: "held" };
    const standing = async () => digest([record.changed, await store.stamp(file)]);
    if (record.exported === await standing()) return { status: "current" };
    let rows = 0;
    async function* batches() {
      for await (const result of readInBatches(database, sql`TABLE ${qualifiedName(relation)}`, true)) {
        rows += result.rows.length;
        yield batchOf(result);
      }
    }
    await store.write(file, (draft) => writeRows(draft, /\.csv$/i.test(file) ? "csv" : "parquet", batches()));
    await database.query(sql`UPDATE ${records} SET exported = ${literal(await standing())} WHERE ${isOwn}`);
    return { status: "written", rows };
  });
}
function failureOf(id, to, error) {
  const { message, help, sample } = error instanceof Refusal ? { message: error.message, ...error.details } : { message: error.publicMessage, help: void 0, sample: error.privateText };
  return refusalFor({
    place: { kind: "mart", id },
    message: `Mart '${id}' cannot be exported to ${to.file} on profile '${to.connection}': ${message}`,
    help: [help, "The load is saved, and the next one writes the export."].filter(Boolean).join(" "),
    said: sample
  });
}
export {
  writeExports
};
