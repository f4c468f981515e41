// Where a command finds its files on disk: by its options, by Daana's config.yaml, or by their usual names.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import { type ConfiguredPaths, configuredPaths } from "../language/config.ts";
import type { FileSource } from "../language/files.ts";
import { MAX_FILE_BYTES } from "../language/files.ts";
import { parseFile } from "../language/yaml/parse.ts";
import { diskFiles, pathFrom } from "./disk.ts";
import { ENDINGS } from "./project-files.ts";

/** Paths as the user typed them, so relative to the current folder. */
export interface ProjectOptions {
  /** The workflow file, or its folder. */
  readonly workflow?: string;
  readonly connections?: string;
  readonly config?: string;
}

/** `folder` is absolute, and the other paths are relative to it. `workflow` is unset when there is no such file. */
export interface Locations extends ConfiguredPaths {
  readonly folder: string;
  readonly files: FileSource;
}

/** `named` are further files that the user gave, which like the connections file may lie outside the repository. */
export function locateProject(options: ProjectOptions, named: readonly string[] = []): Locations {
  const configured = readConfig(options.config);
  const given = resolve(options.workflow ?? configured.workflow ?? ".");
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const folder = isFolder ? given : dirname(given);
  const usual = (stem: string) => ENDINGS.map((ending) => join(folder, stem + ending)).find(existsSync);
  const local = (path: string | undefined) => path && pathFrom(folder, resolve(path));
  const connections = local(options.connections ?? configured.connections ?? usual("connections"));
  return {
    folder,
    files: diskFiles(
      folder,
      [connections, ...named.map(local)].flatMap((path) => path ?? []),
    ),
    workflow: isFolder ? local(usual("workflow")) : basename(given),
    connections,
    model: local(configured.model ?? usual("model")),
    mappings: local(configured.mappings),
  };
}

export function projectFolder(options: ProjectOptions): string {
  return locateProject(options).folder;
}

export function requireWorkflow({ workflow, folder }: Locations): string {
  if (workflow !== undefined) return workflow;
  throw new Refusal(`There is no workflow.yaml in ${folder}`, {
    help: "Run this in a project's folder, give the workflow's path, or start a project with: dmdl init NAME",
  });
}

function readConfig(named: string | undefined): ConfiguredPaths {
  const path = named ?? "config.yaml";
  if (existsSync(path) && statSync(path).isFile()) {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Refusal(`${path} is larger than 10 MB, which is the limit`);
    const config = parseFile("config", pathFrom(".", path), readFileSync(path, "utf8"));
    const [fault] = config.faults;
    if (fault) throw new Refusal(fault.message, { span: fault.span, help: fault.help, folder: resolve(".") });
    return configuredPaths(config);
  }
  if (named !== undefined) throw new Refusal(`The configuration file ${named} does not exist`);
  return {};
}
