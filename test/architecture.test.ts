import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { ownFile, ROOT } from "./support/project.ts";

/** Each folder imports only from those before it. */
const PURE = ["diagnostics", "sql", "language", "warehouse", "migrations", "load", "report"];
const LAYERS = [...PURE, "workspace", "postgres", "commands", "hosts", "cli", "action"];

const ONLY_IMPORTER = {
  postgres: /^(pg|pg-copy-streams|node-pg-migrate|@electric-sql\/pglite)(\/|$)/,
  hosts: /^@(actions|octokit)\//,
  sql: /^libpg-query$/,
  cli: /^commander$/,
};

const PURE_BUILT_INS = ["node:crypto", "node:path", "node:path/posix", "node:util", "node:v8"];

const sources = readdirSync(`${ROOT}/src`, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path: path.replaceAll("\\", "/"), text: ownFile(`src/${path}`) }));

/** Types count too. An import within `src/` is given as its path there. */
function importsOf({ path, text }) {
  return [...text.matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm)].map(([, name]) => ({
    name,
    file: name.startsWith(".") ? posix.join(posix.dirname(path), name) : undefined,
  }));
}

function cyclesIn(files) {
  const imports = new Map(files.map((file) => [file.path, importsOf(file)]));
  const [done, cycles] = [new Set(), []];
  function visit(path, trail) {
    if (trail.includes(path)) return cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    if (done.has(path)) return;
    for (const { file } of imports.get(path) ?? []) visit(file, [...trail, path]);
    done.add(path);
  }
  for (const { path } of files) visit(path, []);
  return cycles;
}

function faultsOf({ path, text }) {
  const [folder] = path.split("/");
  const faults = LAYERS.includes(folder) ? [] : ["is in no layer"];
  for (const { name, file } of importsOf({ path, text })) {
    const imported = file?.split("/")[0];
    const owner = Object.keys(ONLY_IMPORTER).find((layer) => ONLY_IMPORTER[layer].test(name)) ?? folder;
    const isUpward = LAYERS.indexOf(imported) > LAYERS.indexOf(folder) || (folder === "action" && imported === "cli");
    const doesIo = name.startsWith("node:") && !PURE_BUILT_INS.includes(name);
    if (isUpward || owner !== folder || (doesIo && PURE.includes(folder))) faults.push(`imports ${name}`);
  }
  if (folder !== "sql" && text.includes("new Sql(")) faults.push("makes SQL from a string");
  if (LAYERS.indexOf(folder) > LAYERS.indexOf("postgres") && /\bsql`/.test(text)) faults.push("writes SQL");
  if (PURE.includes(folder) && /\b(process|console)\.\w/.test(text)) faults.push("uses the process");
  return faults.map((fault) => `${path} ${fault}`);
}

it("keeps to the layers", () => {
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.flatMap(faultsOf)).toEqual([]);
});

it("has no import cycle", () => expect(cyclesIn(sources).join("\n")).toBe(""));

it("would catch a cycle, even one of types", () => {
  const files = [
    { path: "load/a.ts", text: 'import type { B } from "./plan/b.ts";' },
    { path: "load/plan/b.ts", text: 'import { a } from "../a.ts";' },
  ];
  expect(cyclesIn(files)).toEqual(["load/a.ts > load/plan/b.ts > load/a.ts"]);
});

it.each([
  ["sql/a.ts", 'import {\n  a,\n} from "../language/a.ts";'],
  ["commands/review/a.ts", 'await import("../../hosts/a.ts");'],
  ["commands/a.ts", 'import pg from "pg";'],
  ["action/a.ts", 'import * as core from "@actions/core";'],
  ["load/a.ts", 'import { readFile } from "node:fs/promises";'],
  ["report/a.ts", "process.env.HOME"],
  ["load/a.ts", "new Sql(text)"],
  ["commands/data/a.ts", "database.query(sql`SELECT 1`)"],
])("would catch %s with %j", (path, text) => expect(faultsOf({ path, text })).toHaveLength(1));
