import { type ChildProcess, spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/cli.js");

/** A file of this repository. */
export const ownFile = (path: string) => readFileSync(join(ROOT, path), "utf8");

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Both streams. */
  readonly output: string;
}

export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** Awaiting it gives the outcome, and `child` takes signals before that. */
export type Running = Promise<Outcome> & { readonly child: ChildProcess };

/** Runs a program that inherits no database, CI system or colours from whoever runs the tests. */
export function run(program: string, args: readonly string[], { cwd, env }: RunOptions = {}): Running {
  const { PATH, HOME, TMPDIR, SystemRoot } = process.env;
  const child = spawn(program, args, {
    cwd,
    env: { PATH, HOME, TMPDIR, SystemRoot, NO_COLOR: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const seen = { stdout: "", stderr: "", output: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
      seen.output += text;
    });
  }
  const outcome = new Promise<Outcome>((done, fail) => {
    child.on("error", fail).on("close", (status) => done({ status, ...seen }));
  });
  return Object.assign(outcome, { child });
}

export function runCli(args: readonly string[], options?: RunOptions): Running {
  return run(process.execPath, [CLI, ...args], options);
}

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A folder that is removed when the test ends. */
export function scratchProject(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dmdl-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const project = {
    folder,
    /** Passed to each `dmdl`. */
    env: {} as Record<string, string | undefined>,
    path: (file: string) => join(folder, file),
    read: (file: string) => readFileSync(join(folder, file), "utf8"),
    write(more: Files) {
      for (const [file, content] of Object.entries(more)) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), content);
      }
    },
    /** Replaces the first `before`, which must be there. */
    edit(file: string, before: string, after: string) {
      const text = project.read(file);
      if (!text.includes(before)) throw new Error(`${file} does not hold ${before}`);
      project.write({ [file]: text.replace(before, () => after) });
    },
    /** Copies a folder of this repository in, such as `examples/bikes`. */
    copy: (source: string) => cpSync(join(ROOT, source), folder, { recursive: true }),
    dmdl: (...args: string[]): Running => runCli(args, { cwd: folder, env: project.env }),
  };
  project.write(files);
  return project;
}

/** The text of a connections.yaml with a profile for each database. */
export function connectionsFile(databases: Readonly<Record<string, { readonly url: string }>>): string {
  const profiles = Object.entries(databases).map(
    ([name, { url, target }]) =>
      `  ${name}: {type: postgresql, url: "${url}"${target?.distributes ? ", distributed: true" : ""}}\n`,
  );
  return `connections:\n${profiles.join("")}`;
}
