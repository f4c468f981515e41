import { posix } from "node:path";
import type { YamlFile } from "./yaml/file.ts";

export interface ConfiguredPaths {
  readonly workflow?: string;
  readonly connections?: string;
  readonly model?: string;
  readonly mappings?: string;
}

/** The `app.paths` of Daana's config.yaml, which are relative to it. Nothing else in that file applies here. */
export function configuredPaths(config: YamlFile | undefined): ConfiguredPaths {
  const paths = config?.root?.get("app")?.get("paths");
  const path = (...names: readonly string[]) => {
    const text = paths?.get(...names.flatMap((name) => [name, `${name}_file`, `${name}_dir`]))?.text;
    return text && config && !posix.isAbsolute(text) ? posix.join(posix.dirname(config.path), text) : text;
  };
  return {
    workflow: path("workflow"),
    connections: path("connections", "connection_profiles"),
    model: path("model"),
    mappings: path("mappings"),
  };
}
