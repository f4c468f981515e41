// What `init`, `merge` and the template verbs do.
import { join } from "node:path";
import {
  generateConnections,
  generateMappings,
  generateWorkflow,
  type MappingTemplateOptions,
  type TemplateOptions,
} from "../../commands/authoring/generate-templates.ts";
import { type InitOptions, init } from "../../commands/authoring/init.ts";
import { mergeMappings } from "../../commands/authoring/merge-mapping.ts";
import { renderInit, renderMappingTemplates, renderMerged, renderWritten } from "../../report/authoring.ts";
import { renderFindings, withDisplayPaths } from "../../report/findings.ts";
import { shownFrom } from "../../workspace/disk.ts";
import type { FormatOptions } from "../options.ts";
import { color, report } from "../output.ts";

export function runInit(name: string, options: Omit<InitOptions, "root"> & FormatOptions): void {
  // This runs from dist/.
  report(options, init(name, { ...options, root: join(import.meta.dirname, "..") }), renderInit);
}

export async function runGenerateMapping(options: MappingTemplateOptions & FormatOptions): Promise<void> {
  report(options, await generateMappings(options), renderMappingTemplates);
}

export async function runGenerateWorkflow(options: TemplateOptions & FormatOptions): Promise<void> {
  report(options, await generateWorkflow(options), renderWritten);
}

export async function runGenerateConnections(options: TemplateOptions & FormatOptions): Promise<void> {
  report(options, await generateConnections(options), renderWritten);
}

export async function runMerge(options: TemplateOptions & FormatOptions & { readonly diff?: boolean }): Promise<void> {
  const { folder, sources, removed, ...merged } = await mergeMappings(options);
  const displayPath = shownFrom(folder);
  const flagged = renderFindings(removed, { sources, displayPath, color });
  report(options, { ...merged, removed: withDisplayPaths(removed, displayPath) }, () =>
    [flagged, renderMerged(merged, options.diff ?? false)].filter(Boolean).join("\n\n"),
  );
}
