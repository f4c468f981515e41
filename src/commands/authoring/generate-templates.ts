import { join, resolve } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { EntitySyntax, ModelSyntax } from "../../language/syntax/model.ts";
import { connectionsTemplate, mappingFileName, mappingTemplate, workflowTemplate } from "../../language/templates.ts";
import type { Written } from "../../report/authoring.ts";
import { pathFrom } from "../../workspace/disk.ts";
import { locateProject } from "../../workspace/locations.ts";
import { type NewFile, writeMissingFiles, writeNewFiles } from "../../workspace/new-files.ts";
import { readProject } from "../../workspace/project.ts";
import { type PartOptions, readPart, requireModel } from "../../workspace/project-part.ts";

export interface TemplateOptions extends PartOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export interface MappingTemplateOptions extends TemplateOptions {
  readonly entity?: string;
  readonly outDir?: string;
}

/** `unlisted` are the new files that the workflow does not list yet. */
export async function generateMappings(options: MappingTemplateOptions): Promise<Written & { unlisted: string[] }> {
  const part = await readPart("model", options);
  const { folder, files, workflow, mappings = "mappings" } = part.locations;
  const entities = chosenEntities(requireModel(part), options);
  const { syntax } = await readProject(files, workflow);
  const mappedIn = new Map(syntax.mappings.map(({ entityId, field }) => [entityId?.text, field.file.path]));

  const pathFor = ({ id }: EntitySyntax) => {
    if (options.out !== undefined) return resolve(options.out);
    const outDir = options.outDir === undefined ? resolve(folder, mappings) : resolve(options.outDir);
    // An entity's mapping may be in that folder under another name, and a second file for it would be an error.
    const present = resolve(folder, mappedIn.get(id.text) ?? "");
    return resolve(present, "..") === outDir && mappedIn.has(id.text)
      ? present
      : join(outDir, mappingFileName(id.text));
  };
  const templates = entities.map(
    (entity): NewFile => ({ path: pathFor(entity), text: mappingTemplate(entity), schema: "mapping" }),
  );
  const forAll = options.entity === undefined && options.out === undefined;
  const result = (forAll ? writeMissingFiles : writeNewFiles)(templates, folder, options.force);
  const { listed } = await readPart("model", options);
  const isListed = (path: string) => workflow === undefined || listed.includes(pathFrom(folder, resolve(path)));
  return { ...result, unlisted: result.written.filter((path) => !isListed(path)) };
}

function chosenEntities({ entities, entitiesById }: ModelSyntax, options: MappingTemplateOptions) {
  if (options.entity === undefined) {
    if (options.out === undefined || entities.length === 1) return entities;
    throw new Refusal("A mapping file holds one entity", {
      help: "Choose it with --entity, or use --out-dir for all.",
    });
  }
  const entity = entitiesById.get(options.entity);
  if (entity) return [entity];
  throw new Refusal(
    `Entity '${options.entity}' not found in the model${didYouMean(options.entity, entitiesById.keys())}`,
  );
}

export async function generateWorkflow(options: TemplateOptions): Promise<Written> {
  const part = await readPart("model", options);
  const { field } = requireModel(part);
  const { folder, files, workflow, connections, mappings = "mappings" } = part.locations;
  const path = resolve(options.out ?? join(folder, "workflow.yaml"));
  const fromWorkflow = (file: string) => pathFrom(resolve(path, ".."), resolve(folder, file));
  const profiles = [...(await readProject(files, workflow, { connections })).profiles.byName.keys()];
  const text = workflowTemplate({
    id: `${field.get("id")?.text}_WORKFLOW`,
    name: field.get("name")?.text ?? "",
    model: fromWorkflow(field.file.path),
    mappings: fromWorkflow(mappings) || ".",
    connection: profiles.includes("dev") ? "dev" : (profiles[0] ?? "dev"),
  });
  return writeNewFiles([{ path, text, schema: "workflow" }], folder, options.force);
}

export async function generateConnections(options: TemplateOptions): Promise<Written> {
  const { folder, files, workflow, connections = "connections.yaml" } = locateProject(options);
  const { syntax } = await readProject(files, workflow);
  const path = options.out === undefined ? resolve(folder, connections) : resolve(options.out);
  const text = connectionsTemplate(syntax.workflow?.connection?.text);
  return writeNewFiles([{ path, text, schema: "connections" }], folder, options.force);
}
