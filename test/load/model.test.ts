import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { cases } from "./support/cases.ts";
import { Disagreement, Player } from "./support/player.ts";
import { shrink } from "./support/shrink.ts";
import { useWarehouse } from "./support/warehouse.ts";

const count = Number(process.env.DMDL_TEST_SEQUENCES ?? 45);
const seed = Number(process.env.DMDL_TEST_SEED ?? 1);
const isLongRun = count > 1000;

const PATHS = [
  "first-load",
  "unique-key",
  "hash-compare",
  "dated-snapshot",
  "spans",
  "own-keys",
  "ties-first",
  "repeat",
  "sweep",
  "advance",
  "append",
  "append-links",
  "merge",
  "derive",
  "derive-all",
];

describe.skipIf(!hasServer)("random projects and deliveries", () => {
  const warehouse = useWarehouse();

  it("give on PostgreSQL what they give in the model, by every path", { timeout: count * 5000 }, async () => {
    const player = new Player(warehouse);
    const failures = [];
    for (const one of cases({ seed, count, perProject: isLongRun ? 20 : 3 })) {
      await player.play(one).catch(async (error) => {
        if (!(error instanceof Disagreement) || failures.length >= 10) throw error;
        const { failing, disagreement } = await shrink(warehouse, one, error);
        console.error(`${disagreement.message}\nAdd this to found.test.ts:\n${JSON.stringify(failing)}`);
        failures.push(failing);
        player.installed = undefined;
      });
      if ((player.counts.sequences + failures.length) % 500 === 0) console.log(JSON.stringify(player.counts));
    }
    expect(failures).toEqual([]);
    const reached = [...PATHS.map((path) => `path ${path}`), "undos", "erasures", "repeated loads", "mapping changes"];
    expect(Object.keys(player.counts)).toEqual(expect.arrayContaining(reached));
  });
});
