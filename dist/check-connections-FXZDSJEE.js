import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  describeSession
} from "./chunk-FX2BEPQS.js";
import {
  verdict
} from "./chunk-4ZFMIQWV.js";
import "./chunk-M4J2K7Q6.js";
import {
  openFilesProfile,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  PROFILE_TYPES,
  hasErrors,
  openedProfiles,
  readProject
} from "./chunk-TJZMHQJK.js";
import {
  locateProject
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/authoring/check-connections.ts
init_define_navigator();

// src/commands/authoring/check-connections.ts
init_define_navigator();
async function checkConnections(options) {
  const { folder, files, workflow, connections } = locateProject(options);
  const { profiles, syntax, sources, ...reading } = await readProject(files, workflow, { connections });
  const findings = reading.findings.filter(({ rule, span }) => span.file === connections || rule.endsWith("-profile"));
  if (hasErrors(findings)) return { report: verdict("connections", findings, [], options), folder, sources };
  const openable = [...profiles.byName.values()].filter(({ type }) => PROFILE_TYPES.includes(type) || type === "files");
  const used = openedProfiles(syntax).map(({ text }) => text);
  const read = syntax.mappings.flatMap(({ tables }) => tables.map(({ field }) => field.get("connection")?.text));
  const wanted = used.length > 0 ? used : openable.map(({ name }) => name);
  const names = options.connection === void 0 ? [...new Set(wanted)] : [options.connection];
  const checked = [];
  for (const [index, name] of (names.length > 0 ? names : [void 0]).entries()) {
    const env = index === 0 ? process.env : { ...process.env, DMDL_DATABASE_URL: void 0 };
    try {
      if (name !== void 0 && profiles.byName.get(name)?.type === "files") {
        const store = await openFilesProfile(profiles, name, { folder });
        checked.push(
          `${name}: ${await store.check(read.includes(name) || !used.includes(name) ? "read" : "write").finally(store.close)}`
        );
        continue;
      }
      checked.push(
        await withTarget(
          profiles,
          { connection: name, folder, env },
          async ({ profile, database }) => `${profile}: ${await describeSession(database)}`
        )
      );
    } catch (error) {
      const profile = profiles.byName.get(name ?? "");
      if (!(error instanceof Refusal) || !profile) throw error;
      findings.push(failure(error, profile.span));
    }
  }
  const untried = options.connection === void 0 ? openable.filter(({ name }) => !names.includes(name)) : [];
  checked.push(...untried.map(({ name }) => `${name}: not used by the project, so not tried without --connection`));
  return { report: verdict("connections", findings, checked, options), folder, sources };
}
function failure({ message, details }, span) {
  return { rule: "connection-failed", severity: "error", span: details.span ?? span, message, help: details.help };
}
export {
  checkConnections
};
