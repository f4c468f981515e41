import { resolve } from "node:path";
import { runScenarios } from "../../commands/scenarios/test.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Target } from "../../postgres/database.ts";
import { withMemoryTarget, withTarget } from "../../postgres/target.ts";
import { renderScenarios } from "../../report/scenarios.ts";
import { diskFiles, pathFrom, shownFrom } from "../../workspace/disk.ts";
import { hasErrors, lockedBlueprint, openProject, refusalFor } from "../../workspace/project.ts";
import { readScenarios } from "../../workspace/scenarios.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";

export interface TestOptions extends ConnectionOptions, FormatOptions {
  readonly workflow?: string;
}

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const { project, profiles, folder } = await openProject(options);
  const chosen = paths.map((path) => pathFrom(folder, resolve(path)));
  const reading = await readScenarios(diskFiles(folder), chosen);
  if (hasErrors(reading.findings)) throw refusalFor(reading, folder);
  if (reading.scenarios.length === 0)
    throw new Refusal("There are no scenarios", { help: "Save them as tests/NAME.yaml." });

  const { connection } = options;
  const locked = project.definition.marts && (await lockedBlueprint(diskFiles(folder)));
  const use = (target: Target) => runScenarios(target, project, reading.scenarios, locked);
  const scenarios = await (connection ? withTarget(profiles, { connection, folder }, use) : withMemoryTarget(use));
  report(options, { scenarios }, () => renderScenarios(scenarios, shownFrom(folder)));
  if (scenarios.some(({ passed }) => !passed)) process.exitCode = 1;
}
