// Runs one half of a migration on a distributed warehouse, with the help that some of its statements need there.
import type { Migration } from "../../migrations/chain/migration.ts";
import { applyChanges, blueprintOf } from "../../migrations/layout/parts.ts";
import type { Sql } from "../../sql/fragment.ts";
import { type ScriptStatement, statementsOf } from "../../sql/statements.ts";
import { martObjects } from "../../warehouse/marts.ts";
import type { Target } from "../database.ts";
import { readDeployed } from "../deployed.ts";
import { convertOnCoordinator } from "./convert.ts";
import { distributeEntities } from "./distribute.ts";
import { fenceMart } from "./redeclare.ts";
import { inScript } from "./session.ts";

/** `chain` ends with the migration. A rollback needs none, since it first takes its model out of the warehouse. */
export async function runOnCluster(target: Target, script: Sql, chain?: readonly Migration[]): Promise<void> {
  const { database, schemas } = target;
  let model: { readonly blueprint: ReturnType<typeof blueprintOf> } | undefined;
  let isReadable = false;

  async function martCreatedBy({ tree }: ScriptStatement) {
    if (!("ViewStmt" in tree)) return undefined;
    model ??= {
      blueprint: chain
        ? blueprintOf(applyChanges(chain.map(({ parts }) => parts)))
        : (await readDeployed(target))?.blueprint,
    };
    const { schemaname, relname } = tree.ViewStmt.view ?? {};
    const views = martObjects(model.blueprint?.definition ?? {}, schemas).map(({ view }) => view);
    return views.find(({ schema, name }) => schema === schemaname && name === relname);
  }

  for (const statement of statementsOf(script)) {
    const mart = await martCreatedBy(statement);
    // Marts come last, and are filled from the views and functions that the migration has just made.
    if (mart && model?.blueprint && !isReadable) await distributeEntities(target, model.blueprint);
    isReadable ||= mart !== undefined;
    await inScript(statement, async () => {
      if (!(await convertOnCoordinator(target, statement.text))) await database.query(statement.text);
    });
    if (mart) await fenceMart(target, mart);
  }
}
