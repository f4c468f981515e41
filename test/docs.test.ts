import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { scripts, version } from "../package.json";
import { createProgram } from "../src/cli/program.ts";
import { parseFile } from "../src/language/yaml/parse.ts";
import { codeBlocks, dmdlCommands } from "./support/markdown.ts";
import { ownFile, ROOT, run, scratchProject } from "./support/project.ts";
import { findProgram } from "./support/server.ts";

const filesLike = (...globs) =>
  execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...globs], {
    cwd: ROOT,
    encoding: "utf8",
  })
    .trim()
    .split("\n");
const pages = filesLike(":(glob)*.md", "docs/*.md", "examples/*.md");
const proseOf = (page) => ownFile(page).replace(/^ *(`{3,})[\s\S]*?^ *\1$/gm, "");
const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];

/** Commander's complaint about the arguments, if it has one. Nothing is run. */
async function usageError(args) {
  const program = createProgram().hook("preAction", () => Promise.reject({ exitCode: 0 }));
  for (const command of everyCommand(program))
    command.configureOutput({ outputError() {}, writeErr() {}, writeOut() {} });
  const outcome = await program.parseAsync(args, { from: "user" }).catch((error) => error);
  return outcome.exitCode === 0 ? undefined : outcome;
}

it("would notice a wrong command", async () => {
  const [args] = dmdlCommands("cd shop && dmdl execute --fast 'a b' # soon");
  expect(args).toEqual(["execute", "--fast", "a b"]);
  expect(await usageError(args)).toMatchObject({ code: "commander.unknownOption" });
});

describe.each(pages)("%s", (page) => {
  it("has commands that exist", async () => {
    for (const args of codeBlocks(ownFile(page), /^(sh|bash|console)$/).flatMap(dmdlCommands)) {
      expect((await usageError(args))?.message, args.join(" ")).toBeUndefined();
    }
    // A sentence may name a command without its arguments.
    for (const args of [...proseOf(page).matchAll(/`(dmdl [^`[|]+)`/g)].flatMap(([, text]) =>
      dmdlCommands(text.replace(/\s+/g, " ")),
    )) {
      expect((await usageError(args))?.code ?? "", args.join(" ")).not.toMatch(/unknown/);
    }
    for (const [, name] of ownFile(page).matchAll(/npm run ([\w:-]+)/g)) expect(Object.keys(scripts)).toContain(name);
    for (const [, named] of ownFile(page).matchAll(/dmdl-ci@(\d+\.\d+\.\d+)/g)) expect(named).toBe(version);
  });

  it("has YAML that parses, with no field that dmdl would refuse", () => {
    const kinds = { model: "model", workflow: "workflow", connections: "connections", mapping_groups: "mapping" };
    for (const block of codeBlocks(ownFile(page), /^ya?ml$/)) {
      const keys = Object.keys(parse(block, { logLevel: "error" }) ?? {});
      const kind = /^ +(- )?expect:/m.test(block) ? "scenario" : keys.map((key) => kinds[key]).find(Boolean);
      const violations = kind ? parseFile(kind, page, block).violations : [];
      expect(
        violations.filter(({ kind }) => kind !== "missing").map(({ name }) => name),
        block,
      ).toEqual([]);
    }
  });

  it("has links that lead somewhere", () => {
    const links = [...proseOf(page).matchAll(/(?:\]\(|src=")(?![a-z]+:)([^)#"]*)(?:#([^)"]+))?[)"]/g)];
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(join(ROOT, target)), link).toBe(true);
      if (!anchor) continue;
      const headings = [...proseOf(target).matchAll(/^#+ (.*)/gm)].map(([, text]) => text.toLowerCase());
      expect(headings.map((text) => text.replace(/[^\w -]/g, "").replaceAll(" ", "-"))).toContain(anchor);
    }
  });
});

it("lists every page in the README, and every command and option in docs/cli.md", () => {
  expect(pages.filter((page) => page.startsWith("docs/") && !ownFile("README.md").includes(`(${page})`))).toEqual([]);
  const names = everyCommand(createProgram()).flatMap((command) => [
    command.name(),
    ...command.options.filter(({ hidden }) => !hidden).map(({ long }) => long),
  ]);
  expect(names.filter((name) => !new RegExp(`[\` ]${name}[\` ]`).test(ownFile("docs/cli.md")))).toEqual([]);
});

it.skipIf(!findProgram("actionlint"))(
  "has workflows that actionlint passes, with the Action's own inputs",
  async () => {
    const inDocs = pages.flatMap((page) => codeBlocks(ownFile(page), /^ya?ml$/).filter((block) => /^on:/m.test(block)));
    const workflows = [...inDocs, ...filesLike("integrations/github/*.yml", "examples/*/.github/*.yml").map(ownFile)];
    const project = scratchProject({ ".git/HEAD": "", "action.yml": ownFile("action.yml"), "dist/action.js": "" });
    for (const [index, text] of workflows.entries()) {
      project.write({ [`.github/workflows/${index}.yml`]: text.replaceAll("uses: ./.dmdl-ci", "uses: ./") });
    }
    expect(await run(findProgram("actionlint"), [], { cwd: project.folder })).toMatchObject({ status: 0, output: "" });
  },
);
