import type { Finding } from "../diagnostics/finding.ts";
import { countErrors } from "../diagnostics/finding.ts";
import { Refusal } from "../diagnostics/refusal.ts";
import { counted } from "../diagnostics/words.ts";
import { findingsOf } from "../language/check.ts";
import type { FileSource } from "../language/files.ts";
import type { Profiles } from "../language/profiles.ts";
import type { Project } from "../language/project.ts";
import { resolveProject } from "../language/resolve.ts";
import { PROFILE_TYPES } from "../language/schemas/connections.ts";
import { openedProfiles, type ProjectFiles, type ProjectSyntax, readSyntax } from "../language/syntax/project.ts";
import type { Field } from "../language/yaml/file.ts";
import { MAX_GENERATED_BYTES } from "../migrations/chain/history.ts";
import { LOCK_FILE, parseLock } from "../migrations/chain/lock.ts";
import { blueprintOf } from "../migrations/layout/parts.ts";
import { loadParser } from "../sql/expression.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { locateProject, type ProjectOptions, requireWorkflow } from "./locations.ts";
import { FileReader, parseSkimmed, skimProjectFiles } from "./project-files.ts";

export { type ProjectOptions, projectFolder } from "./locations.ts";

export interface ProjectReading {
  /** Only when there is no error. */
  readonly project?: Project;
  /** What could be understood despite errors. It is for showing, never for running. */
  readonly draft?: Project;
  readonly profiles: Profiles;
  readonly findings: readonly Finding[];
  /** The text of the files that were read, except those that may hold passwords. */
  readonly sources: ReadonlyMap<string, string>;
  readonly syntax: ProjectSyntax;
}

export interface OpenProject extends ProjectReading {
  readonly project: Project;
  /** Absolute. Spans are relative to it. */
  readonly folder: string;
}

/** Never throws on bad input. The workflow file must be directly in the source's project folder. */
export async function readProject(
  files: FileSource,
  workflowPath?: string,
  options: { readonly connections?: string } = {},
): Promise<ProjectReading> {
  return checkFiles(parseSkimmed(await skimProjectFiles(files, workflowPath, options.connections)), files);
}

/** Checks a whole project's files, or just some. */
export async function checkFiles(read: ProjectFiles, files: FileSource): Promise<ProjectReading> {
  await loadParser();
  let syntax = readSyntax(read);
  // The lock can be large, and matters only for a profile that could not be opened.
  const isUsable = ({ text }: Field) =>
    [...PROFILE_TYPES, "files"].includes(syntax.profiles.byName.get(text)?.type ?? "");
  if (read.connections && !openedProfiles(syntax).every(isUsable)) {
    const formerConnections = (await lockedBlueprint(files))?.layout?.targetProfiles;
    syntax = { ...syntax, read: { ...read, formerConnections } };
  }
  let findings = findingsOf(syntax);
  const draft = syntax.model && resolveProject(syntax, syntax.model);
  if (draft?.definition.marts && !hasErrors(findings)) {
    const { viewColumnsOf } = await import("./view-columns.ts");
    findings = findingsOf({ ...syntax, viewColumns: viewColumnsOf(draft.definition, await lockedBlueprint(files)) });
  }
  const shown = [...[...syntax.files, ...read.unlisted].filter((file) => !file.isSecret), ...(read.queries ?? [])];
  return {
    project: hasErrors(findings) ? undefined : draft,
    draft,
    profiles: syntax.profiles,
    findings,
    sources: new Map(shown.map((file) => [file.path, file.text])),
    syntax,
  };
}

/** Reads the project on disk, and refuses one with errors. */
export async function openProject(options: ProjectOptions = {}): Promise<OpenProject> {
  const locations = locateProject(options);
  const { folder, files, connections } = locations;
  return withoutErrors(await readProject(files, requireWorkflow(locations), { connections }), folder);
}

export function withoutErrors(reading: ProjectReading, folder: string): OpenProject {
  if (!reading.project) throw refusalFor(reading, folder);
  return { ...reading, project: reading.project, folder };
}

/** What it takes to connect. */
export interface OpenProfiles {
  readonly profiles: Profiles;
  /** The one that the workflow names. */
  readonly connection?: string;
  readonly folder: string;
}

/** For commands that need a connection but no model. The workflow file may be absent. */
export async function openProfiles(options: ProjectOptions = {}): Promise<OpenProfiles> {
  const { folder, files, ...paths } = locateProject(options);
  const reader = new FileReader(files);
  const workflow = paths.workflow === undefined ? undefined : await reader.readWorkflow(paths.workflow);
  const connections = await reader.readConnections(paths.connections);
  return profilesIn({ workflow, connections, unread: reader.unread }, files, folder);
}

export async function profilesIn(
  { workflow, connections, unread }: Pick<ProjectFiles, "workflow" | "connections" | "unread">,
  files: FileSource,
  folder: string,
): Promise<OpenProfiles> {
  const reading = await checkFiles({ workflow, connections, mappings: [], unlisted: [], unread }, files);
  const connection = reading.syntax.workflow?.connection?.text;
  // Once the workflow has named its profile, a mistake elsewhere in it must not stop the nightly load.
  const findings = reading.findings.filter(({ span }) => connection === undefined || span.file !== workflow?.path);
  if (hasErrors(findings)) throw refusalFor({ ...reading, findings }, folder);
  return { profiles: reading.profiles, connection, folder };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === "error");
}

export function refusalFor(
  { findings, sources }: Pick<ProjectReading, "findings" | "sources">,
  folder: string,
  opening = "The project has",
): Refusal {
  const errors = countErrors(findings);
  return new Refusal(`${opening} ${counted(errors, "error")}`, { findings, sources, folder });
}

/** A broken lock file is not this check's to report. */
export async function lockedBlueprint(files: FileSource): Promise<Blueprint | undefined> {
  const file = await files.read(LOCK_FILE, MAX_GENERATED_BYTES);
  const reading = file.kind === "text" ? parseLock(file.text) : undefined;
  return reading?.kind === "lock" ? blueprintOf(reading.lock.parts) : undefined;
}
