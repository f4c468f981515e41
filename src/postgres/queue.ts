import { Refusal } from "../diagnostics/refusal.ts";
import { sql } from "../sql/fragment.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";
import { type Deployed, readDeployed } from "./deployed.ts";

/** Waits for as long as a load or a deploy runs. That blocks no reader, and takes no snapshot. */
export async function takeTurn({ database, schemas }: Target): Promise<void> {
  await database.query(sql`
    SET LOCAL lock_timeout = 0;
    LOCK TABLE ${metadataObject(schemas, "queue")} IN EXCLUSIVE MODE`);
}

export async function requireDeployed(target: Target): Promise<Deployed> {
  const deployed = await readDeployed(target);
  if (deployed) return deployed;
  throw new Refusal(`Nothing is deployed to the warehouse of profile '${target.profile}'`, {
    help: "Run `dmdl deploy` first.",
  });
}
