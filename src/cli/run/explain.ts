import { explain } from "../../commands/data/explain.ts";
import type { Question } from "../../load/explain/explain.ts";
import { renderExplanation } from "../../report/explain.ts";
import type { ProjectOptions } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";
import { onTarget } from "../target.ts";

export async function runExplain(
  options: ProjectOptions & ConnectionOptions & FormatOptions & Question,
): Promise<void> {
  report(options, await onTarget(options, (target) => explain(target, options)), renderExplanation);
}
