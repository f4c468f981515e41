import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderJunit
} from "./chunk-2OUXHBFU.js";
import {
  renderFindings,
  require_picocolors,
  withDisplayPaths
} from "./chunk-34PYAU4W.js";
import "./chunk-QFHML7NC.js";
import "./chunk-3GAEELFJ.js";
import {
  check
} from "./chunk-4ZFMIQWV.js";
import "./chunk-M4J2K7Q6.js";
import {
  version
} from "./chunk-QSQ7TU3B.js";
import {
  color,
  print
} from "./chunk-3PRXK4AK.js";
import {
  encodePath
} from "./chunk-CHG62JOG.js";
import "./chunk-23AZP4U3.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  shownFrom
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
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
  const { report, folder, sources } = subject === "connections" ? await (await import("./check-connections-FXZDSJEE.js")).checkConnections(options) : await check(subject, options);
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
