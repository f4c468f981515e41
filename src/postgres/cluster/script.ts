// Runs one half of a migration on a distributed warehouse, with the help that some of its statements need there.

import type { Migration } from "../../migrations/chain/migration.ts";
import { applyChanges, blueprintOf } from "../../migrations/layout/parts.ts";
import { limitExists } from "../../sql/fence.ts";
import type { Sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { type ScriptStatement, statementsOf } from "../../sql/statements.ts";
import { lastName, type Node } from "../../sql/tree.ts";
import { isOnlyTargetName } from "../../warehouse/only-targets.ts";
import { type Warehouse, warehouseOf } from "../../warehouse/warehouse.ts";
import type { Target } from "../database.ts";
import { readDeployed } from "../deployed.ts";
import { convertOnCoordinator } from "./convert.ts";
import { distributeTables } from "./distribute.ts";
import { onCoordinatorOnly, onWorkersIfPossible, resendJoinsOf } from "./local-views.ts";
import { fenceMart, redeclare } from "./redeclare.ts";
import { inScript } from "./session.ts";

/** `chain` ends with the migration. A rollback needs none, since it first takes its model out of the warehouse. */
export async function runOnCluster(target: Target, script: Sql, chain?: readonly Migration[]): Promise<void> {
  let warehouse: Warehouse | undefined;
  let hasReachedMarts = false;
  for (const statement of statementsOf(script)) {
    const view = "ViewStmt" in statement.tree ? statement.tree.ViewStmt.view : undefined;
    // Views come after the tables, and one that the workers have cannot be made to read a table that they lack.
    if (view && !warehouse) {
      const blueprint = chain
        ? blueprintOf(applyChanges(chain.map(({ parts }) => parts)))
        : (await readDeployed(target))?.blueprint;
      warehouse = warehouseOf(blueprint, target.schemas);
      await distributeTables(target, warehouse);
    }
    const mart = warehouse?.marts.find((one) => one.view.schema === view?.schemaname && one.view.name === view.relname);
    // Marts come last, and are filled from the views and functions that the migration has just made.
    if (mart && !hasReachedMarts) await redeclare(target, warehouse?.derived ?? []);
    hasReachedMarts ||= mart !== undefined;
    await inScript(statement, () => runStatement(target, statement));
    if (mart) await fenceMart(target, mart.view);
  }
}

async function runStatement(target: Target, { text, tree }: ScriptStatement): Promise<void> {
  // The way back to format 1 drops functions unless a view needs them, and a worker's copy of one still may.
  if (String(text).includes("DO $functions$ BEGIN\n  DROP FUNCTION")) return onCoordinatorOnly(target.database, text);
  if (concernsNoTable(tree)) return onWorkersIfPossible(target, text);
  const losing = losingOnlyTargets(tree);
  if (losing) await resendJoinsOf(target, losing);
  if (await convertOnCoordinator(target, text)) return;
  await target.database.query(
    "SelectStmt" in tree && String(text).includes("refuse_to_discard") ? limitExists(text) : text,
  );
}

/** Other columns go only after their views have been dropped. */
function losingOnlyTargets(tree: Node): Sql | undefined {
  const { relation, cmds = [] } = "AlterTableStmt" in tree ? tree.AlterTableStmt : {};
  const actions = cmds.flatMap((node) => ("AlterTableCmd" in node ? node.AlterTableCmd : []));
  const loses = actions.some(({ subtype, name = "" }) => subtype === "AT_DropColumn" && isOnlyTargetName(name));
  return loses ? identifier(relation?.schemaname ?? "", relation?.relname ?? "") : undefined;
}

/** Of our procedures, only these two alter views. */
function concernsNoTable(tree: Node): boolean {
  if ("CallStmt" in tree)
    return ["release_objects", "begin_rollback"].includes(lastName(tree.CallStmt.funccall?.funcname) ?? "");
  const { renameType, relationType } = "RenameStmt" in tree ? tree.RenameStmt : {};
  const renamesOne = [renameType, relationType].some((type) => type === "OBJECT_VIEW" || type === "OBJECT_FUNCTION");
  return renamesOne || "ViewStmt" in tree || "CreateFunctionStmt" in tree;
}
