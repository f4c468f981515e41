import { inject } from "vitest";
import { rowsOf } from "../migrations/snapshots.ts";
import { projectOf, SHOP_SOURCES, shop, worldOf } from "../migrations/world.ts";
import { nodesOf, runOn } from "../support/cluster.ts";

export const clusterUrl: string = inject("serverUrl");

/** The shop, deployed and not loaded, with its items distributed by a column that is not their key. */
export async function shopOn(db, model = shop(), target = db.target) {
  const world = worldOf(projectOf(model), db, target);
  await db.query(`${SHOP_SOURCES} SELECT create_distributed_table('s.items', 'at')`);
  await world.deploy({ frozen: false });
  return world;
}

export const addItems = (db, first: number, last: number) =>
  db.query(`
    INSERT INTO s.items (id, at, label, owner)
    SELECT n, timestamp '2024-04-01' + n * interval '1 hour', 'Item ' || n, 'a' FROM generate_series(${first}, ${last}) n`);

/** Runs a statement in the test's database on each worker that it has, as the superuser. */
export async function onWorkers(db, statement: string) {
  const url = Object.assign(new URL(clusterUrl), { pathname: db.name }).href;
  const workers = (await nodesOf(url)).slice(1);
  return Promise.all(
    workers.map((node) =>
      runOn(
        url,
        node,
        "SET citus.enable_ddl_propagation = off; SET citus.show_shards_for_app_name_prefixes = '*'",
        statement,
      ),
    ),
  );
}

/** What readers see, through every kind of view and function. */
export async function shown(db): Promise<string[]> {
  const calls = ["f_item", "f_item_with_rel", "f_item_owned_by_owner"].map(
    (name) => `SELECT t::text FROM daana_dw.${name}('2024-02-15') t`,
  );
  return [...(await rowsOf(db)), ...(await db.lines(`${calls.join(" UNION ALL ")} ORDER BY 1`))];
}
