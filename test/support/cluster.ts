// Databases on a Citus cluster. Each node holds its own, with its own copy of the extension.
import pg from "pg";

export interface Node {
  readonly host: string;
  readonly port: number;
}

/** Runs statements one after the other, as the superuser of a coordinator's URL, and gives the last one's rows. */
export async function runOn(url: string, node: Partial<Node> & { database?: string }, ...statements: string[]) {
  const address = new URL(url);
  if (node.host) Object.assign(address, { hostname: node.host, port: node.port });
  if (node.database) address.pathname = node.database;
  const client = new pg.Client(address.href);
  await client.connect();
  try {
    let rows = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

/** The coordinator first. */
export function nodesOf(url: string): Promise<Node[]> {
  return runOn(url, {}, "SELECT nodename AS host, nodeport AS port FROM pg_dist_node ORDER BY groupid");
}

/** `joining` is how many of the workers the database uses. A role that is created in it afterwards reaches them too. */
export async function createOnCluster(url: string, database: string, joining?: number) {
  const [coordinator, ...workers] = await nodesOf(url);
  await Promise.all(
    [coordinator, ...workers].map(async (node) => {
      await runOn(url, node, `CREATE DATABASE ${database}`);
      await runOn(url, { ...node, database }, "CREATE EXTENSION citus");
    }),
  );
  await addNodes(
    url,
    database,
    `SELECT citus_set_coordinator_host('${coordinator.host}', ${coordinator.port})`,
    ...workers.slice(0, joining).map(({ host, port }) => `SELECT citus_add_node('${host}', ${port})`),
  );
}

/** Adding a node alters the superuser's role on it, which all databases share, so they take turns. */
export async function addNodes(url: string, database: string, ...statements: string[]) {
  const turn = new pg.Client(url);
  await turn.connect();
  try {
    await turn.query("SELECT pg_advisory_lock(1)");
    await runOn(url, { database }, ...statements);
  } finally {
    await turn.end();
  }
}

/** With the role of the same name. */
export async function dropOnCluster(url: string, database: string) {
  for (const node of await nodesOf(url)) {
    const prepared = await runOn(url, node, `SELECT gid FROM pg_prepared_xacts WHERE database = '${database}'`);
    for (const { gid } of prepared) await runOn(url, { ...node, database }, `ROLLBACK PREPARED '${gid}'`);
    await runOn(url, node, `DROP DATABASE ${database} WITH (FORCE)`);
    await runOn(url, node, "SET citus.enable_ddl_propagation = off", `DROP ROLE IF EXISTS ${database}`);
  }
}
