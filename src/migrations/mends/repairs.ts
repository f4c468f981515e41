// Which `repair_using` acts in the next migration, and on what.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition } from "../../language/definition.ts";
import type { Expression } from "../../sql/quote.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { blueprintAfter, type Migration } from "../chain/migration.ts";
import { expressionsAlong, type FedColumn, fedColumns, subjectOf } from "./fed.ts";

export interface Repair extends FedColumn {
  readonly repairUsing: Expression;
  readonly migrations: readonly string[];
}

/** It leaves each value as it is, and so says that no repair is wanted. */
const NO_REPAIR = "value";

/**
 * A `repair_using` may stay after it has acted, so a later change beside it must not set it off again. It acts again
 * only where the very expression that it mended has come back.
 */
export function repairsOf(chain: readonly Migration[], after: Blueprint, written: Definition): Repair[] {
  const changed = changedExpressions(chain, after, written).filter(({ fed }) => asksForRepair(fed));
  const histories = expressionsAlong(
    chain,
    changed.map(({ key }) => key),
  );
  return changed.flatMap(({ key, fed, replaced }) => {
    const history = [...(histories.get(key) ?? [])];
    const wrong = history.filter(([, expression]) => expression === replaced).map(([name]) => name);
    const earlier = earlierRepairs(fed);
    const same = earlier.filter(({ using }) => using === fed.repairUsing);
    if (same.length > 0 && !same.some(({ migrations }) => migrations.some((name) => wrong.includes(name)))) return [];
    const mended = new Set(earlier.flatMap(({ migrations }) => migrations));
    return { ...(fed as Repair), migrations: wrong.filter((name) => !mended.has(name)) };
  });
}

/** A repair of a replaced migration is written anew from the mapping, so it would silently be lost with its line. */
export function requireKeptRepairs(
  chain: readonly Migration[],
  after: Blueprint,
  written: Definition,
  replaced: readonly Migration[],
): void {
  const earlier = replaced.flatMap(({ intent }) => Object.entries(intent.repair ?? {}));
  const changed = earlier.length > 0 ? changedExpressions(chain, after, written) : [];
  for (const [subject, using] of earlier) {
    const own = changed.filter(({ fed }) => subjectOf(fed) === subject);
    if (own.length === 0 || own.some(({ fed }) => fed.repairUsing)) continue;
    throw new Refusal(`${subject} has lost the repair_using of the migration that this replaces: ${using}`, {
      help: `Put it back in the mapping. To repair nothing instead, write repair_using: ${NO_REPAIR}`,
    });
  }
}

/** A warning for each `repair_using` that no migration holds, or that stands idle beside a changed expression. */
export function idleRepairs(before: Blueprint | undefined, after: Blueprint, written: Definition): string[] {
  const was = fedColumns(before);
  return [...fedColumns(after, written)].flatMap(([key, fed]) => {
    if (!asksForRepair(fed)) return [];
    const subject = `The \`repair_using\` of ${subjectOf(fed)} in ${fed.table}`;
    const same = earlierRepairs(fed).filter(({ using }) => using === fed.repairUsing);
    if (same.length === 0) {
      return `${subject} does nothing, since it acts only in the migration that changes the expression beside it. If that is written already, replace it with \`--base\` or \`--supersede\`. Otherwise remove the line`;
    }
    const old = was.get(key);
    const isSpent =
      old && old.expression !== fed.expression && earlierRepairs(old).length === earlierRepairs(fed).length;
    return isSpent
      ? `${subject} has acted before, so it does nothing in this change. Remove it or, to apply it once more, put it in parentheses`
      : [];
  });
}

function asksForRepair({ repairUsing }: FedColumn): boolean {
  return repairUsing !== undefined && repairUsing !== NO_REPAIR;
}

function earlierRepairs({ entity, dataKey, column }: FedColumn) {
  return (entity.mends ?? []).flatMap((mend) =>
    mend.kind === "repair" && mend.dataKey === dataKey && mend.column === column.key ? mend : [],
  );
}

function changedExpressions(chain: readonly Migration[], after: Blueprint, written: Definition) {
  const before = fedColumns(blueprintAfter(chain));
  return [...fedColumns(after, written)].flatMap(([key, fed]) => {
    const replaced = before.get(key)?.expression;
    return replaced === undefined || replaced === fed.expression ? [] : { key, fed, replaced };
  });
}
