import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import { connectionsTemplate, workflowTemplate } from "../../language/templates.ts";
import { type CiSystem, starterFiles } from "../../workspace/ci-starters.ts";
import { type NewFile, writeMissingFiles, writeNewFiles } from "../../workspace/new-files.ts";
import { copyOwnBuild, OWN_COPY, pinnedSource } from "../../workspace/own-source.ts";

export interface InitOptions {
  readonly example?: "quickstart" | "olist";
  readonly ci?: CiSystem;
  /** Where the pipeline gets dmdl from. */
  readonly source?: string;
  /** This package's folder. */
  readonly root: string;
}

const IGNORED = ["dmdl-reports/", "catalogue.html"];

const DOCKER_PROFILE = `
  # The server of docker-compose.yml.
  docker:
    type: postgresql
    host: 127.0.0.1
    user: dev
    password: devpass
    database: customerdb
    sslmode: disable
`;

export function init(name: string, { example, ci, source: given, root }: InitOptions) {
  if (given !== undefined && !ci) throw new Refusal("--source says where a pipeline gets dmdl from, so it needs --ci");
  const folder = resolve(name);
  const source = ci && pinnedSource(given, root, ci === "github" ? "uses" : "npm");
  const pipeline = ci ? starterFiles(ci, source) : {};
  const hasProject = ci && !example && existsSync(join(folder, "workflow.yaml"));
  const result = hasProject
    ? addPipeline(folder, pipeline)
    : newProject(name, pipeline, join(root, "starters"), example);
  const copied = source === OWN_COPY && copyOwnBuild(root, folder) ? [relative(".", join(folder, OWN_COPY))] : [];
  return { folder: relative(".", folder) || ".", ...result, written: [...result.written, ...copied], source };
}

type Texts = Readonly<Record<string, string>>;

function addPipeline(folder: string, pipeline: Texts) {
  const files = Object.entries(pipeline).map(([path, text]) => ({ path: join(folder, path), text }));
  return { ...writeMissingFiles(files, folder), next: ["# Commit these, then run the pipeline's doctor."] };
}

function newProject(name: string, pipeline: Texts, starters: string, example: InitOptions["example"]) {
  const folder = resolve(name);
  const title = basename(folder);
  const id = `${title.toUpperCase().replace(/\W+/g, "_")}_WORKFLOW`;
  const texts: Record<string, string> = {
    "workflow.yaml": workflowTemplate({
      id,
      name: title,
      model: "model.yaml",
      mappings: "mappings",
      connection: "dev",
    }),
    "connections.yaml": connectionsTemplate() + (example ? DOCKER_PROFILE : ""),
    ...filesIn(join(starters, example ?? "blank")),
    ...(example ? filesIn(join(starters, "server")) : { "mappings/.gitkeep": "" }),
    ...pipeline,
  };
  const taken = Object.keys(texts).filter((path) => existsSync(join(folder, path)));
  if (taken.length > 0) {
    throw new Refusal(`${name} already has ${taken.join(", ")}`, {
      help: "Choose another folder. Nothing was written.",
    });
  }
  const files = Object.entries(texts).map(
    ([path, text]): NewFile => ({ path: join(folder, path), text, schema: schemaOf(path) }),
  );
  const { written } = writeNewFiles([...files, gitIgnore(folder)], folder, true);
  const enter = folder === process.cwd() ? [] : [`cd ${/^[\w./-]+$/.test(name) ? name : JSON.stringify(name)}`];
  const steps = example
    ? ["dmdl seed", "dmdl deploy", "dmdl execute", `dmdl query "select * from daana_dw.view_customer"`]
    : [
        "# From your database, which DMDL_DATABASE_URL or a profile in connections.yaml names:",
        "dmdl generate model --from-schema public",
        "# Or describe your business in model.yaml, then:",
        "dmdl generate mapping",
        "dmdl check",
      ];
  return { written, kept: [], next: [...enter, ...steps] };
}

function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

function schemaOf(path: string): NewFile["schema"] {
  if (path.endsWith("-mapping.yaml")) return "mapping";
  return (["model", "workflow", "connections"] as const).find((kind) => path === `${kind}.yaml`);
}

/** Adds to one that is there. */
function gitIgnore(folder: string): NewFile {
  const path = join(folder, ".gitignore");
  const present = existsSync(path) ? readFileSync(path, "utf8").replace(/(?<=[^\n])$/, "\n") : "";
  return { path, text: present + IGNORED.map((line) => (present.includes(line) ? "" : `${line}\n`)).join("") };
}
