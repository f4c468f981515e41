// A project writes to no warehouse but its own.
import { cpSync, existsSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ci } from "../../src/commands/ci/ci.ts";
import { requireOwnWarehouse } from "../../src/commands/migrating/own-warehouse.ts";
import { hasServer } from "../support/database.ts";
import { rowsOf } from "./snapshots.ts";
import { loadedShop, projectOf, refusalOf } from "./world.ts";

const DESK = { id: "TICKET", table: "s.items", key: "id", columns: [{ id: "label", type: "STRING", from: "label" }] };
const ANOTHER = "another project, whose model is SHOP";

function called(id: string, project) {
  project.edit("model.yaml", "id: SHOP", `id: ${id}`);
  return project;
}

const addCode = (world) => {
  world.entity("ITEM").columns.push({ id: "code", type: "STRING", from: "code" });
  return world.migrate();
};

describe.skipIf(!hasServer)("another project's warehouse", () => {
  test("is refused by every command that writes, and by every mode in CI", async () => {
    const { db } = await loadedShop();
    const state = async () => [await rowsOf(db), await db.lines("SELECT count(*) FROM daana_metadata.runs")];
    const before = await state();
    const other = called("HELP", projectOf({ entities: [DESK], relationships: [] }));
    other.env.URL = db.url;
    const commands = [
      "install",
      "deploy",
      "execute",
      "execute --deployed",
      "undo",
      "erase OWNER a",
      "rollback --discard-data",
    ];
    for (const command of commands) {
      const outcome = await other.dmdl(...command.split(" "));
      expect(outcome, command).toMatchObject({ status: 1, stderr: expect.stringContaining(ANOTHER) });
    }
    expect(existsSync(other.path("migrations"))).toBe(false);

    await other.generate();
    for (const mode of ["deploy", "migrate", "execute", "undo", "rollback"]) {
      const said = [];
      const host = {
        root: other.folder,
        event: { kind: "manual", name: "manual", commit: "c", actor: "a", run: { id: "1", attempt: 1 } },
        ...Object.fromEntries(["log", "mask", "summarize", "setOutputs"].map((name) => [name, () => {}])),
        annotate: (annotations) => said.push(...annotations.map(({ message }) => message)),
      };
      expect(await ci(host, (name) => ({ mode, gate: "none", "database-url": db.url })[name])).toBe(false);
      expect(said.join(), mode).toContain(ANOTHER);
    }
    expect(await state()).toEqual(before);
  });

  test("is told by its migrations and entities, where an id misleads", async () => {
    const world = await loadedShop();
    const claim = ({ folder }) => requireOwnWarehouse(world.target, { folder });
    expect(await refusalOf(claim(projectOf({ entities: [DESK], relationships: [] })))).toContain(ANOTHER);
    expect(await refusalOf(claim(called("HELP", projectOf())))).toContain(ANOTHER);

    const copy = projectOf();
    cpSync(world.folder, copy.folder, { recursive: true });
    await called("FORK", copy).generate();
    await addCode(world);
    await world.deploy();
    expect(await refusalOf(claim(copy))).toContain(ANOTHER);
  });
});

describe.skipIf(!hasServer)("a project's own warehouse", () => {
  test("stays its own through a change of the model's id, for old checkouts too, and back", async () => {
    const world = await loadedShop();
    const old = projectOf();
    cpSync(world.folder, old.folder, { recursive: true });
    await called("STORE", world).deploy({ frozen: false });
    await requireOwnWarehouse(world.target, old);

    world.save();
    await world.generate({ supersede: 2 });
    await requireOwnWarehouse(world.target, world);
    await world.rollback();
    expect((await world.deploy()).applied).toHaveLength(1);
  });

  test("is open to a checkout whose migrations are gone or broken, and to a folder without a model", async () => {
    const world = await loadedShop();
    const claim = () => requireOwnWarehouse(world.target, { folder: world.folder });
    world.write({ "dmdl.lock.json": "<<<<<<< ours\n" });
    await expect(claim()).resolves.toBeUndefined();
    for (const path of ["migrations", "model.yaml", "workflow.yaml"]) {
      rmSync(world.path(path), { recursive: true });
      await expect(claim()).resolves.toBeUndefined();
    }
  });
});
