// Writes each mart's export that is behind it, once a load has been committed.
import { digest } from "../diagnostics/digest.ts";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition, MartExport } from "../language/definition.ts";
import { refusalFor } from "../load/fault.ts";
import type { ExportSummary } from "../load/summary.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { type MartObjects, martObjects } from "../warehouse/marts.ts";
import { qualifiedName } from "../warehouse/object.ts";
import { metadataObject } from "../warehouse/relations.ts";
import { writeRows } from "../workspace/export.ts";
import type { FileStore } from "../workspace/files/store.ts";
import { CANCELLED, ServerError, type Target } from "./database.ts";
import { takeTurn } from "./queue.ts";
import { batchOf, readInBatches } from "./rows.ts";
import { transaction } from "./transaction.ts";

/** One that fails does not stop the others. */
export async function writeExports(
  target: Target,
  definition: Definition,
): Promise<{ exports: ExportSummary[]; errors: Refusal[] }> {
  const [exports, errors] = [[] as ExportSummary[], [] as Refusal[]];
  for (const objects of martObjects(definition, target.schemas)) {
    const { id, export: to } = objects.mart;
    if (!to) continue;
    try {
      const store = await target.openFiles(to.connection);
      exports.push({ mart: id, ...to, ...(await writeIfBehind(target, objects, to, store).finally(store.close)) });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ServerError)) throw error;
      exports.push({ mart: id, ...to, status: "failed" });
      errors.push(failureOf(id, to, error));
      if (error instanceof ServerError && error.code === CANCELLED) break;
    }
  }
  return { exports, errors };
}

/** It has the queue, so that an older export can never replace a newer one. */
function writeIfBehind(
  target: Target,
  { mart, relation }: MartObjects,
  { file }: MartExport,
  store: FileStore,
): Promise<Pick<ExportSummary, "status" | "rows">> {
  const { database, schemas } = target;
  const [records, isOwn] = [metadataObject(schemas, "marts"), sql`mart = ${literal(mart.id)}`];
  return transaction(database, { afterLostCommit: "The next load writes it again if need be." }, async () => {
    await takeTurn(target);
    const [record] = (
      await database.query<{ changed: string; exported: string | null }>(sql`
        SET LOCAL idle_in_transaction_session_timeout = 0;
        SELECT changed_at::text AS changed, exported FROM ${records} WHERE ${isOwn} AND fresh_under IS NOT NULL`)
    ).rows;
    // The load has held it back, so its rows may never have been tested.
    if (!record) return { status: "held" };
    const standing = async () => digest([record.changed, await store.stamp(file)]);
    if (record.exported === (await standing())) return { status: "current" };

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

function failureOf(id: string, to: MartExport, error: Refusal | ServerError): Refusal {
  const { message, help, sample } =
    error instanceof Refusal
      ? { message: error.message, ...error.details }
      : { message: error.publicMessage, help: undefined, sample: error.privateText };
  return refusalFor({
    place: { kind: "mart", id },
    message: `Mart '${id}' cannot be exported to ${to.file} on profile '${to.connection}': ${message}`,
    help: [help, "The load is saved, and the next one writes the export."].filter(Boolean).join(" "),
    said: sample,
  });
}
