import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readPart
} from "./chunk-M4J2K7Q6.js";
import {
  lockedBlueprint,
  readProject
} from "./chunk-TJZMHQJK.js";
import {
  locateProject,
  requireWorkflow
} from "./chunk-CG5OHJHY.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  countErrors
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/authoring/check.ts
init_define_navigator();
async function check(subject, options) {
  const reading = await read(subject, options);
  const { project, profiles, locations } = reading;
  const probed = options.source && project ? await sourceFindings(project, profiles, locations, options.connection) : void 0;
  const findings = [...reading.findings, ...probed ?? []];
  const { model, mappings } = reading.syntax;
  const tables = mappings.flatMap((mapping) => mapping.tables).length;
  const checked = [
    subject === "mapping" ? [] : `${counted(model?.entities.length ?? 0, "entity")} validated`,
    subject === "mapping" ? [] : `${counted(model?.relationships.length ?? 0, "relationship")} validated`,
    subject === "model" ? [] : `${counted(mappings.length, "mapping")} validated`,
    probed ? `${counted(tables, "source table")} validated` : []
  ].flat();
  return { report: verdict(subject, findings, checked, options), folder: locations.folder, sources: reading.sources };
}
function verdict(subject, findings, checked, { strict }) {
  const errors = countErrors(findings);
  const warnings = findings.length - errors;
  const passed = errors === 0 && !(strict && warnings > 0);
  return { subject, passed, errors, warnings, findings, checked: errors === 0 ? checked : [] };
}
async function read(subject, options) {
  if (subject !== "workflow") return readPart(subject === "model" ? "model" : "mappings", options);
  const locations = locateProject(options);
  const { files, connections } = locations;
  return { ...await readProject(files, requireWorkflow(locations), { connections }), locations };
}
async function sourceFindings(project, profiles, { folder, files }, selected) {
  const { withTarget } = await import("./target-2NLZ4JYK.js");
  const { checkSources } = await import("./source-check-NL2VJ4UK.js");
  const locked = await lockedBlueprint(files);
  const connection = selected ?? (project.definition.connection || void 0);
  return withTarget(profiles, { connection, folder }, (target) => checkSources(target, project, locked));
}

export {
  check,
  verdict
};
