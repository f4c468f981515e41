import { type Command, Option } from "commander";
import type { SeedOptions } from "../../workspace/seeds.ts";
import { type ConnectionOptions, type FormatOptions, warehouseVerb } from "../options.ts";
import { report } from "../output.ts";

export function registerSeed(program: Command): void {
  warehouseVerb(program, "seed", "load seeds/SCHEMA/TABLE.csv as source tables")
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["dmy", "mdy"]))
    .addOption(new Option("--decimal <mark>", "how to read 1,234").choices(["point", "comma"]))
    .option("--text <column>", "keep a column as text (repeatable)", (name, more: string[] = []) => [...more, name])
    .action(async (workflow: string | undefined, options: ConnectionOptions & FormatOptions & SeedOptions) => {
      const { projectFolder } = await import("../../workspace/locations.ts");
      const { readSeeds } = await import("../../workspace/seeds.ts");
      const { seed } = await import("../../commands/seed.ts");
      const { renderSeeded } = await import("../../report/seed.ts");
      const { onTarget } = await import("../target.ts");
      const seeds = await readSeeds(projectFolder({ ...options, workflow }), options);
      const tables = await onTarget({ ...options, workflow }, (target) => seed(target, seeds));
      report(options, { tables }, renderSeeded);
    });
}
