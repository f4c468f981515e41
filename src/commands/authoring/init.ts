import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import { connectionsTemplate, workflowTemplate } from "../../language/templates.ts";
import { type CiSystem, starterFiles } from "../../workspace/ci-starters.ts";
import { type NewFile, writeNewFiles } from "../../workspace/new-files.ts";

export interface InitOptions {
  readonly example?: "quickstart" | "olist";
  readonly ci?: CiSystem;
  /** The package's starters/ folder. */
  readonly starters: string;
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

export function init(name: string, { example, ci, starters }: InitOptions) {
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
    ...(ci && starterFiles(ci)),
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
    : ["# Describe your business in model.yaml, then:", "dmdl generate mapping", "dmdl check"];
  return { folder: relative(".", folder) || ".", written, next: [...enter, ...steps] };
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
