import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  verdict
} from "./chunk-4RYF44NX.js";
import "./chunk-6KGBCDUW.js";
import {
  hasErrors,
  readProject
} from "./chunk-VIXZOXLQ.js";
import {
  locateProject
} from "./chunk-GWJSJ2A2.js";
import {
  PROFILE_TYPES,
  openedProfiles
} from "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import {
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/check-connections.ts
init_define_navigator();
async function checkConnections(options) {
  const { folder, files, workflow, connections } = locateProject(options);
  const { profiles, syntax, sources, ...reading } = await readProject(files, workflow, { connections });
  const findings = reading.findings.filter(({ rule, span }) => span.file === connections || rule.endsWith("-profile"));
  if (hasErrors(findings)) return { report: verdict("connections", findings, [], options), folder, sources };
  const openable = [...profiles.byName.values()].filter(({ type }) => PROFILE_TYPES.includes(type));
  const used = openedProfiles(syntax).map(({ text }) => text);
  const wanted = used.length > 0 ? used : openable.map(({ name }) => name);
  const names = options.connection === void 0 ? [...new Set(wanted)] : [options.connection];
  const checked = [];
  for (const [index, name] of (names.length > 0 ? names : [void 0]).entries()) {
    const env = index === 0 ? process.env : { ...process.env, DMDL_DATABASE_URL: void 0 };
    try {
      checked.push(
        await withTarget(
          profiles,
          { connection: name, folder, env },
          async ({ profile, database }) => `${profile}: ${await describe(database)}`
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
async function describe(database) {
  const { rows } = await database.query(sql`
    SELECT format('connected to %s as %s, PostgreSQL %s', current_database(), current_user,
                  split_part(current_setting('server_version'), ' ', 1)) AS text`);
  return rows[0]?.text ?? "";
}
function failure({ message, details }, span) {
  return { rule: "connection-failed", severity: "error", span: details.span ?? span, message, help: details.help };
}
export {
  checkConnections
};
