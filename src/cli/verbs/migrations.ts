import { type Command, InvalidArgumentError, Option } from "commander";
import { CONNECTIONS, formatOption, generateVerb, PLAN_HASH, WORKFLOW_ARGUMENT, warehouseVerb } from "../options.ts";

const offline = () => import("../run/generate-migration.ts");
const online = () => import("../run/deploy.ts");

export function registerMigrations(program: Command): void {
  offlineVerb(generateVerb(program), "migration", "write the migration for what has changed, and the lock file")
    .addOption(
      new Option("--check", "write nothing, and fail if there is something to write").conflicts([
        "base",
        "supersede",
        "rebuild",
        "purge",
        "restate",
        "empty",
      ]),
    )
    .option("--accept <id>", "accept a breaking change (repeatable)", collect)
    .option("--name <slug>", "the file's name after its number")
    .option("--base <ref>", "replace this branch's migrations by one on top of that commit's")
    .addOption(
      new Option("--supersede <number>", "replace that migration and those after it")
        .argParser(migrationNumber)
        .conflicts("base"),
    )
    .option(
      "--restate <entity:table>",
      "withdraw all that a table has delivered, and read it anew (repeatable)",
      collect,
    )
    .option("--rebuild <entity>", "archive an entity's rows, so that it loads afresh (repeatable)", collect)
    .option("--purge <entity.id>", "delete the rows of a removed attribute (repeatable)", collect)
    .option("--upgrade", "bring in this release's metadata format, views and functions")
    .option("--empty", "add a hand-written migration")
    .action(async (workflow, options) => (await offline()).runGenerate({ ...options, workflow }));

  offlineVerb(program, "plan", "show the changes, the mapping diff and the SQL")
    .option("--base <ref>", "compare with that commit instead of the lock file")
    .action(async (workflow, options) => (await offline()).runPlan({ ...options, workflow }));

  warehouseVerb(program, "install", "create the schemas and the metadata tables").action(async (workflow, options) =>
    (await online()).runInstall({ ...options, workflow }),
  );

  warehouseVerb(program, "deploy", "apply the pending migrations")
    .option("--frozen", "refuse, rather than write, a missing migration")
    .option(...PLAN_HASH)
    .action(async (workflow, options) => (await online()).runDeploy({ ...options, workflow }));

  warehouseVerb(program, "status", "show pending migrations, drift, recent runs and freshness")
    .option("--check", "fail if a last load failed, a source is past error_after, or there is drift")
    .action(async (workflow, options) => (await online()).runStatus({ ...options, workflow }));

  warehouseVerb(program, "rollback", "revert the warehouse's last migration")
    .option("--discard-data", "also when that drops stored rows")
    .option(...PLAN_HASH)
    .action(async (workflow, options) => (await online()).runRollback({ ...options, workflow }));
}

/** It opens no connection, but the profiles are checked with the rest of the project. */
function offlineVerb(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .argument(...WORKFLOW_ARGUMENT)
    .option(...CONNECTIONS)
    .addOption(formatOption());
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(",")];
}

function migrationNumber(value: string): number {
  const number = Number.parseInt(value, 10);
  if (number >= 0) return number;
  throw new InvalidArgumentError("Give the number that the migration's file starts with.");
}
