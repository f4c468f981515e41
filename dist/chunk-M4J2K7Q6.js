import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkFiles,
  hasErrors,
  refusalFor
} from "./chunk-TJZMHQJK.js";
import {
  ENDINGS,
  FileReader,
  isDataFile,
  listedMappings,
  locateProject,
  modelEntry
} from "./chunk-CG5OHJHY.js";
import {
  Refusal,
  pathFrom,
  pathOf
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/project-part.ts
init_define_navigator();
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
async function readPart(part, options) {
  const named = [options.model, options.mapping].filter((path) => path !== void 0);
  const locations = locateProject({ ...options, workflow: options.workflow ?? projectAround(options) }, named);
  const { folder, files } = locations;
  const local = (path) => path && pathFrom(folder, resolve(path));
  const reader = new FileReader(files);
  const workflow = locations.workflow === void 0 ? void 0 : await reader.readWorkflow(locations.workflow);
  const modelAt = options.model === void 0 ? modelEntry(workflow) : void 0;
  const modelPath = local(options.model) ?? (modelAt && pathOf(modelAt)) ?? locations.model;
  if (modelPath === void 0) {
    throw new Refusal(`There is no model.yaml in ${folder}`, {
      help: "Name the model's file, or run this in its folder."
    });
  }
  const model = await reader.read("model", modelPath, modelAt);
  const entries = await listedMappings(workflow, files);
  const inFolder = async () => (await files.list(locations.mappings ?? "mappings")).filter(isDataFile).sort();
  const listed = workflow?.root?.get("workflow")?.get("mappings") ? [...entries.keys()] : await inFolder();
  const wanted = part === "model" ? [] : options.mapping === void 0 ? listed : [local(options.mapping) ?? ""];
  const mappings = (await Promise.all(wanted.map((path) => reader.read("mapping", path, entries.get(path))))).filter(
    (file) => file !== void 0
  );
  const connections = options.source ? await reader.readConnections(locations.connections) : void 0;
  const reading = await checkFiles(
    { workflow, connections, model, mappings, unlisted: [], unread: reader.unread },
    files
  );
  const own = new Set(part === "model" ? [modelPath] : wanted);
  const findings = reading.findings.filter(({ rule, severity, span, fix }) => {
    if (rule === "unmapped-entity") return false;
    if (rule === "unknown-file" || rule === "file-too-large") return true;
    return own.has(fix?.span.file ?? span.file) || [modelPath, connections?.path].includes(span.file) && severity === "error";
  });
  return { ...reading, findings, project: hasErrors(findings) ? void 0 : reading.draft, locations, listed };
}
function requireModel(part) {
  if (!part.project || !part.syntax.model) throw refusalFor(part, part.locations.folder);
  return part.syntax.model;
}
function projectAround({ mapping, config }) {
  if (mapping === void 0 || config !== void 0) return void 0;
  for (let folder = dirname(resolve(mapping)); folder !== dirname(folder); folder = dirname(folder)) {
    if (ENDINGS.some((ending) => existsSync(join(folder, `workflow${ending}`)))) return folder;
  }
  return void 0;
}

export {
  readPart,
  requireModel
};
