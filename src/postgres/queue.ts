import { Refusal } from "../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Database, Target } from "./database.ts";
import { type Deployed, readDeployed } from "./deployed.ts";

/** Waits for as long as a load or a deploy runs. That blocks no reader, and takes no snapshot. */
export async function takeTurn({ database, schemas }: Target): Promise<void> {
  await waitFor(database, sql`LOCK TABLE ${metadataObject(schemas, "queue")} IN EXCLUSIVE MODE`);
}

/** Takes a lock however long that takes. The role's time limits are meant for work, and start afresh afterwards. */
export async function waitFor(database: Database, lock: Sql): Promise<void> {
  // SHOW takes no snapshot, as a query would.
  const { rows } = await database.queryText(sql`SHOW server_version_num`);
  const limits = [sql`statement_timeout`, ...(Number(rows[0]?.[0]) >= 170_000 ? [sql`transaction_timeout`] : [])];
  const setLimits = (value: Sql) =>
    join(
      limits.map((name) => sql`SET LOCAL ${name} = ${value};`),
      "\n",
    );
  await database.query(sql`SET LOCAL lock_timeout = 0; ${setLimits(sql`0`)}`);
  await database.query(sql`${lock}; ${setLimits(sql`DEFAULT`)}`);
}

export async function requireDeployed(target: Target): Promise<Deployed> {
  const deployed = await readDeployed(target);
  if (deployed) return deployed;
  throw new Refusal(`Nothing is deployed to the warehouse of profile '${target.profile}'`, {
    help: "Run `dmdl deploy` first.",
  });
}
