import { type EraseOptions, erase } from "../../commands/data/erase.ts";
import { type MendOptions, mend } from "../../commands/data/mend.ts";
import { type UndoOptions, undo } from "../../commands/data/undo.ts";
import type { MendRequest } from "../../postgres/mend.ts";
import { renderErase } from "../../report/erase.ts";
import { renderUndo } from "../../report/load.ts";
import { renderMend } from "../../report/mend.ts";
import type { ProjectOptions } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";
import { onOwnTarget } from "../target.ts";

type Options = ProjectOptions & ConnectionOptions & FormatOptions;

export async function runUndo(options: Options & UndoOptions): Promise<void> {
  report(options, await onOwnTarget(options, (target) => undo(target, options)), renderUndo);
}

export async function runMend(request: MendRequest, options: Options & MendOptions): Promise<void> {
  report(options, await onOwnTarget(options, (target) => mend(target, request, options)), renderMend);
}

export async function runErase(options: Options & EraseOptions): Promise<void> {
  report(options, await onOwnTarget(options, (target) => erase(target, options)), renderErase);
}
