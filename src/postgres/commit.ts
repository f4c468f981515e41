// Commits, and finds out what happened when the connection is lost before the answer comes.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { COMMIT_OUTCOME_UNKNOWN, CONNECTION_LOST, type Database, ServerError } from "./database.ts";

const IN_FAILED_TRANSACTION = "25P02";
/** Between questions about a transaction that the server has yet to end. */
const PAUSES_MS = [100, 400, 1000, 2500];

/** A crash or a failover can give a transaction's id to another one. A crash also resets the statistics. */
const SERVER_LIFE = sql`
  concat(extract(epoch FROM pg_catalog.pg_postmaster_start_time()), ' ',
    extract(epoch FROM pg_catalog.pg_stat_get_bgwriter_stat_reset_time()))`;

interface Identity {
  /** Null when it has written nothing. */
  readonly id: string | null;
  readonly life: string;
}

/** `advice` is for when the outcome cannot be found out. Following it must be harmless either way. */
export async function commit(database: Database, advice = "`dmdl status` shows which."): Promise<void> {
  const identity = await identify(database);
  try {
    await database.query(sql`COMMIT`);
  } catch (error) {
    if (!(error instanceof ServerError) || !error.endedSession) throw error;
    if (identity.id === null) return;
    const outcome = await outcomeOf(database, identity).catch(() => undefined);
    if (outcome === "committed") return;
    if (outcome === "aborted") {
      throw new ServerError("The connection was lost while committing, and nothing was saved", CONNECTION_LOST, {
        hint: "Run the command again.",
      });
    }
    throw new ServerError(
      "The connection was lost while committing, so either all of the work was saved or none of it",
      COMMIT_OUTCOME_UNKNOWN,
      { hint: advice },
    );
  }
}

/** This also finds a transaction that has failed, whose COMMIT would succeed as a rollback. */
async function identify(database: Database): Promise<Identity> {
  try {
    const { rows } = await database.query<Identity>(sql`
      SELECT pg_catalog.pg_current_xact_id_if_assigned() AS id, ${SERVER_LIFE} AS life`);
    return rows[0] as Identity;
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== IN_FAILED_TRANSACTION) throw error;
    throw new ServerError("Nothing was saved, because an earlier statement failed", "40000");
  }
}

async function outcomeOf(database: Database, { id, life }: Identity): Promise<string | undefined> {
  await database.reconnect?.();
  for (let attempt = 0; ; attempt += 1) {
    const { rows } = await database.query<{ status: string }>(sql`
      SELECT pg_catalog.pg_xact_status(${literal(id)}) AS status WHERE ${SERVER_LIFE} = ${literal(life)}`);
    const status = rows[0]?.status;
    if (status !== "in progress" || attempt === PAUSES_MS.length) return status;
    await sleep(PAUSES_MS[attempt]);
  }
}
