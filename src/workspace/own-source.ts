// Where a pipeline gets dmdl from. It runs beside the warehouse's credential, so it is never a name that we made up.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { name, version } from "../../package.json";
import { Refusal } from "../diagnostics/refusal.ts";

/** The folder of a project that holds its own copy of dmdl. The starters name it until they are given a source. */
export const OWN_COPY = "./.dmdl-ci";

const ON_GITHUB =
  /^(?:github:|(?:git\+)?(?:https:\/\/|ssh:\/\/git@)github\.com\/|git@github\.com:)([\w.-]+\/[\w.-]+?)(?:\.git)?#([\w./-]+)$/;

/** None has room for a password, or for a character that YAML or a shell would read. */
const PINNED = [
  /^git\+(https:\/\/|ssh:\/\/git@)[\w.:/~-]+#[\w./-]+$/,
  /^https:\/\/[\w.:-]+\/[\w./~@%-]+\.tgz$/,
  /^(@[\w.-]+\/)?[\w.-]+@\d+\.\d+\.\d+[\w.-]*$/,
];

/**
 * The source that is given, else the one that `root`, this package's folder, was installed from, else `OWN_COPY`. A
 * workflow's `uses` takes only a repository on GitHub, and writes it differently from npm.
 */
export function pinnedSource(given: string | undefined, root: string, reader: "uses" | "npm"): string {
  if (given === OWN_COPY) return given;
  const source = given ?? installedFrom(root) ?? clonedFrom(root) ?? "";
  const [, repository, ref] = ON_GITHUB.exec(source) ?? [];
  if (repository) return reader === "uses" ? `${repository}@${ref}` : `github:${repository}#${ref}`;
  if (reader === "npm" && PINNED.some((form) => form.test(source))) return source;
  if (given === undefined) return OWN_COPY;
  const others = reader === "npm" ? ", git+https://HOST/PATH#COMMIT, the https URL of a .tgz, NAME@1.2.3" : "";
  throw new Refusal("--source does not name one version that this CI system can fetch", {
    help: `Give github:OWNER/REPO#COMMIT${others}, or ${OWN_COPY} for a copy in the project. Nothing was written.`,
  });
}

/** npm notes this in the `node_modules` of a project or of `npx`, but not for a global install. */
function installedFrom(root: string): string | undefined {
  const lock = join(dirname(root), ".package-lock.json");
  if (!existsSync(lock)) return undefined;
  return JSON.parse(readFileSync(lock, "utf8")).packages?.[`node_modules/${basename(root)}`]?.resolved;
}

/** Only if the remote has the very build that is running. */
function clonedFrom(root: string): string | undefined {
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  try {
    if (realpathSync(git("rev-parse", "--show-toplevel")) !== realpathSync(root)) return undefined;
    const isPushed = git("branch", "--remotes", "--contains", "HEAD", "--list", "origin/*") !== "";
    if (!isPushed || git("status", "--porcelain", "--", "dist", "action.yml") !== "") return undefined;
    return `${git("remote", "get-url", "origin").replace(/^https:/, "git+https:")}#${git("rev-parse", "HEAD")}`;
  } catch {
    return undefined;
  }
}

/** Copies the running build into a project, unless that has one. Gives whether it did. */
export function copyOwnBuild(root: string, project: string): boolean {
  const copy = join(project, OWN_COPY);
  if (existsSync(copy)) return false;
  for (const path of ["dist", "action.yml", "LICENSE"]) cpSync(join(root, path), join(copy, path), { recursive: true });
  const manifest = { name, version, private: true, type: "module", bin: { dmdl: "dist/cli.js" } };
  writeFileSync(join(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  // Many repositories ignore every folder named dist.
  writeFileSync(join(copy, ".gitignore"), "!*\n");
  return true;
}
