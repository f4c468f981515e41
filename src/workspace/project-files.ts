// Finds and parses the files that a workflow names.
import { posix } from "node:path";
import { startOfLine } from "../diagnostics/finding.ts";
import { configuredPaths } from "../language/config.ts";
import { type FileSource, pathOf } from "../language/files.ts";
import type { FileKind } from "../language/schemas/index.ts";
import { isSqlPath, type SqlFile } from "../language/syntax/marts.ts";
import type { ProjectFiles, Unread } from "../language/syntax/project.ts";
import type { Field, YamlFile } from "../language/yaml/file.ts";
import { parseFile } from "../language/yaml/parse.ts";
import { LOCK_FILE } from "../migrations/chain/lock.ts";

export const ENDINGS = [".yaml", ".yml", ".json"];

interface Unparsed {
  readonly path: string;
  readonly text: string;
}

/** A project's files, with only those parsed that it takes to find the others and to connect. */
export interface SkimmedFiles extends Omit<ProjectFiles, "model" | "mappings" | "unlisted"> {
  readonly model?: Unparsed;
  readonly mappings: readonly Unparsed[];
  readonly unlisted: readonly Unparsed[];
}

/** Parses files, and keeps a list of those that it could not read. */
export class FileReader {
  readonly unread: Unread[] = [];

  constructor(readonly source: FileSource) {}

  async read(kind: FileKind, path: string, namedAt?: Field): Promise<YamlFile | undefined> {
    const found = await this.readUnparsed(path, namedAt);
    return found && parseFile(kind, path, found.text);
  }

  async readUnparsed(path: string, namedAt?: Field): Promise<Unparsed | undefined> {
    const text = await this.#text(path, isDataFile, namedAt);
    return text === undefined ? undefined : { path, text };
  }

  async readQueries(workflow: YamlFile | undefined): Promise<SqlFile[]> {
    const entries = (workflow?.root?.get("workflow")?.list("marts") ?? []).flatMap((mart) => mart.get("sql") ?? []);
    const files = entries.filter(isSqlPath).map(async (entry) => {
      const text = await this.#text(pathOf(entry), (path) => /\.sql$/i.test(path), entry);
      return text === undefined ? [] : { path: pathOf(entry), text };
    });
    return (await Promise.all(files)).flat();
  }

  async #text(path: string, isAlike: (path: string) => boolean, namedAt?: Field): Promise<string | undefined> {
    const isAbsolute = namedAt && /^([a-z]:)?\//i.test(path);
    const found = isAbsolute ? ({ kind: "outside" } as const) : await this.source.read(path);
    if (found.kind === "text") return found.text;
    const neighbours = found.kind === "missing" ? (await this.source.list(posix.dirname(path))).filter(isAlike) : [];
    this.unread.push({
      reason: found.kind,
      path,
      span: namedAt?.span ?? startOfLine(path),
      neighbours,
    });
    return undefined;
  }

  /** The file with one of the usual endings, if there is one. */
  async find(stem: string): Promise<string | undefined> {
    for (const ending of ENDINGS) if ((await this.source.read(stem + ending)).kind !== "missing") return stem + ending;
    return undefined;
  }

  async readWorkflow(path?: string): Promise<YamlFile | undefined> {
    return this.read("workflow", path ?? (await this.find("workflow")) ?? "workflow.yaml");
  }

  /** Nothing, and no complaint, when none is named and there is none. */
  async readConnections(named?: string): Promise<YamlFile | undefined> {
    const path = named ?? (await this.find("connections")) ?? (await this.#configured()).connections;
    return path === undefined ? undefined : this.read("connections", path);
  }

  async #configured() {
    const config = await this.source.read("config.yaml");
    return configuredPaths(config.kind === "text" ? parseFile("config", "config.yaml", config.text) : undefined);
  }
}

export function modelEntry(workflow: YamlFile | undefined): Field | undefined {
  const model = workflow?.root?.get("workflow")?.get("model");
  return model?.contents.entries ? model.get("file") : model;
}

export function parseSkimmed({ model, mappings, unlisted, ...parsed }: SkimmedFiles): ProjectFiles {
  const asMapping = ({ path, text }: Unparsed) => parseFile("mapping", path, text);
  return {
    ...parsed,
    model: model && parseFile("model", model.path, model.text),
    mappings: mappings.map(asMapping),
    unlisted: unlisted.map(asMapping),
  };
}

export async function skimProjectFiles(
  source: FileSource,
  workflowPath?: string,
  connectionsPath?: string,
): Promise<SkimmedFiles> {
  const reader = new FileReader(source);
  const workflow = await reader.readWorkflow(workflowPath);
  const modelAt = modelEntry(workflow);
  const listed = await listedMappings(workflow, source);
  const [connections, queries, model, ...mappings] = await Promise.all([
    reader.readConnections(connectionsPath),
    reader.readQueries(workflow),
    modelAt && reader.readUnparsed(pathOf(modelAt), modelAt),
    ...[...listed].map(([path, entry]) => reader.readUnparsed(path, entry)),
  ]);
  return {
    workflow,
    connections,
    model,
    mappings: mappings.filter((file) => file !== undefined),
    queries,
    unlisted: workflow ? await unlistedMappings([...listed.keys()], source) : [],
    unread: reader.unread,
  };
}

/** Each path once, with the entry that names it. */
export async function listedMappings(workflow: YamlFile | undefined, source: FileSource): Promise<Map<string, Field>> {
  const listed = new Map<string, Field>();
  for (const entry of workflow?.root?.get("workflow")?.list("mappings") ?? []) {
    const path = pathOf(entry);
    for (const match of /[*?[{]/.test(path) ? await expand(path, source) : [path]) listed.set(match, entry);
  }
  return listed;
}

/** A glob may match nothing: a new project has no mappings yet. */
async function expand(glob: string, source: FileSource): Promise<string[]> {
  const { default: picomatch } = await import("picomatch");
  const paths = await source.list(picomatch.scan(glob).base || ".");
  const matches = picomatch(glob);
  return paths.filter((path) => isDataFile(path) && matches(path)).sort();
}

async function unlistedMappings(listed: readonly string[], source: FileSource): Promise<Unparsed[]> {
  const folders = new Set(["mappings", ...listed.map((path) => posix.dirname(path))]);
  const known = new Set(listed);
  const unlisted: Unparsed[] = [];
  // A folder outside the project's may hold other projects' mappings.
  for (const folder of [...folders].filter((name) => !/^(\.\.|\/)/.test(name))) {
    for (const path of (await source.list(folder)).toSorted()) {
      if (known.has(path) || !isDataFile(path) || (folder !== "mappings" && posix.dirname(path) !== folder)) continue;
      known.add(path);
      const file = await source.read(path);
      if (file.kind === "text" && file.text.includes("mapping_groups")) unlisted.push({ path, text: file.text });
    }
  }
  return unlisted;
}

export function isDataFile(path: string): boolean {
  return ENDINGS.includes(posix.extname(path).toLowerCase()) && posix.basename(path) !== LOCK_FILE;
}
