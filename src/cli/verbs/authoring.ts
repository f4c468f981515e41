import { type Command, Option } from "commander";
import { addAlias, addConnectionOptions, formatOption, generateVerb, WORKFLOW_ARGUMENT } from "../options.ts";

const checking = () => import("../run/checking.ts");
const authoring = () => import("../run/authoring.ts");
const describing = () => import("../run/describing.ts");

const MODEL = ["-m, --model <file>", "the model (default: the workflow's, or model.yaml)"] as const;
const SOURCE = ["--source", "also look at the source tables, read-only"] as const;

export function registerAuthoring(program: Command): void {
  program
    .command("init")
    .description("start a project")
    .argument("<name>", "its folder")
    .addOption(new Option("--example <name>", "with mappings and data").choices(["quickstart", "olist"]))
    .addOption(new Option("--ci <system>", "with a pipeline").choices(["github", "gitlab", "azure", "bitbucket"]))
    .option("--source <source>", "where the pipeline gets dmdl from (default: where this one came from)")
    .addOption(formatOption())
    .action(async (name, options) => (await authoring()).runInit(name, options));
  registerCheck(program.command("check").description("find what is wrong in the project, or in one of its files"));
  registerTemplates(generateVerb(program));

  writer(program.command("merge").description("bring mappings up to date with the model"), "mapping", "in place")
    .description("add a placeholder for each unmapped attribute and relationship")
    .option(...MODEL)
    .option("--mapping <file>", "one mapping (default: all)")
    .option("--diff", "show the changes")
    .action(async (options) => (await authoring()).runMerge(options));

  addConnectionOptions(writer(program, "docs", "catalogue.html"))
    .description("write the catalogue, one HTML page")
    .argument(...WORKFLOW_ARGUMENT)
    .action(async (workflow, options) => (await describing()).runDocs({ ...options, workflow }));
}

function registerCheck(check: Command): void {
  const subject = (name: string, description: string) =>
    addConnectionOptions(check.command(name, { isDefault: name === "workflow" }))
      .description(description)
      .argument("[file]", `the ${name} file`)
      .option("--strict", "fail on warnings too")
      .addOption(formatOption(["text", "json", "sarif", "junit"]));

  subject("workflow", "the whole project (the default)")
    .option(...SOURCE)
    .action(async (workflow, options) => (await checking()).runCheck("workflow", { ...options, workflow }));
  subject("model", "the model alone").action(async (model, options) =>
    (await checking()).runCheck("model", { ...options, model }),
  );
  subject("mapping", "one mapping, or all, against the model")
    .option(...MODEL)
    .option(...SOURCE)
    .addOption(
      new Option("--skip-schema-validation", "do not look at the source tables (the default)").conflicts("source"),
    )
    .action(async (mapping, options) => (await checking()).runCheck("mapping", { ...options, mapping }));
  subject("connections", "open the profiles that the project uses").action(async (file, options) =>
    (await checking()).runCheck("connections", { ...options, connections: file ?? options.connections }),
  );
}

function registerTemplates(generate: Command): void {
  const repeated = (value: string, earlier: readonly string[] = []) => [...earlier, value];
  addConnectionOptions(generate.command("model"))
    .description("write the model and its mappings from a database, or add what is new there")
    .argument(...WORKFLOW_ARGUMENT)
    .requiredOption("--from-schema <name>", "a schema to read (repeatable)", repeated)
    .option("--table <glob>", "only these tables, or with a leading ! not these (repeatable)", repeated)
    .addOption(formatOption())
    .action(async (workflow, options) =>
      (await import("../run/generate-model.ts")).runGenerateModel({ ...options, workflow }),
    );

  const mapping = writer(generate, "mapping", "mappings/ENTITY-mapping.yaml")
    .description("write mapping templates from the model")
    .option(...MODEL)
    .addOption(new Option("-e, --entity <id>", "for one entity").conflicts("allEntities"))
    .option("--all-entities", "for every entity (the default)")
    .addOption(new Option("--out-dir <folder>", "the folder to write to (default: mappings)").conflicts("out"))
    .action(async (options) => (await authoring()).runGenerateMapping(options));
  addAlias(mapping, "--dir <folder>", "outDir");

  writer(generate, "workflow", "workflow.yaml")
    .description("write a workflow for the model")
    .option(...MODEL)
    .action(async (options) => (await authoring()).runGenerateWorkflow(options));
  writer(generate, "connections", "connections.yaml")
    .description("write connection profiles")
    .action(async (options) => (await authoring()).runGenerateConnections(options));
  addConnectionOptions(writer(generate, "dbt", "sources.yml"))
    .description("write dbt sources for the views, with descriptions and tests")
    .argument(...WORKFLOW_ARGUMENT)
    .action(async (workflow, options) => (await describing()).runGenerateDbt({ ...options, workflow }));
}

function writer(parent: Command, name: string, usualPlace: string): Command {
  const command = parent
    .command(name)
    .option("-o, --out <file>", `the file to write (default: ${usualPlace})`)
    .option("--force", "overwrite a file that exists")
    .addOption(formatOption());
  return addAlias(command, "--output <file>", "out");
}
