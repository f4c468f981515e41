import { availableParallelism } from "node:os";
import { describe, expect, it } from "vitest";
import { UNFIT_SHORTCUTS } from "../../src/load/cluster/run.ts";
import { SHORTCUTS } from "../../src/load/plan/shortcuts.ts";
import { hasServer, isCluster } from "../support/database.ts";
import { family, tunings } from "./support/cases.ts";
import { Disagreement, Player, WITH_HISTORY } from "./support/player.ts";
import { shrink } from "./support/shrink.ts";
import { useWarehouse } from "./support/warehouse.ts";

const isLongRun = process.env.DMDL_TEST_SEQUENCES !== undefined;
const count = Number(process.env.DMDL_TEST_SEQUENCES ?? 32);
// A cluster sends each statement to every shard, and commits in two phases.
const timeout = count * (isCluster ? 30_000 : 10_000);
const firstSeed = Number(process.env.DMDL_TEST_SEED ?? 1) * 1_000_000;
const shape = isLongRun ? { size: 20, changeEvery: 5, replacing: 6 } : { size: 4, changeEvery: 4, replacing: 15 };

/** The families take these in turn. The long run goes on until `count` sequences have used ends, histories or priorities. */
const [PLAIN, HISTORY] = [{}, { withHistory: true }];
const [MENDING, BOTH] = [{ mending: true }, { ...HISTORY, mending: true }];
const KINDS = isLongRun
  ? [PLAIN, BOTH, ...Array(11).fill(HISTORY), BOTH]
  : [PLAIN, HISTORY, PLAIN, MENDING, PLAIN, HISTORY, PLAIN, BOTH];

/** What the generators must reach in a full run. A short one has rare.test.ts for these. */
const RULES = [
  ...["withdrawal", "retirement", "mark out of reach", "closing after the load", "return before its closing"],
  ...["lost link", "closing of a key that only a history has", "restatement", "retraction", "merge", "release"],
  ...["alias passed on", "barred alias passed on", "alias of an erased instance"],
].flatMap((rule) => [rule, `undone: ${rule}`]);
const EVENTS = [
  ...[
    "observation that holds again",
    "link that goes on",
    "repair",
    "rollback of a repair",
    "rollback of a restatement",
  ],
  ...["null key", "null time", "tie", "identifiers", "mass close", "lost links"].map((rule) => `refused: ${rule}`),
  ...["unknown key", "one instance", "release of a key"].map((rule) => `refused: ${rule}`),
  ...["read as before", "read as after", "in the other database"].map((outcome) => `replaced: ${outcome}`),
];

describe.skipIf(!hasServer)("random projects and deliveries", () => {
  // Each player waits for its server half of the time, so one more than there are cores keeps them busy.
  const warehouses = Array.from({ length: isLongRun ? availableParallelism() + 1 : 1 }, useWarehouse);
  const counts = {};
  let [played, failures] = [0, 0];

  /** The long run plays a family once, in one way for each sequence. The short one plays it in three. */
  function rounds(seed) {
    const cases = family(seed, { ...shape, ...KINDS[((seed - firstSeed) / shape.size) % KINDS.length] });
    const tuned = (way) =>
      cases.map((one, index) => ({ ...one, tunings: tunings(seed + index, SHORTCUTS)[way(index)] }));
    const mixed = ["on", "off", "on", "some", "on", "changing", "some"];
    if (isLongRun) return tuned((index) => mixed[(seed + index) % mixed.length]);
    return ["on", "off", "some"].flatMap((way) => tuned(() => way));
  }

  async function playOn(warehouse) {
    for (let families = 1; (isLongRun ? (counts[WITH_HISTORY] ?? 0) : played) < count && failures < 10; families++) {
      const seed = firstSeed + played;
      played += shape.size;
      if (played % 500 === 0) console.log(`${played} sequences`);
      // A session's caches of the catalogue grow with each table that it has dropped, and slow it down.
      if (families % 10 === 0) await warehouse.close().then(() => warehouse.open());
      const player = new Player(warehouse, counts);
      for (const one of rounds(seed)) {
        const error = await player.play(one).catch((thrown) => thrown);
        if (!error) continue;
        const { failing, disagreement } =
          error instanceof Disagreement ? await shrink(warehouse, one, error) : { failing: one, disagreement: error };
        console.error(`${disagreement.message}\nAdd this to found.test.ts:\n${JSON.stringify(failing)}`);
        failures++;
        break;
      }
    }
  }

  it("give what the model gives, with shortcuts on and off", { timeout }, async () => {
    await Promise.all(warehouses.map(playOn));
    if (isLongRun)
      console.log(
        Object.entries(counts)
          .sort()
          .map(([what, times]) => `${what}: ${times}`)
          .join("\n"),
      );
    expect(failures).toBe(0);
    const fit = SHORTCUTS.filter((path) => !(isCluster && [...UNFIT_SHORTCUTS, "whole-rows"].includes(path)));
    const paths = [...fit, "merge", "derive", "derive-all"].map((path) => `path ${path}`);
    const reached = [
      ...paths,
      "undos",
      "erasures",
      "repeated loads",
      "mapping changes",
      ...(count >= 10_000 ? [...RULES, ...EVENTS] : []),
    ];
    expect(reached.filter((what) => !counts[what])).toEqual([]);
  });
});
