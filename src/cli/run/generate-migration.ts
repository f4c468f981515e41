import { type GenerateOptions, generateMigration } from "../../commands/migrating/generate-migration.ts";
import { plan } from "../../commands/migrating/plan.ts";
import { renderGenerated } from "../../report/migrations.ts";
import { renderPlan } from "../../report/plan.ts";
import { shownFrom } from "../../workspace/disk.ts";
import { openProject, type ProjectOptions } from "../../workspace/project.ts";
import type { FormatOptions } from "../options.ts";
import { report } from "../output.ts";

type Options = ProjectOptions & FormatOptions;

export async function runGenerate(options: Options & Partial<GenerateOptions>): Promise<void> {
  const { project, folder } = await openProject(options);
  const { chain: _, ...generated } = await generateMigration({ ...options, folder, definition: project.definition });
  report(options, generated, (data) => renderGenerated(data, shownFrom(folder)));
}

export async function runPlan(options: Options & { readonly base?: string }): Promise<void> {
  const { project, folder } = await openProject(options);
  report(options, await plan({ folder, definition: project.definition, base: options.base }), renderPlan);
}
