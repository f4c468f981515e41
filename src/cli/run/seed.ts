import { seed } from "../../commands/data/seed.ts";
import { renderSeeded } from "../../report/seed.ts";
import { type ProjectOptions, projectFolder } from "../../workspace/locations.ts";
import { readSeeds, type SeedOptions } from "../../workspace/seeds.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { report } from "../output.ts";
import { onTarget } from "../target.ts";

export async function runSeed(
  options: ProjectOptions & ConnectionOptions & FormatOptions & SeedOptions,
): Promise<void> {
  const seeds = await readSeeds(projectFolder(options), options);
  report(options, { tables: await onTarget(options, (target) => seed(target, seeds)) }, renderSeeded);
}
