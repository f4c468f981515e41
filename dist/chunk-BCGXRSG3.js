import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ENDINGS,
  configuredPaths,
  parseFile
} from "./chunk-VTZP7LSZ.js";
import {
  diskFiles,
  pathFrom
} from "./chunk-FSSGS55Y.js";
import {
  MAX_FILE_BYTES
} from "./chunk-MHV5JLI4.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/locations.ts
init_define_navigator();
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
function locateProject(options, named = []) {
  const configured = readConfig(options.config);
  const given = resolve(options.workflow ?? configured.workflow ?? ".");
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const folder = isFolder ? given : dirname(given);
  const usual = (stem) => ENDINGS.map((ending) => join(folder, stem + ending)).find(existsSync);
  const local = (path) => path && pathFrom(folder, resolve(path));
  const connections = local(options.connections ?? configured.connections ?? usual("connections"));
  return {
    folder,
    files: diskFiles(
      folder,
      [connections, ...named.map(local)].flatMap((path) => path ?? [])
    ),
    workflow: isFolder ? local(usual("workflow")) : basename(given),
    connections,
    model: local(configured.model ?? usual("model")),
    mappings: local(configured.mappings)
  };
}
function projectFolder(options) {
  return locateProject(options).folder;
}
function requireWorkflow({ workflow, folder }) {
  if (workflow !== void 0) return workflow;
  throw new Refusal(`There is no workflow.yaml in ${folder}`, {
    help: "Run this in a project's folder, give the workflow's path, or start a project with: dmdl init NAME"
  });
}
function readConfig(named) {
  const path = named ?? "config.yaml";
  if (existsSync(path) && statSync(path).isFile()) {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Refusal(`${path} is larger than 10 MB, which is the limit`);
    const config = parseFile("config", pathFrom(".", path), readFileSync(path, "utf8"));
    const [fault] = config.faults;
    if (fault) throw new Refusal(fault.message, { span: fault.span, help: fault.help, folder: resolve(".") });
    return configuredPaths(config);
  }
  if (named !== void 0) throw new Refusal(`The configuration file ${named} does not exist`);
  return {};
}

export {
  locateProject,
  projectFolder,
  requireWorkflow
};
