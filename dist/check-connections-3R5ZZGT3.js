import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  verdict
} from "./chunk-YEQJ4RVO.js";
import "./chunk-6GQX2NVU.js";
import {
  describeSession
} from "./chunk-HUA76DD6.js";
import "./chunk-746HSYAY.js";
import {
  hasErrors,
  readProject
} from "./chunk-BVUINDP6.js";
import {
  locateProject
} from "./chunk-BCGXRSG3.js";
import {
  PROFILE_TYPES,
  openedProfiles
} from "./chunk-7EWG53B6.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import "./chunk-SISB2XQD.js";
import {
  openFilesProfile,
  withTarget
} from "./chunk-3CGS4S6F.js";
import "./chunk-SIUYRLUO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-S4YEEEPY.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
