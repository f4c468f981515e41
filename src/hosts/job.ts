// A job that has only a log and files to show its results in. Other hosts build on it.
import { mkdirSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { oneOf } from "../commands/ci/ci-settings.ts";
import type { CiEvent } from "../commands/ci/event.ts";
import type { Annotation, Host } from "../commands/ci/host.ts";
import { position } from "../diagnostics/finding.ts";
import { harmless, withoutRunnerCommands } from "../report/harmless.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

export function plainJob(event: CiEvent, root: string, outputFolder = join(root, "dmdl-reports")): Host {
  mkdirSync(outputFolder, { recursive: true });
  const secrets = new Set<string>();
  const masked = (text: string) => [...secrets].reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  const log = (text: string) => void process.stdout.write(`${withoutRunnerCommands(harmless(masked(text)))}\n`);
  return {
    event,
    root,
    outputFolder,
    log,
    mask: (secret) => void secrets.add(secret),
    async annotate(annotations) {
      for (const annotation of annotations) log(describe(annotation));
    },
    summarize: (markdown) => appendFile(join(outputFolder, "summary.md"), `${markdown}\n\n`),
    // Not DMDL_PLAN_HASH: a system that passes outputs on as variables would then approve every plan by itself.
    async setOutputs(outputs) {
      const lines = Object.entries(outputs).map(
        ([name, value]) => `DMDL_OUT_${variableName(name)}=${String(value).replace(/[\r\n]/g, " ")}\n`,
      );
      await appendFile(join(outputFolder, "outputs.env"), lines.join(""));
    },
  };
}

export function variableName(name: string): string {
  return name.toUpperCase().replaceAll("-", "_");
}

function describe({ severity, title, message, span }: Annotation): string {
  const place = span ? `${position(span)}: ` : "";
  return `${place}${severity}: ${message} [${title}]`;
}

/** For a system that does not say what started the job. */
export function statedEvent(env: Variables): CiEvent["kind"] {
  return oneOf("DMDL_EVENT", env.DMDL_EVENT || "push", ["push", "pull-request", "manual", "schedule"]);
}
