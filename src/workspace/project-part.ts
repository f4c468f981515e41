// Reads the model, alone or with some mappings, for commands that work on a project that is not finished yet.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import { pathOf } from "../language/files.ts";
import type { ModelSyntax } from "../language/syntax/model.ts";
import { pathFrom } from "./disk.ts";
import { type Locations, locateProject, type ProjectOptions } from "./locations.ts";
import { checkFiles, hasErrors, type ProjectReading, refusalFor } from "./project.ts";
import { ENDINGS, FileReader, isDataFile, listedMappings, modelEntry } from "./project-files.ts";

export interface PartOptions extends ProjectOptions {
  /** By default the workflow's, or else model.yaml. */
  readonly model?: string;
  readonly mapping?: string;
  /** The source tables will be looked at, so the profiles are needed too. */
  readonly source?: boolean;
}

export interface ProjectPart extends ProjectReading {
  readonly locations: Locations;
  /** The mapping files that the workflow lists, or without a workflow those in mappings/. */
  readonly listed: readonly string[];
}

/** With "mappings", reads the one that is named or else all. Only the findings about those files are kept. */
export async function readPart(part: "model" | "mappings", options: PartOptions): Promise<ProjectPart> {
  const named = [options.model, options.mapping].filter((path) => path !== undefined);
  const locations = locateProject({ ...options, workflow: options.workflow ?? projectAround(options) }, named);
  const { folder, files } = locations;
  const local = (path: string | undefined) => path && pathFrom(folder, resolve(path));

  const reader = new FileReader(files);
  const workflow = locations.workflow === undefined ? undefined : await reader.readWorkflow(locations.workflow);
  const modelAt = options.model === undefined ? modelEntry(workflow) : undefined;
  const modelPath = local(options.model) ?? (modelAt && pathOf(modelAt)) ?? locations.model;
  if (modelPath === undefined) {
    throw new Refusal(`There is no model.yaml in ${folder}`, {
      help: "Name the model's file, or run this in its folder.",
    });
  }
  const model = await reader.read("model", modelPath, modelAt);

  const entries = await listedMappings(workflow, files);
  const inFolder = async () => (await files.list(locations.mappings ?? "mappings")).filter(isDataFile).sort();
  const listed = workflow?.root?.get("workflow")?.get("mappings") ? [...entries.keys()] : await inFolder();
  const wanted = part === "model" ? [] : options.mapping === undefined ? listed : [local(options.mapping) ?? ""];
  const mappings = (await Promise.all(wanted.map((path) => reader.read("mapping", path, entries.get(path))))).filter(
    (file) => file !== undefined,
  );

  const connections = options.source ? await reader.readConnections(locations.connections) : undefined;
  const reading = await checkFiles(
    { workflow, connections, model, mappings, unlisted: [], unread: reader.unread },
    files,
  );
  const own = new Set(part === "model" ? [modelPath] : wanted);
  const findings = reading.findings.filter(({ rule, severity, span, fix }) => {
    if (rule === "unmapped-entity") return false;
    if (rule === "unknown-file" || rule === "file-too-large") return true;
    return (
      own.has(fix?.span.file ?? span.file) ||
      ([modelPath, connections?.path].includes(span.file) && severity === "error")
    );
  });
  return { ...reading, findings, project: hasErrors(findings) ? undefined : reading.draft, locations, listed };
}

export function requireModel(part: ProjectPart): ModelSyntax {
  if (!part.project || !part.syntax.model) throw refusalFor(part, part.locations.folder);
  return part.syntax.model;
}

/** The nearest folder above a named mapping that has a workflow, so that the mapping can be checked from anywhere. */
function projectAround({ mapping, config }: PartOptions): string | undefined {
  if (mapping === undefined || config !== undefined) return undefined;
  for (let folder = dirname(resolve(mapping)); folder !== dirname(folder); folder = dirname(folder)) {
    if (ENDINGS.some((ending) => existsSync(join(folder, `workflow${ending}`)))) return folder;
  }
  return undefined;
}
