import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { CLI, run, scratchProject } from "./project.ts";

/** Runs a pipeline's script, with an `npx` that names the package it was asked for and starts this build. */
export function runScript(lines: string[], cwd: string, env) {
  const npx = `#!/bin/sh\necho "npx got $3"\nshift 4\nexec "${process.execPath}" "${CLI}" "$@"\n`;
  const tools = scratchProject({ npx });
  chmodSync(tools.path("npx"), 0o755);
  return run("sh", ["-ec", lines.join("\n")], {
    cwd,
    env: { PATH: tools.folder + delimiter + process.env.PATH, ...env },
  });
}
