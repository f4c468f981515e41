import { join } from "node:path";
import { type GenerateModelOptions, generateModel } from "../../commands/authoring/generate-model.ts";
import { renderGeneratedModel } from "../../report/generated-model.ts";
import type { FormatOptions } from "../options.ts";
import { report } from "../output.ts";

export async function runGenerateModel(options: Omit<GenerateModelOptions, "root"> & FormatOptions): Promise<void> {
  // This runs from dist/.
  report(options, await generateModel({ ...options, root: join(import.meta.dirname, "..") }), renderGeneratedModel);
}
