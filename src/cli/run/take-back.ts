import { type EraseOptions, erase } from "../../commands/erase.ts";
import { type UndoOptions, undo } from "../../commands/undo.ts";
import type { Target } from "../../postgres/database.ts";
import { withTarget } from "../../postgres/target.ts";
import { renderErase, renderUndo } from "../../report/load.ts";
import { openProfiles, type ProjectOptions } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";

type Options = ProjectOptions & ConnectionOptions & FormatOptions;

export async function runUndo(options: Options & UndoOptions): Promise<void> {
  report(options, await onWarehouse(options, (target) => undo(target, options)), renderUndo);
}

export async function runErase(options: Options & EraseOptions): Promise<void> {
  report(options, await onWarehouse(options, (target) => erase(target, options)), renderErase);
}

async function onWarehouse<T>(options: Options, use: (target: Target) => Promise<T>): Promise<T> {
  const { profiles, connection, folder } = await openProfiles(options);
  return withTarget(profiles, { connection: options.connection ?? connection, folder }, use);
}
