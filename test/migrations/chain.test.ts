// The lock, the hash chain and git. None of it needs a database.
import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { plan } from "../../src/commands/migrating/plan.ts";
import { handWrittenSql } from "../../src/migrations/chain/write.ts";
import { renderPlan } from "../../src/report/plan.ts";
import { projectOf, refusalOf } from "./world.ts";

const FIRST = "migrations/0001_initial.sql";
const LOCK = "dmdl.lock.json";
const column = (id) => ({ id, type: "STRING", from: "code" });

async function generated() {
  const project = projectOf();
  await project.generate();
  const add = (entity, id) => {
    project.entity(entity).columns.push(column(id));
    return project.migrate();
  };
  return { ...project, add };
}

function gitIn({ folder }) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: folder,
      stdio: "pipe",
    });
  const commit = () => [git("add", "-A"), git("commit", "-m", "work")];
  git("init", "-b", "main");
  commit();
  return { git, commit };
}

describe("generating", () => {
  test("ignores comments, style, the order of fields and attributes, and a renamed_from that has had its effect", async () => {
    const project = await generated();
    Object.assign(project.column("city"), { id: "town", renamedFrom: "city" });
    await project.migrate();
    project.column("town").renamedFrom = undefined;
    project.entity("ITEM").columns.reverse();
    project.model.entities.reverse();
    project.save();
    const restyled = stringify(parse(project.read("model.yaml")), { sortMapEntries: true, collectionStyle: "flow" });
    project.write({ "model.yaml": `# Restyled\n${restyled}` });
    expect((await project.generate({ check: true })).written).toEqual([]);
  });

  test("writes a short file for one attribute, which touches only what shows it, and adds five lines to the lock", async () => {
    const project = await generated();
    project.model.entities.push({ id: "BYSTANDER", table: "s.x", key: "id", columns: [column("a")] });
    await project.migrate();
    const lock = new Set(project.read(LOCK).split("\n"));
    const { written } = await project.add("ITEM", "code");
    expect(written).toEqual(["migrations/0003_add_item_code.sql"]);
    const [up] = project.read(written[0]).split("-- Down Migration");
    expect(up).toContain("--   additive  Add ITEM.code (STRING)\n");
    expect(up.split("\n").length).toBeLessThan(120);
    expect(up).not.toMatch(/bystander|view_owner|DROP |ALTER TABLE "daana_dw"/i);
    expect(
      project
        .read(LOCK)
        .split("\n")
        .filter((line) => !lock.has(line) && line.includes('"code"')),
    ).toHaveLength(5);
  });

  test("asks for each breaking change, spots a likely rename, and writes nothing until then", async () => {
    const project = await generated();
    project.column("city").id = "town";
    project.entity("OWNER").key = "upper(id)";
    project.model.relationships[0].name = "HELD_BY";
    project.save();
    const refusal = await refusalOf(project.generate({ accept: ["rekey:OWNER"] }));
    expect(refusal).toContain("--accept remove:ITEM.city");
    expect(refusal).toContain("give town the line renamed_from: city");
    expect(refusal).toContain("give HELD_BY the line renamed_from: OWNED_BY");
    expect(refusal).not.toContain("rekey");
    expect(project.migrations()).toHaveLength(2);

    const { written, unusedAccepts } = await project.generate({
      accept: ["rekey:OWNER", "remove:ITEM.city", "remove:ITEM.OWNED_BY", "remove:X"],
      name: "Tidy up!",
    });
    expect([written, unusedAccepts]).toEqual([["migrations/0002_tidy_up.sql"], ["remove:X"]]);
    expect(project.read(written[0])).toContain("(accepted: remove:ITEM.city)");
  });

  test("takes an entity's id for its relationships, and a group's for its members", async () => {
    const project = await generated();
    project.model.entities.pop();
    project.model.relationships.pop();
    project.entity("ITEM").columns.splice(2);
    project.save();
    expect((await project.generate({ accept: ["remove:OWNER", "remove:ITEM.price"] })).changes).toHaveLength(4);
  });

  test.for([
    [{ purge: ["ITEM.city"] }, "names no removed attribute"],
    [{ rebuild: ["item"] }, "ITEM, OWNER"],
    [{ supersede: 2 }, "no migration 2"],
    [{ base: "main" }, "Cannot read 'main' from git"],
  ])("refuses %j", async ([options, message]) => {
    expect(await refusalOf((await generated()).generate(options))).toContain(message);
  });

  test("never replaces a conversion by a plain cast unasked", async () => {
    const project = await generated();
    Object.assign(project.column("city"), { type: "NUMBER", using: "value::numeric * 1000" });
    await project.migrate();
    project.column("city").using = undefined;
    project.save();
    const again = () => project.generate({ supersede: 2, accept: ["retype:ITEM.city"] });
    expect(await refusalOf(again())).toMatch(/ITEM.city has lost the convert_using.*\* 1000/);
    project.column("city").using = "value";
    project.save();
    expect((await again()).chain.at(-1).intent.convert).toEqual({ "ITEM.city": "value" });
  });

  test("counts removed columns towards the limit, until they are purged", async () => {
    const project = await generated();
    const owner = project.entity("OWNER");
    owner.columns = Array.from({ length: 300 }, (_, n) => column(`c${n}`));
    project.save();
    const accept = ["remove:OWNER.name"];
    expect(await refusalOf(project.generate({ accept }))).toMatch(/301 columns.*OWNER\.name/s);
    expect((await project.generate({ accept, purge: ["OWNER.name"] })).written).toHaveLength(1);
  });

  test("refuses a new entity whose tables a removed one still has", async () => {
    const project = await generated();
    project.model.relationships.pop();
    project.entity("OWNER").id = "Owner";
    project.save();
    expect(await refusalOf(project.generate())).toMatch(/owner_desc is still taken.*renamed_from/s);
  });
});

