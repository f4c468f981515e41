import { type Command, Option } from "commander";
import { warehouseVerb } from "../options.ts";

export function registerSeed(program: Command): void {
  warehouseVerb(program, "seed", "load seeds/SCHEMA/TABLE.csv as source tables")
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["dmy", "mdy"]))
    .addOption(new Option("--decimal <mark>", "how to read 1,234").choices(["point", "comma"]))
    .option("--text <column>", "keep a column as text (repeatable)", (name, more: string[] = []) => [...more, name])
    .action(async (workflow, options) => (await import("../run/seed.ts")).runSeed({ ...options, workflow }));
}
