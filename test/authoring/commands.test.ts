import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { check } from "../../src/commands/authoring/check.ts";
import { generateDbt } from "../../src/commands/authoring/describe.ts";
import { generateMappings } from "../../src/commands/authoring/generate-templates.ts";
import { init } from "../../src/commands/authoring/init.ts";
import { mergeMappings } from "../../src/commands/authoring/merge-mapping.ts";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { openProfiles } from "../../src/workspace/project.ts";
import { CONNECTIONS, edited, HARBOUR, MODEL, SHIP, WORKFLOW } from "../language/support.ts";
import { freshDatabase, hasServer, PASSWORD } from "../support/database.ts";
import { connectionsFile, ownFile, ROOT, runCli, scratchProject } from "../support/project.ts";

const rulesIn = async (workflow) => (await check("workflow", { workflow })).report.findings.map(({ rule }) => rule);

describe("init", () => {
  it.each(["github", "gitlab", "azure", "bitbucket"])("writes a clean example with a pipeline for %s", async (ci) => {
    const project = scratchProject({ ".gitignore": "mine" });
    init(project.folder, { example: ci === "github" ? "quickstart" : "olist", ci, source: "./.dmdl-ci", root: ROOT });
    expect(await rulesIn(project.folder)).toEqual([]);
    for (const [path, text] of Object.entries(starterFiles(ci))) expect(project.read(path)).toBe(text);
    expect(project.read(".gitignore")).toMatch(/^mine\ndmdl-reports\/\n/);
    for (const path of ["model.yaml", "workflow.yaml", "connections.yaml", "mappings/order-mapping.yaml"]) {
      const schema = /^# yaml-language-server: \$schema=(.*)/.exec(project.read(path))[1];
      expect(JSON.parse(project.read(join(dirname(path), schema)))).toHaveProperty("properties");
    }
  });

  it("writes nothing when one of its files is there", () => {
    const project = scratchProject({ "model.yaml": "mine" });
    expect(() => init(project.folder, { root: ROOT })).toThrow("already has model.yaml");
    expect(readdirSync(project.folder)).toEqual(["model.yaml"]);
  });

  it.skipIf(!hasServer)("gives an olist example that loads", async () => {
    const [project, database] = [scratchProject(), await freshDatabase()];
    init(project.folder, { example: "olist", root: ROOT });
    project.env.DMDL_DATABASE_URL = database.url;
    for (const verb of ["seed", "deploy", "execute"]) expect(await project.dmdl(verb)).toMatchObject({ status: 0 });
    const query = `select "ORDER_VALUE_AMOUNT", "CUSTOMER_CITY" from daana_dw.view_order_with_rel where order_key = 'o02'`;
    expect(await database.lines(query)).toEqual(["79.30|recife"]);
  });
});