describe("the chain", () => {
  const SECOND = "migrations/0002_add_item_a.sql";
  test.for([
    ["an edit", (p) => p.edit(FIRST, "WHERE present", "WHERE true"), `${FIRST} has changed`],
    ["a missing file", (p) => rmSync(p.path(SECOND)), `${SECOND} is missing`],
    [
      "a renumbered file",
      (p) => renameSync(p.path(SECOND), p.path("migrations/0003_add_item_a.sql")),
      "is not in dmdl.lock.json",
    ],
    ["a stray file", (p) => p.write({ "migrations/README.md": "" }), "README.md cannot be read as a migration"],
    ["a missing lock", (p) => rmSync(p.path(LOCK)), `${FIRST} is not in`],
    ["an edited lock", (p) => p.edit(LOCK, '"typeKey":2}', '"typeKey":99}'), "does not hold what its migrations build"],
    ["a cut lock", (p) => p.write({ [LOCK]: p.read(LOCK).slice(0, 99) }), "not a lock file that dmdl wrote"],
    ["a newer lock", (p) => p.edit(LOCK, '"format": 2', '"format": 3'), "Use a newer release"],
    [
      "a reordered lock",
      (p) => {
        const lock = JSON.parse(p.read(LOCK));
        p.write({ [LOCK]: JSON.stringify({ ...lock, migrations: lock.migrations.reverse() }) });
      },
      "does not follow",
    ],
  ])("refuses %s", async ([, spoil, message]) => {
    const project = await generated();
    await project.add("ITEM", "a");
    spoil(project);
    expect(await refusalOf(project.generate({ check: true }))).toContain(message);
    expect(await refusalOf(project.generate())).toContain(message);
  });

  test("ignores Windows line ends, a byte-order mark and dot files", async () => {
    const project = await generated();
    for (const file of [FIRST, LOCK]) project.write({ [file]: `\uFEFF${project.read(file).replaceAll("\n", "\r\n")}` });
    project.write({ "migrations/.gitkeep": "" });
    expect((await project.generate({ check: true })).written).toEqual([]);
  });

  test("hashes a hand-written migration again only while it is the last", async () => {
    const project = await generated();
    const [file] = (await project.generate({ empty: true, name: "marts" })).written;
    project.write({ [file]: "-- Up Migration\nSELECT 1;" });
    expect(await refusalOf(project.generate({ check: true }))).toContain("to hash it again");
    expect((await project.generate()).written).toEqual([file]);
    await project.add("ITEM", "a");
    const { chain } = await project.history();
    expect([1, 2, 3, 4].map((n) => handWrittenSql(chain.slice(0, n)))).toEqual([
      undefined,
      undefined,
      "-- Up Migration\nSELECT 1;\n-- Down Migration\n",
      undefined,
    ]);
    project.edit(file, "SELECT 1", "SELECT 2");
    expect(await refusalOf(project.generate())).toContain("--supersede 2");
    await project.generate({ supersede: 2 });
    expect(project.migrations()).toEqual([
      "0000_install.sql",
      "0001_initial.sql",
      "0002_marts.sql",
      "0003_add_item_a.sql",
    ]);
    expect(project.read("migrations/0002_marts.sql")).toContain("SELECT 2;");
  });
});

