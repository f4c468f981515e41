import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderJunit
} from "./chunk-CW6AWISE.js";
import {
  check
} from "./chunk-YEQJ4RVO.js";
import {
  renderFindings,
  require_picocolors,
  withDisplayPaths
} from "./chunk-DGDDBICV.js";
import "./chunk-6GQX2NVU.js";
import "./chunk-QFHML7NC.js";
import "./chunk-5WI7OGPT.js";
import "./chunk-BVUINDP6.js";
import "./chunk-BCGXRSG3.js";
import "./chunk-7EWG53B6.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import "./chunk-SISB2XQD.js";
import "./chunk-QH35ISIB.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  version
} from "./chunk-QSQ7TU3B.js";
import {
  color,
  print
} from "./chunk-FH5CA3NP.js";
import {
  encodePath
} from "./chunk-CHG62JOG.js";
import {
  shownFrom
} from "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import {
  counted
} from "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/run/checking.ts
init_define_navigator();

// src/report/check.ts
init_define_navigator();
var import_picocolors = __toESM(require_picocolors(), 1);
function renderCheck({ subject, passed, errors, warnings, findings, checked }, view) {
  const style = import_picocolors.default.createColors(view.color ?? false);
  const title = `${subject.charAt(0).toUpperCase()}${subject.slice(1)} validation`;
  const counts = [errors > 0 ? counted(errors, "error") : [], warnings > 0 ? counted(warnings, "warning") : []].flat();
  const verdict = passed ? style.green(`\u2713 ${title} passed${warnings > 0 ? ` with ${counts[0]}` : ""}`) : style.red(`\u2717 ${title} failed: ${counts.join(", ")}${errors === 0 ? ", and --strict allows none" : ""}`);
  const summary = [...checked.map((phrase) => `  - ${phrase}`), verdict].join("\n");
  return [renderFindings(findings, view), summary].filter(Boolean).join("\n\n");
}

// src/report/sarif.ts
init_define_navigator();
function renderSarif(findings) {
  const rules = [...new Map(findings.map(({ rule, severity }) => [rule, severity]))].map(([id, level]) => ({
    id,
    shortDescription: { text: id.replaceAll("-", " ") },
    defaultConfiguration: { level }
  }));
  const results = findings.map(({ rule, severity, span, message, help, fix }) => ({
    ruleId: rule,
    level: severity,
    // In a SARIF message, braces mark arguments and brackets mark links.
    message: {
      text: [message, help].filter(Boolean).join("\n").replace(/[{}]/g, "$&$&").replace(/\[(?=.*\]\()|\](?=\()/g, "\\$&")
    },
    locations: [{ physicalLocation: { artifactLocation: artifact(span), region: region(span) } }],
    fixes: fix && [
      {
        artifactChanges: [
          {
            artifactLocation: artifact(fix.span),
            replacements: [{ deletedRegion: region(fix.span), insertedContent: { text: fix.text } }]
          }
        ]
      }
    ]
  }));
  const run = { tool: { driver: { name: "dmdl", version, rules } }, columnKind: "utf16CodeUnits", results };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2);
}
function artifact({ file }) {
  return { uri: encodePath(file) };
}
function region({ start, end }) {
  return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
}

// src/cli/run/checking.ts
async function runCheck(subject, options) {
  const { report, folder, sources } = subject === "connections" ? await (await import("./check-connections-3R5ZZGT3.js")).checkConnections(options) : await check(subject, options);
  const displayPath = shownFrom(folder);
  const findings = withDisplayPaths(report.findings, displayPath);
  if (options.format === "json") print(JSON.stringify({ ...report, findings }, null, 2));
  else if (options.format === "sarif") print(renderSarif(findings));
  else if (options.format === "junit") print(renderJunit(findings, options.strict));
  else print(renderCheck(report, { sources, displayPath, color: color && options.tui }));
  if (!report.passed) process.exitCode = 1;
}
export {
  runCheck
};
