import { relative, resolve } from "node:path";
import { createTwoFilesPatch } from "diff";
import { applyEdits } from "../../diagnostics/edits.ts";
import type { Finding } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import {
  placeholdersForColumns,
  placeholdersForRelationships,
  unmappedColumns,
  unmappedRelationships,
} from "../../language/merge.ts";
import type { MappingSyntax } from "../../language/syntax/mapping.ts";
import { writeNewFiles } from "../../workspace/new-files.ts";
import { refusalFor } from "../../workspace/project.ts";
import { readPart } from "../../workspace/project-part.ts";
import type { TemplateOptions } from "./generate-templates.ts";

export interface MergedFile {
  /** Relative to the current folder. */
  readonly file: string;
  /** The attributes and relationships that got a placeholder. */
  readonly added: readonly string[];
  readonly diff: string;
}

export interface Merged {
  readonly files: readonly MergedFile[];
  /** The mapped attributes and relationships that the model no longer has. They stay for the user to remove. */
  readonly removed: readonly Finding[];
  /** The entities that have no mapping file to merge into. */
  readonly unmapped: readonly string[];
  readonly folder: string;
  readonly sources: ReadonlyMap<string, string>;
}

/** Errors that leave no doubt about what a mapping maps. */
const HARMLESS = /^(todo-placeholder|unknown-(attribute|relationship|source-table)|invalid-expression|not-one-row)$/;

export async function mergeMappings(options: TemplateOptions): Promise<Merged> {
  const { findings, sources, syntax, locations } = await readPart("mappings", options);
  const { folder } = locations;
  const blocking = findings.filter(({ rule, severity }) => severity === "error" && !HARMLESS.test(rule));
  if (blocking.length > 0) throw refusalFor({ findings: blocking, sources }, folder);
  if (options.out !== undefined && syntax.mappings.length > 1) {
    throw new Refusal("--out takes one mapping", { help: "Choose it with --mapping." });
  }

  const files = syntax.mappings.flatMap((mapping): MergedFile[] => {
    const { path, text } = mapping.field.file;
    const { added, merged } = merge(mapping);
    if (added.length === 0) return [];
    const from = resolve(folder, path);
    const to = options.out === undefined ? from : resolve(options.out);
    writeNewFiles([{ path: to, text: merged }], folder, to === from || options.force);
    const file = relative(".", to);
    return [
      {
        file,
        added,
        diff: createTwoFilesPatch(relative(".", from), file, text, merged).replace(/^(Index:.*\n)?=+\n/, ""),
      },
    ];
  });
  const mapped = new Set(syntax.mappings.map(({ entity }) => entity));
  const unmapped = options.mapping === undefined ? syntax.model?.entities.filter((entity) => !mapped.has(entity)) : [];
  return {
    files,
    removed: findings
      .filter(({ rule }) => rule === "unknown-attribute" || rule === "unknown-relationship")
      .map((finding) => ({ ...finding, severity: "warning" })),
    unmapped: unmapped?.map(({ id }) => id.text) ?? [],
    folder,
    sources,
  };
}

function merge(mapping: MappingSyntax): { added: string[]; merged: string } {
  const columns = unmappedColumns(mapping);
  const relationships = unmappedRelationships(mapping);
  const edits = [...placeholdersForColumns(mapping, columns), ...placeholdersForRelationships(mapping, relationships)];
  return {
    added: [...columns.map(({ id }) => id.text), ...relationships.map(({ fullId }) => fullId)],
    merged: applyEdits(mapping.field.file.text, edits),
  };
}