describe("branches", () => {
  test("conflict in the lock, and --base puts the branch's work on top of main's", async () => {
    const project = await generated();
    const { git, commit } = gitIn(project);
    git("switch", "-c", "feature");
    await project.add("OWNER", "a");
    await project.add("OWNER", "b");
    await project.generate({ rebuild: ["OWNER"] });
    const [marts] = (await project.generate({ empty: true, name: "marts" })).written;
    project.edit(marts, "-- Up Migration\n", "-- Up Migration\nSELECT 'mine';\n");
    await project.generate();
    commit();
    git("switch", "main");
    project.entity("OWNER").columns.splice(1);
    await project.add("ITEM", "c");
    commit();
    git("switch", "feature");
    expect(await refusalOf(project.generate({ base: "main" }))).toContain("Merge main or rebase on it first");
    expect(() => git("merge", "main")).toThrow();
    expect(await refusalOf(project.generate())).toMatch(/merge conflict.*--base/s);

    const { changes } = await project.generate({ base: "main" });
    expect(changes.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
      "add OWNER.a",
      "add OWNER.b",
      "rebuild OWNER",
    ]);
    expect(project.migrations()).toEqual([
      "0000_install.sql",
      "0001_initial.sql",
      "0002_add_item_c.sql",
      "0003_rebuild_owner_and_more.sql",
      "0004_marts.sql",
    ]);
    expect(project.read("migrations/0004_marts.sql")).toContain("SELECT 'mine';");
    expect((await project.generate({ check: true })).written).toEqual([]);
    expect((await project.generate({ base: "main" })).written).toEqual([]);
  });

  test("plan shows changes, the mapping diff and the SQL, against the lock or a branch, and writes nothing", async () => {
    const project = await generated();
    gitIn(project);
    await project.add("OWNER", "a");
    Object.assign(project.column("city"), { id: "town", renamedFrom: "city", from: "upper(city)" });
    project.save();
    const shown = async (base) => renderPlan(await plan({ ...(await project.open()), base }));

    const local = await shown(undefined);
    expect(local).toContain("breaking  Rename ITEM.city to town [rename:ITEM.town]");
    expect(local).toContain("    - city STRING <- s.items: city\n    + town STRING <- s.items: upper(city)");
    expect(local).toContain('RENAME COLUMN "city" TO "town"');
    expect(local).toContain("dmdl generate migration --accept rename:ITEM.town");
    expect(local).not.toContain("Add OWNER.a");
    expect(await shown("main")).toMatch(/Add OWNER\.a.*0002_add_owner_a\.sql\n.*0003_\w+\.sql \(not written yet\)/s);
    expect(project.migrations()).toHaveLength(3);
  });
});
