import fc from "fast-check";
import { runner } from "node-pg-migrate";
import { describe, expect, test } from "vitest";
import { createDatabase, hasServer, isCluster } from "../support/database.ts";
import { EDITS, firstModel, integerOf, markDeployed, NOT_YET, TABLES } from "./edits.ts";
import { expectFreshSchema, rowsOf, schemaOf, valuesOf } from "./snapshots.ts";
import { projectOf, worldOf } from "./world.ts";

const choice = fc.nat(29);
const value = fc.option(fc.nat(2), { freq: 5 });
const row = fc.record({
  table: fc.nat(2),
  key: fc.nat(1),
  month: fc.integer({ min: 1, max: 5 }),
  values: fc.tuple(value, value, value),
});
const step = fc.record({
  // Months come in any order, so loads bring late rows and corrections.
  loads: fc.array(
    fc.uniqueArray(row, {
      selector: ({ table, key, month }) => `${table} ${key} ${month}`,
      minLength: 4,
      maxLength: 12,
    }),
    { minLength: 1, maxLength: 2 },
  ),
  edits: fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS), "regroup", "retype"), choice, choice, choice), {
    minLength: 1,
    maxLength: 4,
  }),
});

/** The sources keep nothing, so a lost row cannot be loaded again. */
async function load(world, rows) {
  const inserts = rows.map(
    ({ table, key, month, values }) =>
      `INSERT INTO ${TABLES[table]} VALUES (${key}, '2024-0${month}-01', ${values.map(String)});`,
  );
  await world.db.query(`TRUNCATE ${TABLES}; ${inserts.join("")}`);
  const { loadTime } = await world.load();
  for (const column of world.model.entities.flatMap(({ columns }) => columns)) {
    if (column.agreesSince === NOT_YET) column.agreesSince = loadTime;
  }
}

/** What the warehouse knew of a column after a load must never change, whatever becomes of the column. */
async function expectHistoryKept({ db, model }) {
  const loads = await db.lines("SELECT loaded_at FROM daana_metadata.runs");
  for (const entity of model.entities) {
    for (const column of entity.columns) {
      const rows = (await valuesOf(db, entity.id, column)).map((line) => line.split("|"));
      for (const loaded of loads) {
        const known = rows.filter(([v]) => v === loaded).map(([, key, t, text]) => `${key} ${t} ${integerOf(text)}`);
        expect(known, `${entity.id}.${column.id} as of ${loaded}`).toEqual(column.seen.get(loaded) ?? known);
        column.seen.set(loaded, known);
      }
    }
  }
}

/** Between them they read each kind of view and function of the first entity, and one another. */
function followWithMarts(model) {
  const id = model.entities[0].id.toLowerCase();
  model.marts = [
    { id: "wide", sql: `table view_${id}_with_rel`, materialized: true },
    { id: "stored", sql: `select type_key, val_str, val_num from ${id}_desc`, materialized: true },
    { id: "counts", sql: `select count(*) from wide, view_${id}_hist, v_${id}_desc, f_${id}(), f_${id}_with_rel()` },
  ];
}

async function expectMartsFilled({ db, model }) {
  for (const { id } of model.marts?.filter(({ materialized }) => materialized) ?? []) {
    const rows = (relation) => db.lines(`SELECT t::text FROM ${relation} t ORDER BY 1`);
    expect(await rows(`daana_dw.${id}`), id).toEqual(await rows(`daana_stage."${id}$query"`));
  }
}

async function migrate(world, edits) {
  const { db, model } = world;
  const asked = { purge: [], rebuild: [] };
  for (const [name, ...choices] of edits) EDITS[name](model, ...choices, asked);
  followWithMarts(model);
  const [schema, rows] = [await schemaOf(db), await rowsOf(db)];
  const { written } = await world.migrate({
    purge: asked.purge.map(([entity, column]) => `${entity.id}.${column.id}`),
    rebuild: asked.rebuild.map(({ id }) => id),
  });
  for (const { columns, removed } of asked.rebuild) for (const { seen } of [...columns, ...removed]) seen.clear();
  if (written.length > 0) {
    await world.deploy();
    await world.rollback();
    expect(await schemaOf(db)).toEqual(schema);
    if (asked.purge.length === 0) expect(await rowsOf(db)).toEqual(rows);
  }
  expect((await world.deploy()).drift).toEqual([]);
  markDeployed(model);
}

describe.skipIf(!hasServer)("random edits and loads", () => {
  test("keep all history, roll back cleanly, and end in the schema that a fresh build and the stock runner give", async () => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 6 }), async (steps) => {
      const [db, other] = [await createDatabase(), await createDatabase()];
      try {
        const world = worldOf(projectOf(firstModel()), db);
        const tables = TABLES.map((table) => `CREATE TABLE ${table} (id int, at timestamp, v0 int, v1 int, v2 int);`);
        await db.query(`CREATE SCHEMA s; ${tables.join("")}`);
        await world.deploy({ frozen: false });
        markDeployed(world.model);
        for (const { loads, edits } of steps) {
          for (const rows of loads) await load(world, rows);
          await expectHistoryKept(world);
          await expectMartsFilled(world);
          await migrate(world, edits);
          await expectMartsFilled(world);
          await expectHistoryKept(world);
        }
        await expectFreshSchema(world);
        // The stock runner does not distribute.
        if (isCluster) return;
        await runner({
          databaseUrl: other.url,
          dir: world.path("migrations"),
          direction: "up",
          migrationsTable: "ledger",
          log() {},
        });
        expect(await schemaOf(other)).toEqual(await schemaOf(db));
      } finally {
        await Promise.all([db.drop(), other.drop()]);
      }
    });
    const { DMDL_TEST_SEED = 5, DMDL_TEST_SEQUENCES = 50 } = process.env;
    await fc.assert(property, {
      seed: Number(DMDL_TEST_SEED),
      numRuns: Math.ceil(Number(DMDL_TEST_SEQUENCES) / 10),
      endOnFailure: true,
    });
  }, 0);
});
