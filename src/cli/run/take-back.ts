import { type EraseOptions, erase } from "../../commands/data/erase.ts";
import { type UndoOptions, undo } from "../../commands/data/undo.ts";
import { renderErase } from "../../report/erase.ts";
import { renderUndo } from "../../report/load.ts";
import type { ProjectOptions } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";
import { onOwnTarget } from "../target.ts";

type Options = ProjectOptions & ConnectionOptions & FormatOptions;

export async function runUndo(options: Options & UndoOptions): Promise<void> {
  report(options, await onOwnTarget(options, (target) => undo(target, options)), renderUndo);
}

export async function runErase(options: Options & EraseOptions): Promise<void> {
  report(options, await onOwnTarget(options, (target) => erase(target, options)), renderErase);
}
