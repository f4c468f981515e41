import { status } from "../../src/commands/migrating/status.ts";
import { faultsIn } from "../../src/report/status.ts";
import { openProject } from "../../src/workspace/project.ts";
import { projectOf, SHOP_SOURCES, shop, worldOf } from "../migrations/world.ts";
import { freshDatabase } from "../support/database.ts";

/** A table over two entities, a view over that, and a table over one entity. */
export function shopWithMarts() {
  const marts = [
    { id: "busy", sql: "select owner_key from per_owner where items > 1" },
    {
      id: "per_owner",
      sql: "-- One row for each owner\nselect owner_key, count(*) as items,\n\n  max(amount) as dearest\nfrom view_item_with_rel group by 1;\n",
      materialized: true,
      tests: { owner_key: ["unique", "not_null"] },
    },
    { id: "names", sql: "select * from daana_dw.view_owner", materialized: true },
  ];
  return { ...shop(), marts };
}

/** Deployed and loaded, with its sources as they were. */
export async function running(model = shopWithMarts(), schemas = undefined) {
  const db = await freshDatabase();
  const world = worldOf(projectOf(model), db, { ...db.target, schemas: schemas ?? db.target.schemas });
  await db.query(SHOP_SOURCES);
  await world.deploy({ frozen: false });
  await world.load();
  const readStatus = async () => status(world.target, await world.open());
  return {
    ...world,
    mart: (id) => model.marts.find((mart) => mart.id === id),
    rows: (name) => db.lines(`SELECT * FROM ${world.target.schemas.target}.${name} t ORDER BY t::text`),
    addItem: (id, owner, more = "NULL") =>
      db.query(
        `INSERT INTO s.items (id, at, owner, amount) VALUES ('${id}', '2024-04-01', ${owner ? `'${owner}'` : "NULL"}, ${more})`,
      ),
    async release(options = {}) {
      await world.migrate(options);
      return world.deploy();
    },
    status: readStatus,
    faults: async () => faultsIn(await readStatus()),
    /** The load, with lines in its messages, or what it threw. */
    async attempt(options = {}) {
      const { project } = await openProject({ workflow: world.folder });
      return world.load({ locate: project.locate, ...options }).catch((error) => error);
    },
  };
}
