import type { Span } from "../../diagnostics/finding.ts";
import { parseBatchFilter } from "../../sql/batch-filter.ts";
import type { FileRead } from "../files.ts";
import type { Profiles } from "../profiles.ts";
import type { Field, YamlFile } from "../yaml/file.ts";
import { type Code, CodeReader } from "./code.ts";
import { readProfiles } from "./connections.ts";
import { type MappingSyntax, readMapping } from "./mapping.ts";
import { type MartSyntax, readMarts, type SqlFile } from "./marts.ts";
import { type ModelSyntax, readModel } from "./model.ts";

/** A file that is named but could not be read. */
export interface Unread {
  readonly reason: Exclude<FileRead["kind"], "text">;
  readonly path: string;
  /** Where it is named, or else its own first line. */
  readonly span: Span;
  /** The files that are there, to suggest from. */
  readonly neighbours: readonly string[];
}

/** The parsed files of a project, or of the part of one that is being checked. */
export interface ProjectFiles {
  readonly workflow?: YamlFile;
  readonly connections?: YamlFile;
  readonly model?: YamlFile;
  readonly mappings: readonly YamlFile[];
  /** The marts' files. Without the list, the marts are left out. */
  readonly queries?: readonly SqlFile[];
  /** Mapping files beside the listed ones that the workflow does not list. */
  readonly unlisted: readonly YamlFile[];
  readonly unread: readonly Unread[];
  /** The profiles that the workflow named before. They still mean the target, even when they are gone. */
  readonly formerConnections?: readonly string[];
}

export interface WorkflowSyntax {
  readonly field: Field;
  readonly connection?: Field;
  readonly watermark?: Code;
  readonly readLogic?: Code;
}

/** All that the rules look at, and that a definition is built from. */
export interface ProjectSyntax {
  readonly read: ProjectFiles;
  readonly files: readonly YamlFile[];
  readonly workflow?: WorkflowSyntax;
  readonly profiles: Profiles;
  readonly model?: ModelSyntax;
  readonly mappings: readonly MappingSyntax[];
  readonly marts: readonly MartSyntax[];
  /** The columns of the model's views and functions, by name. They are known once the rest has no error. */
  readonly viewColumns?: ReadonlyMap<string, readonly string[]>;
  readonly code: readonly Code[];
}

export function readSyntax(read: ProjectFiles): ProjectSyntax {
  const code = new CodeReader();
  const model = readModel(read.model?.root, code);
  return {
    read,
    files: [read.workflow, read.connections, read.model, ...read.mappings].filter((file) => file !== undefined),
    workflow: readWorkflow(read.workflow?.root?.get("workflow"), code),
    profiles: readProfiles(read.connections),
    model,
    mappings: read.mappings.flatMap(({ root }) => (root ? [readMapping(root, model, code)] : [])),
    marts: read.queries ? readMarts(read.workflow?.root?.get("workflow"), read.queries, code) : [],
    code: code.all,
  };
}

function readWorkflow(field: Field | undefined, code: CodeReader): WorkflowSyntax | undefined {
  const advanced = field?.get("advanced");
  return (
    field && {
      field,
      connection: field.get("connection"),
      watermark: code.read(advanced?.get("batch_column", "batch_expression"), "other"),
      readLogic: code.read(advanced?.get("read_logic"), "batch-filter", parseBatchFilter),
    }
  );
}

/** Where the profiles that a load opens are named: the workflow's first, then those of tables elsewhere, and of exports. */
export function openedProfiles({ workflow, mappings, marts, read }: ProjectSyntax): Field[] {
  const targets = [workflow?.connection?.text, ...(read.formerConnections ?? [])];
  const ofTables = mappings.flatMap((mapping) =>
    mapping.tables.flatMap((table) => table.field.get("connection") ?? []),
  );
  const ofExports = marts.flatMap(({ field }) => field.get("export")?.get("connection") ?? []);
  return [workflow?.connection ?? [], ofTables.filter(({ text }) => !targets.includes(text)), ofExports].flat();
}
