// Which tables `--restate` names.
import { Refusal } from "../../diagnostics/refusal.ts";
import { some } from "../../diagnostics/words.ts";
import { parseTableName } from "../../sql/expression.ts";
import type { Blueprint, FormerTable } from "../../warehouse/layout.ts";
import { type ModelEntity, modelOf } from "../../warehouse/model.ts";
import type { Migration } from "../chain/migration.ts";
import { knownTables, tablesOf } from "../diff/diff-tables.ts";
import { tableName } from "../diff/origins.ts";

export interface Restatement {
  /** `ENTITY:TABLE` */
  readonly subject: string;
  readonly entity: ModelEntity;
  readonly table: FormerTable;
}

/** Those asked for, and those of the replaced migrations that still make sense. A table listed twice gives two. */
export function restatementsOf(
  before: Blueprint | undefined,
  after: Blueprint,
  asked: readonly string[],
  replaced: readonly Migration[],
): Restatement[] {
  const known = new Set(knownTables(before).map(({ dataKey }) => dataKey));
  const possible = modelOf(after).entities.flatMap((entity) =>
    tablesOf(entity)
      .filter(({ dataKey }) => known.has(dataKey))
      .map((table) => ({ subject: `${entity.id}:${tableName(table)}`, entity, table })),
  );
  const wanted = new Set([
    ...asked.map((given) => subjectAmong(possible, given)),
    ...replaced.flatMap(({ intent }) => intent.restate ?? []),
  ]);
  return possible.filter(({ subject }) => wanted.has(subject));
}

function subjectAmong(possible: readonly Restatement[], given: string): string {
  const [id, ...rest] = given.split(":");
  const subjects = new Set(possible.map(({ subject }) => subject));
  const subject = subjects.has(given) ? given : `${id}:${parseTableName(rest.join(":"))?.join(".")}`;
  if (subjects.has(subject)) return subject;
  const own = [...subjects].filter((one) => one.startsWith(`${id}:`));
  const choices = some(own.length > 0 ? own : [...subjects], 10, "or");
  throw new Refusal(`--restate ${given} names no table that an earlier migration mapped`, {
    help: choices && `Give it as ENTITY:TABLE: ${choices}.`,
  });
}
