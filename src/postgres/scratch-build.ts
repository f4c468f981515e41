// Builds a warehouse that no migration describes, and says which mart's SQL the server refuses.
import { Refusal } from "../diagnostics/refusal.ts";
import type { Mart } from "../language/definition.ts";
import { martNames } from "../language/names.ts";
import type { Project } from "../language/project.ts";
import { onlyRow } from "../load/requests.ts";
import type { Step } from "../migrations/step.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { tokenize } from "../sql/tokens.ts";
import { type Database, ServerError, type Target } from "./database.ts";

export async function buildInSteps(
  database: Database,
  steps: readonly Step[],
  locate?: Project["locate"],
): Promise<void> {
  let gathered: Sql[] = [];
  const runGathered = () => database.query(join(gathered, "\n\n"));
  for (const { sql: statements, mart } of steps) {
    if (!mart) {
      gathered.push(statements);
      continue;
    }
    if (gathered.length > 0) await runGathered();
    gathered = [];
    await database.query(statements).catch((error: unknown) => refuse(mart, "built", error, statements, locate));
  }
  await runGathered();
}

/** Every column is evaluated, which for a view is the first time. */
export async function countMartRows(
  { database, schemas }: Target,
  mart: Mart,
  locate?: Project["locate"],
): Promise<number> {
  const statement = sql`SELECT count(ROW(m.*)::text) AS rows FROM ${identifier(schemas.target, martNames(mart.id).relation)} m`;
  const answer = await database
    .query<{ rows: string }>(statement)
    .catch((error: unknown) => refuse(mart, "read", error, statement, locate));
  return Number(onlyRow(answer).rows);
}

function refuse(mart: Mart, verb: string, error: unknown, statements: Sql, locate?: Project["locate"]): never {
  if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
  const text = String(statements);
  // The server counts characters from 1.
  const offset = [...text].slice(0, Number(error.fields.position ?? 0)).join("").length - 1 - text.indexOf(mart.sql);
  const isInQuery = text.includes(mart.sql) && offset >= 0;
  const token = isInQuery ? tokenize(mart.sql).findIndex(({ end }) => end > offset) : undefined;
  throw new Refusal(`Mart '${mart.id}' cannot be ${verb}: ${error.publicMessage}`, {
    span: locate?.({ kind: "mart", id: mart.id, token }),
    help: (error.isFreeOfData && error.fields.hint) || "Correct its SQL.",
    sample: error.privateText,
  });
}