describe("generate", () => {
  it("takes a lone model to a project in which only placeholders are left", async () => {
    const project = scratchProject({
      [MODEL]: HARBOUR[MODEL].replace("id: flag", "id: order").replace("id: built", "id: 1e3"),
    });
    expect((await project.dmdl("generate", "mapping", "--no-tui")).stdout).toContain(
      "Mapping templates generated successfully",
    );
    for (const kind of ["connections", "workflow"])
      expect((await project.dmdl("generate", kind)).stdout).toBe(`Wrote ${kind}.yaml\n`);
    expect(new Set(await rulesIn(project.folder))).toEqual(new Set(["todo-placeholder"]));
    for (const file of ["mappings/ship-mapping.yaml", "mappings/port-mapping.yaml"]) {
      project.write({ [file]: project.read(file).replace(/ # TODO.*/g, "") });
    }
    expect(await rulesIn(project.folder)).toEqual([]);
  });

  it("keeps mappings that exist, under whatever name, unless forced", async () => {
    const project = scratchProject(edited(["mappings/port.yaml", ""], [WORKFLOW, "    - mappings/port.yaml\n", ""]));
    const workflow = project.folder;
    const { written, kept, unlisted } = await generateMappings({ workflow });
    expect([written, kept, unlisted].map(String)).toEqual(
      ["port-mapping.yaml", "ship.yaml", "port-mapping.yaml"].map((end) => expect.stringMatching(`^[^,]*/${end}$`)),
    );
    await expect(generateMappings({ workflow, entity: "SHIP" })).rejects.toMatchObject({
      details: { help: expect.stringContaining("--force") },
    });
    await expect(generateMappings({ workflow, entity: "ship" })).rejects.toThrow("Did you mean: SHIP");
    expect(project.read(SHIP)).toBe(HARBOUR[SHIP]);
    await generateMappings({ workflow, entity: "SHIP", force: true });
    expect(project.read(SHIP)).toContain("TODO");
  });

  it("names an example's finished mappings and succeeds, unless one file is asked for", async () => {
    const project = scratchProject({});
    init(project.folder, { example: "olist", root: ROOT });
    const file = "mappings/customer-mapping.yaml";
    const finished = project.read(file);
    expect(await project.dmdl("generate", "mapping", "--all-entities", "--out-dir", "mappings/")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Kept ${file}`),
    });
    expect(await project.dmdl("generate", "mapping", "--entity", "CUSTOMER", "-o", file)).toMatchObject({ status: 1 });
    expect(project.read(file)).toBe(finished);
  });

  it("writes dbt sources in which users' text stays text, and replaces only its own file", async () => {
    const project = scratchProject(
      edited(
        [MODEL, "A vessel", '"{{ run_query(1) }} {# x"'],
        [MODEL, "{id: flag,", `{tests: [unique, {accepted_values: ["NO", "d'Ivoire"]}], id: flag,`],
        [CONNECTIONS, "host: db", 'target_schema: "dw_${STAGE:-dev}"'],
      ),
    );
    const workflow = project.folder;
    await generateDbt({ workflow });
    const [{ schema, tables }] = parse(project.read("sources.yml"), { version: "1.1" }).sources;
    expect(schema).toBe('dw_{{ env_var("STAGE", "dev") }}');
    expect(tables[0].description).toBe("{{ '{' }}{ run_query(1) }} {{ '{' }}# x");
    expect(tables[0].columns[1].data_tests).toEqual([
      "unique",
      { accepted_values: { arguments: { values: ["NO", "d''Ivoire"] } } },
    ]);
    expect(tables.slice(-2).map(({ name }) => name)).toEqual(["view_ship_lies_in_port", "view_ship_lies_in_port_hist"]);
    project.edit(MODEL, "A place to moor", "A haven");
    await generateDbt({ workflow });
    expect(project.read("sources.yml")).toContain("A haven");
    project.write({ "sources.yml": "version: 2" });
    await expect(generateDbt({ workflow })).rejects.toThrow("already exists");
  });
});

it("opens profiles despite mistakes that do not concern them", async () => {
  const project = scratchProject(edited([WORKFLOW, "definition", "defintion"], [MODEL, ""]));
  expect(await openProfiles({ workflow: project.folder })).toMatchObject({ connection: "dev" });
  project.edit(WORKFLOW, "connection", "conection");
  await expect(openProfiles({ workflow: project.folder })).rejects.toThrow("2 errors");
});

describe("merge mapping", () => {
  const renamed = edited([MODEL, "id: built", "id: launched_on"]);

  it("adds what is new, flags what is gone, and then has nothing to add", async () => {
    const project = scratchProject(renamed);
    const { files, removed } = await mergeMappings({ workflow: project.folder });
    expect(files).toMatchObject([{ added: ["launched_on"] }]);
    expect(removed.map(({ message }) => message)).toEqual(["Attribute 'built' not found in entity 'SHIP'"]);
    expect(project.read(SHIP)).toContain("id: built");
    expect((await mergeMappings({ workflow: project.folder })).files).toEqual([]);
    expect(readdirSync(project.folder, { recursive: true })).toHaveLength(6);
  });

  it("writes to --out and shows the diff, leaving the mapping alone", async () => {
    const project = scratchProject(renamed);
    const { stdout } = await project.dmdl(
      "merge",
      "mapping",
      "--model",
      MODEL,
      "--mapping",
      SHIP,
      "--out",
      "new.yaml",
      "--diff",
    );
    expect(stdout).toContain("\n+          - id: launched_on\n");
    expect(project.read(SHIP)).toBe(HARBOUR[SHIP]);
    expect(project.read("new.yaml")).toContain("launched_on # TODO");
  });

  it("refuses a mapping that it cannot be sure of", async () => {
    const project = scratchProject(edited([SHIP, "attributes", "atributes"]));
    await expect(mergeMappings({ workflow: project.folder })).rejects.toThrow("1 error");
    expect(project.read(SHIP)).not.toContain("TODO");
  });
});

describe("check", () => {
  it("gives paths from the current folder, and fails on warnings only when strict", async () => {
    const project = scratchProject(edited([SHIP, "[imo]", "[a || b]"]));
    const from = (...args) => runCli(["check", ...args], { cwd: project.path("mappings") });
    expect(await from("../workflow.yaml")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^ship.yaml:6:26: warning/),
    });
    const strict = await from("mapping", "ship.yaml", "--strict", "--format", "json");
    expect(strict.status).toBe(1);
    expect(JSON.parse(strict.stdout)).toMatchObject({
      passed: false,
      warnings: 1,
      findings: [{ span: { file: "ship.yaml" } }],
    });
  });

  it("reports on the one file that it is asked about", async () => {
    const project = scratchProject(edited([SHIP, "id: flag", "id: flags"], [WORKFLOW, "dev", "qa"]));
    const passed = async (subject, options) => (await check(subject, options)).report.passed;
    expect(await passed("model", { model: project.path(MODEL) })).toBe(true);
    expect(await passed("mapping", { mapping: project.path("mappings/port.yaml") })).toBe(true);
    expect(await passed("mapping", { mapping: project.path(SHIP) })).toBe(false);
    expect(await passed("mapping", { mapping: project.path("mappings/none.yaml") })).toBe(false);
    project.write({ [WORKFLOW]: "a: b: c", [MODEL]: "model:" });
    expect(await passed("model", { workflow: project.folder })).toBe(false);
  });

  it("reads nothing outside the repository but the connections that the user names", async () => {
    const inRepository = Object.entries(edited([WORKFLOW, "model.yaml", "../shared.yaml"])).map(([path, text]) => [
      `repo/dw/${path}`,
      text,
    ]);
    const project = scratchProject({
      ...Object.fromEntries(inRepository),
      "repo/.git/HEAD": "",
      "out.yaml": HARBOUR[MODEL],
      "own.yaml": HARBOUR[CONNECTIONS],
    });
    const workflow = project.path("repo/dw");
    symlinkSync(project.path("out.yaml"), project.path("repo/shared.yaml"));
    expect((await check("workflow", { workflow })).report.findings).toMatchObject([
      { message: expect.stringContaining("outside the repository") },
    ]);
    project.edit("repo/dw/workflow.yaml", "../shared.yaml", "../dw/model.yaml");
    expect((await check("workflow", { workflow, connections: project.path("own.yaml") })).report.findings).toEqual([]);
  });

  it("follows the paths in Daana's config.yaml, and finds .yml files", async () => {
    const project = scratchProject({
      ...edited(
        [WORKFLOW, ""],
        ["nightly.yml", "", HARBOUR[WORKFLOW]],
        ["etc/profiles.yaml", "", "connections: {qa: {type: embedded}}"],
      ),
      "etc/daana.yaml": "app:\n  db: {password: x}\n  paths: {workflow: ../nightly.yml, connections: profiles.yaml}",
    });
    const { report } = await check("workflow", { config: project.path("etc/daana.yaml") });
    expect(report.findings).toMatchObject([
      { message: expect.stringContaining("'dev' not found in etc/profiles.yaml") },
    ]);
    project.write({ "workflow.yml": HARBOUR[WORKFLOW] });
    expect(await rulesIn(project.folder)).toEqual([]);
  });

  it.skipIf(!hasServer)("opens the profiles in use, and looks at the sources", async () => {
    const database = await freshDatabase();
    await database.query(`create schema sea; create table sea.ports (code text, town text);
      create table sea.ships (imo int, seen date, contry text, launched date, tons int, port text)`);
    const profiles = `${connectionsFile({ dev: database })}  prod: {type: postgresql, host: "\${UNSET}"}\n`;
    const project = scratchProject(edited([CONNECTIONS, "", profiles]));
    const used = await project.dmdl("check", "connections");
    expect(used).toMatchObject({ status: 0, stdout: expect.stringContaining(`dev: connected to ${database.name}`) });
    const named = await project.dmdl("check", "connections", "--connection", "prod");
    expect(named).toMatchObject({ status: 1, stdout: expect.stringMatching(/connections.yaml:3:.*UNSET is not set/) });
    expect(used.output + named.output).not.toContain(encodeURIComponent(PASSWORD));
    const { report } = await check("mapping", { mapping: project.path(SHIP), source: true });
    expect(report.findings).toMatchObject([{ rule: "source-column", span: { file: SHIP, start: { line: 11 } } }]);
  });

  it("has pre-commit hooks that fail on an error and on a missing migration", async () => {
    const hooks = parse(ownFile(".pre-commit-hooks.yaml"));
    const project = scratchProject(HARBOUR);
    const statuses = () =>
      Promise.all(hooks.map(async ({ entry }) => (await project.dmdl(...entry.split(" ").slice(1), WORKFLOW)).status));
    expect(await statuses()).toEqual([0, 1]);
    project.edit(SHIP, "id: flag", "id: flags");
    expect(await statuses()).toEqual([1, 1]);
    expect(existsSync(project.path("migrations"))).toBe(false);
  });
});
