// What each shortcut is worth: the same load with it and without it, on the shape that it was made for.
import assert from "node:assert/strict";
import { join } from "node:path";
import { SHORTCUTS, type Shortcut } from "../src/load/plan/shortcuts.ts";
import { runLoad } from "../src/postgres/load.ts";
import { withTarget } from "../src/postgres/target.ts";
import { openProfiles } from "../src/workspace/project.ts";
import { dmdl, median, tableRow } from "./timing.ts";
import type { Workload } from "./workload.ts";

/** The first load, a night with no change, or the night of that number with its 1% of changes. */
type Night = "first load" | "nothing changed" | number;

export const SHORTCUT_TRIALS: Readonly<Record<Shortcut, readonly [shape: string, night: Night, without?: Shortcut]>> = {
  "first-load": ["plain", "first load"],
  "direct-store": ["3 attributes", "first load"],
  copy: ["plain", "first load"],
  spans: ["link table", "first load"],
  "changed-rows": ["plain", 1],
  "unique-key": ["plain", 1],
  "own-keys": ["identifiers", "nothing changed"],
  "hash-compare": ["plain", "nothing changed", "changed-rows"],
  parallel: ["plain", "nothing changed", "changed-rows"],
  "whole-rows": ["30 attributes", "nothing changed", "changed-rows"],
  "dated-snapshot": ["dated snapshot", "nothing changed", "changed-rows"],
  "ties-first": ["duplicates", "nothing changed", "changed-rows"],
  "key-counts": ["plain", "nothing changed"],
  sweep: ["daily snapshot", 2],
  repeat: ["restamped rows", 1],
  advance: ["incremental", 1],
  "new-keys": ["log of 50 versions", "first load", "first-load"],
  append: ["incremental", 1],
  "append-links": ["links", 1],
  resume: ["log of 50 versions", 1, "append"],
  "timeline-diff": ["log of 50 versions", 1, "append"],
  "idle-repeats": ["daily snapshot with links", 100, "append-links"],
};

const PAIRS = 3;

/** Times the shortcuts of one shape. Each load is rolled back, so that both ways start from the same warehouse. */
export async function timeShortcuts(shape: string, { folder, execute, change, settle }: Workload): Promise<void> {
  const { profiles } = await openProfiles({ workflow: join(folder, "workflow.yaml") });
  const rehearse = async (off: readonly string[]) => {
    await settle();
    return withTarget(profiles, { connection: "warehouse", folder }, (target) =>
      runLoad(target, { dryRun: true, tuning: { off } }),
    );
  };
  async function timeThoseOf(night: Night): Promise<void> {
    for (const shortcut of SHORTCUTS) {
      const [ownShape, ownNight, without] = SHORTCUT_TRIALS[shortcut];
      if (ownShape !== shape || ownNight !== night) continue;
      const others = without ? [without] : [];
      const [on, off]: [number[], number[]] = [[], []];
      for (let pair = 0; pair < PAIRS; pair += 1) {
        const [taken, general] = [await rehearse(others), await rehearse([...others, shortcut])];
        assert(
          taken.entities.some(({ paths }) => paths.includes(shortcut)),
          `${shape} does not take ${shortcut}`,
        );
        assert.equal(taken.rowsWritten, general.rowsWritten);
        on.push(taken.seconds);
        off.push(general.seconds);
      }
      const load = `${shape}, ${typeof night === "number" ? `night ${night}` : night}${without ? `, without \`${without}\`` : ""}`;
      const saved = `${Math.round(100 * (1 - median(on) / median(off)))}%`;
      console.log(
        tableRow([`\`${shortcut}\``, load, `${median(on).toFixed(2)} s`, `${median(off).toFixed(2)} s`, saved]),
      );
    }
  }

  dmdl(folder, "deploy");
  await timeThoseOf("first load");
  execute();
  await timeThoseOf("nothing changed");
  const nights = Object.values(SHORTCUT_TRIALS).map(([own, night]) =>
    own === shape && typeof night === "number" ? night : 0,
  );
  for (let night = 1; night <= Math.max(...nights); night += 1) {
    await change();
    await timeThoseOf(night);
    execute();
  }
}
