import { claimWarehouse } from "../../commands/migrating/own-warehouse.ts";
import { IncompleteLoad } from "../../postgres/keep-going.ts";
import { type RunOptions, runLoad } from "../../postgres/load.ts";
import { withTarget } from "../../postgres/target.ts";
import { harmless } from "../../report/harmless.ts";
import { renderLoad } from "../../report/load.ts";
import { openLazily } from "../../workspace/lazy-project.ts";
import { locateProject } from "../../workspace/locations.ts";
import { openProfiles, type ProjectOptions } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { note, print, report } from "../output.ts";

interface ExecuteOptions extends ProjectOptions, ConnectionOptions, FormatOptions {
  readonly entity?: readonly string[];
  readonly exclude?: readonly string[];
  readonly keepGoing?: boolean;
  readonly full?: boolean;
  readonly batchStart?: string;
  readonly batchEnd?: string;
  readonly dryRun?: boolean;
  readonly printSql?: boolean;
  readonly allowMassClose?: boolean;
  readonly deployed?: boolean;
}

export async function runExecute(options: ExecuteOptions): Promise<void> {
  const project = options.deployed ? undefined : await openLazily(options);
  const { profiles, connection, folder } = project ?? (await openProfiles(options));
  const { batchStart: start, batchEnd: end, printSql } = options;
  const progress = progressLine(options.tui && Boolean(process.stderr.isTTY));
  const isJson = options.format === "json";
  const statements: { sql: string; profile?: string }[] = [];
  const onStatement: RunOptions["onStatement"] = isJson
    ? (sql, profile) => void statements.push({ sql, profile })
    : printStatement;
  const run: RunOptions = {
    entities: options.entity,
    exclude: options.exclude,
    keepGoing: options.keepGoing,
    full: options.full,
    batch: start === undefined || end === undefined ? undefined : { start, end },
    allowMassClose: options.allowMassClose,
    dryRun: options.dryRun || printSql,
    exports: true,
    locate: project && (async (place) => (await project.open()).locate(place)),
    onRetry(reason) {
      progress.clear();
      note(reason);
    },
    ...(printSql ? { onStatement } : { onProgress: progress.show }),
  };
  const summary = await withTarget(
    profiles,
    { connection: options.connection ?? connection, folder },
    async (warehouse) =>
      runLoad(warehouse, { ...run, expected: await claimWarehouse(warehouse, locateProject(options), project) }),
  )
    .finally(progress.clear)
    .catch((error: unknown) => {
      if (error instanceof IncompleteLoad && !isJson) (printSql ? note : print)(renderLoad(error.summary));
      throw error;
    });
  if (printSql && !isJson) note(renderLoad(summary));
  else report(options, printSql ? { ...summary, statements } : summary, renderLoad);
}

function printStatement(statement: string, profile?: string): void {
  print(
    `${profile === undefined ? "" : `-- On profile ${JSON.stringify(profile)}\n`}${statement.replace(/;?$/, ";")}\n\n`,
  );
}

/** A terminal gets one line that keeps changing, and a log gets a line per table. */
function progressLine(isLive: boolean) {
  const clear = () => void (isLive && process.stderr.write("\r\x1b[K"));
  const show: RunOptions["onProgress"] = ({ entity, table, position, entities }) => {
    const text = `[${position}/${entities}] ${entity}${table === undefined ? "" : ` from ${table}`}`;
    clear();
    if (isLive) process.stderr.write(harmless(text).slice(0, process.stderr.columns - 1));
    else if (table !== undefined) note(text);
  };
  return { show, clear };
}
