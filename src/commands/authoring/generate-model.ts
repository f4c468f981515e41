import { readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { applyEdits } from "../../diagnostics/edits.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { some } from "../../diagnostics/words.ts";
import { pathOf } from "../../language/files.ts";
import { chosenTables } from "../../language/from-schema/choice.ts";
import { Draft, isListed, RECORD_FILE } from "../../language/from-schema/draft.ts";
import { upperId } from "../../language/from-schema/ids.ts";
import type { SourceTable } from "../../language/from-schema/source.ts";
import { addTables } from "../../language/from-schema/tables.ts";
import { entitiesOf, extendedModel, mappingText, newModel } from "../../language/from-schema/texts.ts";
import type { ProjectSyntax } from "../../language/syntax/project.ts";
import { mappingFileName, workflowTemplate } from "../../language/templates.ts";
import { appendItems } from "../../language/yaml/append.ts";
import type { Database } from "../../postgres/database.ts";
import { findProfile } from "../../postgres/profile.ts";
import { readSchemas, withFilledClocks } from "../../postgres/source-schema.ts";
import { withTarget } from "../../postgres/target.ts";
import type { GeneratedModel } from "../../report/generated-model.ts";
import { type Locations, locateProject, type ProjectOptions } from "../../workspace/locations.ts";
import { PendingFiles } from "../../workspace/pending-files.ts";
import { openProfiles, readProject, refusalFor } from "../../workspace/project.ts";
import { listedMappings, modelEntry } from "../../workspace/project-files.ts";

export interface GenerateModelOptions extends ProjectOptions {
  readonly fromSchema: readonly string[];
  readonly table?: readonly string[];
  readonly connection?: string;
  /** This package's folder. */
  readonly root: string;
}

const RECORD_HEAD = `# What \`dmdl generate model\` has taken from the source. What you remove from the model stays out while it is listed.\n`;

/** Writes nothing unless the project that results has no error. */
export async function generateModel(options: GenerateModelOptions): Promise<GeneratedModel> {
  const locations = locateProject(options);
  const { folder, workflow = "workflow.yaml" } = locations;
  const files = new PendingFiles(folder, locations.files);
  const read = () => readProject(files, workflow, { connections: locations.connections });
  const { profiles, connection: usual } = await openProfiles(options);
  const named = options.connection ?? usual ?? (profiles.byName.has("dev") ? "dev" : undefined);
  const profile = profiles.byName.size > 0 ? findProfile(profiles, named).name : (named ?? "dev");
  const title = basename(folder);
  const id = upperId(title) || "MODEL";
  if (locations.workflow === undefined) {
    const { model = "model.yaml", mappings = "mappings" } = locations;
    files.set(
      workflow,
      workflowTemplate({ id: `${id}_WORKFLOW`, name: title, model, mappings, connection: profile }),
      "workflow",
    );
  }

  const before = await read();
  const entry = modelEntry(before.syntax.read.workflow);
  const modelPath = entry && pathOf(entry);
  const isNew = modelPath !== undefined && (await isBlank(files, modelPath, before.syntax, options.root));
  if (modelPath === undefined || !(isNew || before.project)) throw refusalFor(before, folder);
  const project = isNew ? undefined : before.syntax;

  const { schemas, tables, chosen } = await withTarget(profiles, { connection: profile, folder }, ({ database }) =>
    readSource(database, options),
  );
  const stored = await files.read(RECORD_FILE);
  const record = !isNew && stored.kind === "text" ? stored.text.replace(/(?<=[^\n])$/, "\n") : RECORD_HEAD;
  const sourceProfile = isElsewhere(before.syntax, profile, tables) ? profile : undefined;
  const draft = new Draft(project, tables, new Set(record.split(/\r?\n/)), sourceProfile);
  addTables(draft, chosen);

  const entities = [...entitiesOf(draft).keys()];
  if (isNew && entities.length === 0) {
    throw new Refusal(`${some(schemas, 5)} ${schemas.length > 1 ? "have" : "has"} no table that can become an entity`, {
      help: [
        ...draft.leftOut.map(({ name, reason }) => `${name}: ${reason}.`),
        "Give a table a primary key, or write the model by hand: dmdl init NAME",
      ].join("\n"),
    });
  }
  const definition = `The tables of ${some(schemas, 5)}`;
  const model = project?.model ? extendedModel(draft, project.model) : newModel(draft, { id, name: title, definition });
  if (isNew) files.set(modelPath, model, "model");
  else if (model !== project?.model?.field.file.text) files.set(modelPath, model);
  await setMappings(files, draft, before.syntax, locations);

  const newlyTaken = [...new Set(draft.taken)].filter((name) => !draft.takenBefore.has(name));
  if (newlyTaken.length > 0) files.set(RECORD_FILE, `${record}${newlyTaken.join("\n")}\n`);
  const after = await read();
  if (!after.project) {
    const findings = after.findings.filter(({ severity }) => severity === "error");
    throw refusalFor({ ...after, findings }, folder, "Nothing was written, since the project would have");
  }
  const todos = ({ findings }: typeof after) => findings.filter(({ rule }) => rule === "todo-comment").length;
  return {
    written: files.write(),
    added: {
      entities: entities.filter(({ head }) => head).length,
      attributes: entities.flatMap(({ newAttributes }) => newAttributes).length,
      relationships: draft.newRelationships.length,
    },
    guesses: todos(after) - todos(before),
    leftOut: draft.leftOut,
    sourceProfile,
  };
}

async function readSource(database: Database, { fromSchema, table: globs = [] }: GenerateModelOptions) {
  const { schemas, tables } = await readSchemas(database, fromSchema);
  const chosen: SourceTable[] = [];
  for (const table of chosenTables(tables, schemas, globs)) chosen.push(await withFilledClocks(database, table));
  return { schemas, tables, chosen };
}

/** There is no model, or only the one that `init` wrote to be replaced. */
async function isBlank(files: PendingFiles, path: string, { mappings }: ProjectSyntax, root: string) {
  const file = await files.read(path);
  if (file.kind !== "text") return file.kind === "missing";
  const body = (text: string) => text.replace(/^# yaml-language-server.*|\r/gm, "").trim();
  const starter = readFileSync(join(root, "starters/blank/model.yaml"), "utf8");
  return mappings.length === 0 && ["", body(starter)].includes(body(file.text));
}

/** Whether the profile is a source database of its own, and not another environment of the workflow's. */
function isElsewhere({ workflow, mappings }: ProjectSyntax, profile: string, tables: readonly SourceTable[]): boolean {
  const own = workflow?.connection?.text;
  if (profile === own || process.env.DMDL_DATABASE_URL !== undefined) return false;
  const listed = mappings.flatMap((mapping) => mapping.tables);
  const readThrough = (name?: string) => listed.filter(({ field }) => (field.get("connection")?.text ?? own) === name);
  const schemas = new Set(tables.map(({ schema }) => schema));
  const expected = readThrough(own).filter(({ name }) => schemas.has(name?.at(-2) ?? "public"));
  const found = expected.filter((one) => tables.some((table) => isListed(table, one)));
  return readThrough(profile).length > 0 || found.length * 2 <= expected.length;
}

/** New files go beside the mappings that exist, and into the workflow's list unless a glob there finds them. */
async function setMappings(files: PendingFiles, draft: Draft, project: ProjectSyntax, locations: Locations) {
  const place = locations.mappings ?? posix.dirname(project.read.mappings[0]?.path ?? "mappings/*");
  const created: string[] = [];
  for (const [entity, listings] of entitiesOf(draft)) {
    const text = mappingText(entity, listings);
    const present = entity.mapping?.field.file;
    if (present) {
      if (text !== present.text) files.set(present.path, text);
      continue;
    }
    const numbered = (n: number) => posix.join(place, mappingFileName(n > 1 ? `${entity.id}-${n}` : entity.id));
    let n = 1;
    while ((await files.read(numbered(n))).kind === "text") n++;
    files.set(numbered(n), text, "mapping");
    created.push(numbered(n));
  }
  const listed = await listedMappings(project.read.workflow, files);
  const unlisted = created.filter((path) => !listed.has(path));
  const field = project.workflow?.field;
  if (field && unlisted.length > 0) {
    files.set(field.file.path, applyEdits(field.file.text, [appendItems(field, "mappings", unlisted)]));
  }
}
