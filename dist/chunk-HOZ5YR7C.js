import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  oneOf
} from "./chunk-IDFQCQQ7.js";
import {
  harmless,
  withoutRunnerCommands
} from "./chunk-23AZP4U3.js";
import {
  position
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/job.ts
init_define_navigator();
import { mkdirSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
function plainJob(event, root, outputFolder = join(root, "dmdl-reports")) {
  mkdirSync(outputFolder, { recursive: true });
  const secrets = /* @__PURE__ */ new Set();
  const masked = (text) => [...secrets].reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  const log = (text) => void process.stdout.write(`${withoutRunnerCommands(harmless(masked(text)))}
`);
  return {
    event,
    root,
    outputFolder,
    log,
    mask: (secret) => void secrets.add(secret),
    async annotate(annotations) {
      for (const annotation of annotations) log(describe(annotation));
    },
    summarize: (markdown) => appendFile(join(outputFolder, "summary.md"), `${markdown}

`),
    // Not DMDL_PLAN_HASH: a system that passes outputs on as variables would then approve every plan by itself.
    async setOutputs(outputs) {
      const lines = Object.entries(outputs).map(
        ([name, value]) => `DMDL_OUT_${variableName(name)}=${String(value).replace(/[\r\n]/g, " ")}
`
      );
      await appendFile(join(outputFolder, "outputs.env"), lines.join(""));
    }
  };
}
function variableName(name) {
  return name.toUpperCase().replaceAll("-", "_");
}
function describe({ severity, title, message, span }) {
  const place = span ? `${position(span)}: ` : "";
  return `${place}${severity}: ${message} [${title}]`;
}
function statedEvent(env) {
  return oneOf("DMDL_EVENT", env.DMDL_EVENT || "push", ["push", "pull-request", "manual", "schedule"]);
}

export {
  plainJob,
  variableName,
  statedEvent
};
