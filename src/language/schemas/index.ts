import type { Schema } from "./build.ts";
import { connectionsSchema } from "./connections.ts";
import { mappingSchema } from "./mapping.ts";
import { modelSchema } from "./model.ts";
import { scenarioSchema } from "./scenario.ts";
import { workflowSchema } from "./workflow.ts";

export const SCHEMAS = {
  model: modelSchema,
  mapping: mappingSchema,
  workflow: workflowSchema,
  connections: connectionsSchema,
  scenario: scenarioSchema,
} satisfies Record<string, Schema>;

/** Daana's config.yaml has no schema here, since nearly all of it is ignored. */
export type FileKind = keyof typeof SCHEMAS | "config";

/** As published in schemas/, and as copied into projects for their editors. */
export function schemaText(kind: keyof typeof SCHEMAS): string {
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", ...SCHEMAS[kind] };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
