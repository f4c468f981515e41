import { counted } from "../diagnostics/words.ts";

/** Paths are relative to the current folder. */
export interface Written {
  readonly written: readonly string[];
  /** They exist, and hold something else. */
  readonly kept: readonly string[];
}

export function renderWritten({ written, kept }: Written): string {
  return [
    ...written.map((file) => `Wrote ${file}`),
    ...kept.map((file) => `Kept ${file}, which exists (--force overwrites it)`),
  ].join("\n");
}

export function renderMappingTemplates(result: Written & { readonly unlisted: readonly string[] }): string {
  if (result.written.length === 0) {
    return `${renderWritten(result)}\nEvery entity has a mapping. To add new attributes to them, run: dmdl merge mapping`;
  }
  const listing = result.unlisted.length > 0 ? `add ${result.unlisted.join(", ")} to the workflow's mappings, ` : "";
  return `${renderWritten(result)}
Next, ${listing}finish the lines marked TODO and run: dmdl check
✓ Mapping ${result.written.length === 1 ? "template" : "templates"} generated successfully`;
}

interface Merged {
  readonly files: readonly { readonly file: string; readonly added: readonly string[]; readonly diff: string }[];
  readonly unmapped: readonly string[];
}

export function renderMerged({ files, unmapped }: Merged, showDiff: boolean): string {
  return [
    ...files.flatMap(({ file, added, diff }) => [
      ...(showDiff ? [diff] : []),
      `Added ${counted(added.length, "placeholder")} to ${file}: ${added.join(", ")}`,
    ]),
    ...unmapped.map(
      (entity) => `${entity} has no mapping yet. Start one with: dmdl generate mapping --entity ${entity}`,
    ),
    files.length > 0 ? "Next, finish the lines marked TODO and run: dmdl check" : "Nothing to add",
  ].join("\n");
}

interface Initialized extends Written {
  readonly folder: string;
  /** Where its pipeline gets dmdl from. */
  readonly source?: string;
  readonly next: readonly string[];
}

export function renderInit({ folder, written, kept, source, next }: Initialized): string {
  return [
    ...kept.map((file) => `Kept ${file}, which exists. Delete it to get a new one.`),
    ...(source ? [`The pipeline that init writes runs dmdl from ${source}. --source names another.`] : []),
    `Wrote ${counted(written.length, "file")} ${folder === "." ? "here" : `to ${folder}`}. Next:\n`,
    ...next.map((step) => `  ${step}`),
  ].join("\n");
}
