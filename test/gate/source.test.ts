// Where a starter gets dmdl from, and how dmdl itself is first published.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { OWN_COPY, pinnedSource } from "../../src/workspace/own-source.ts";
import { Origin } from "../fake-github/origin.ts";
import { listen } from "../support/listen.ts";
import { ownFile, run, scratchProject } from "../support/project.ts";
import { firstVersion } from "./shop.ts";

const COMMIT = "0123456789abcdef0123456789abcdef01234567";
const SYSTEMS = ["github", "gitlab", "azure", "bitbucket"];

describe("a starter's source", () => {
  it.each(SYSTEMS)("on %s is the one that init is told, and the only dmdl that it names", async (system) => {
    const project = scratchProject();
    expect((await project.dmdl("init", ".", "--ci", system, "--source", `github:acme/dmdl#${COMMIT}`)).status).toBe(0);
    const text = Object.keys(starterFiles(system)).map(project.read).join();
    expect(text).toContain(system === "github" ? `uses: acme/dmdl@${COMMIT}` : `github:acme/dmdl#${COMMIT}`);
    expect(text).not.toMatch(/dmdl-ci[@/]|\.dmdl-ci/);
    expect(existsSync(project.path(OWN_COPY))).toBe(false);
  });

  it.each([
    ["dmdl-ci", "npm"],
    ["dmdl-ci@latest", "npm"],
    ["github:acme/dmdl", "npm"],
    ["git+https://me:secret@example.com/dmdl.git#v1", "npm"],
    ["github:acme/dmdl#a'b", "npm"],
    ["dmdl-ci@1.2.3", "uses"],
  ])("cannot be %s for %s", (given, reader) => {
    expect(() => pinnedSource(given, ".", reader)).toThrow("does not name one version");
  });

  it("is what npm installed it from, where the CI system can fetch that", () => {
    const installed = (resolved: string, reader: string) => {
      const lock = JSON.stringify({ packages: { "node_modules/dmdl-ci": { resolved } } });
      const project = scratchProject({
        "node_modules/.package-lock.json": lock,
        "node_modules/dmdl-ci/package.json": "",
      });
      return pinnedSource(undefined, project.path("node_modules/dmdl-ci"), reader);
    };
    const tarball = "https://example.com/dmdl-ci/-/dmdl-ci-1.2.3.tgz";
    expect(installed(`git+ssh://git@github.com/acme/dmdl.git#${COMMIT}`, "uses")).toBe(`acme/dmdl@${COMMIT}`);
    expect([installed(tarball, "npm"), installed(tarball, "uses")]).toEqual([tarball, OWN_COPY]);
    expect(installed("file:../dmdl-ci-1.2.3.tgz", "npm")).toBe(OWN_COPY);
  });

  it("is its clone's commit, if the remote has that build and its URL holds no password", () => {
    const origin = new Origin();
    const commit = origin.commit("main", { "dist/cli.js": "", "inner/dist/cli.js": "" });
    const clone = scratchProject();
    const git = (...args: string[]) => origin.git(args, { cwd: clone.folder });
    const source = (root = clone.folder) => pinnedSource(undefined, root, "npm");
    git("clone", "--quiet", origin.folder, ".");
    git("remote", "set-url", "origin", "https://me:secret@example.com/dmdl.git");
    expect(source()).toBe(OWN_COPY);
    git("remote", "set-url", "origin", "https://example.com/dmdl.git");
    expect([source(), source(clone.path("inner"))]).toEqual([`git+https://example.com/dmdl.git#${commit}`, OWN_COPY]);
    clone.write({ "dist/cli.js": "changed" });
    expect(source()).toBe(OWN_COPY);
    git("commit", "--quiet", "--all", "--message=Not pushed");
    expect(source()).toBe(OWN_COPY);
  });

  it("can be a copy in a project that exists, which git keeps and npx runs without a network", async () => {
    const project = scratchProject({ ...(await firstVersion()), ".gitignore": "dist\n", ".gitlab-ci.yml": "mine" });
    expect((await project.dmdl("init", ".", "--ci", "gitlab", "--source", OWN_COPY)).output).toContain(
      "Kept .gitlab-ci.yml",
    );
    expect(project.read(".gitlab-ci.yml")).toBe("mine");
    const origin = new Origin();
    const git = (...args: string[]) => origin.git(args, { cwd: project.folder });
    for (const command of ["init --quiet", "add .", "commit --quiet --message=First"]) git(...command.split(" "));
    const cwd = origin.newFolder();
    git("clone", "--quiet", ".", cwd);
    expect(existsSync(`${cwd}/${OWN_COPY}/${parse(ownFile("action.yml")).runs.main}`)).toBe(true);
    const args = ["--offline", "--yes", "--package", OWN_COPY, "dmdl", "ci", "--mode", "review"];
    const outcome = await run("npx", args, { cwd, env: { npm_config_cache: origin.newFolder() } });
    expect(outcome).toMatchObject({ status: 0, stdout: expect.stringContaining("Ready to merge") });
  });
});

it("the release workflow publishes with a token, which a first release needs", async () => {
  const published = [];
  const registry = createServer((request, response) => {
    if (request.method === "PUT") published.push(request.headers.authorization);
    request.resume().on("end", () => response.writeHead(request.method === "PUT" ? 200 : 404).end("{}"));
  });
  const project = scratchProject({ "package.json": '{"name": "example", "version": "1.0.0"}' });
  const step = parse(ownFile(".github/workflows/release.yml")).jobs.publish.steps.find(({ env }) => env?.NPM_TOKEN);
  const env = {
    HOME: scratchProject().folder,
    NPM_TOKEN: "first",
    npm_config_registry: `http://${await listen(registry)}/`,
  };
  const { status, output } = await run("bash", ["-ec", step.run], { cwd: project.folder, env });
  expect([status, published], output).toEqual([0, ["Bearer first"]]);
});
