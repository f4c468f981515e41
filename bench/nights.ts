// Whether a load gets slower with the history behind it. A machine's speed drifts by more than that over a hundred
// nights, so the last ten take turns with the first ten of a second warehouse.
import { shapeNamed } from "./shapes.ts";
import { dmdl, median, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

const [NIGHTS, TIMED] = [100, 10];

/** The warehouse is left to autovacuum. These nights are seconds apart, so the source would otherwise be mostly dead rows. */
function night({ execute, change, vacuumSources }: Workload): Promise<number> {
  return seconds(execute, 1, () => change().then(vacuumSources));
}

async function printRow(label: string, times: readonly number[], { verify, megabytes }: Workload): Promise<void> {
  await verify();
  const sizes = [await megabytes("_(newest|current)$"), await megabytes("^daana")];
  console.log(tableRow([label, `${median(times).toFixed(2)} s`, ...sizes.map((size) => `${size.toFixed(0)} MB`)]));
}

export async function nights(setting: Setting): Promise<void> {
  console.log(tableHead(["Nights", "Load", "Newest observations and current rows", "Whole warehouse"]));
  const shape = shapeNamed(setting.only[0] ?? "plain");
  await using(setting, shape, (old) =>
    using({ ...setting, database: "dmdl_bench_young" }, shape, async (young) => {
      for (const { folder, execute } of [old, young]) {
        dmdl(folder, "deploy");
        execute();
      }
      for (let passed = 0; passed < NIGHTS - TIMED; passed += 1) await night(old);
      const [first, last] = [[] as number[], [] as number[]];
      while (first.length < TIMED) {
        first.push(await night(young));
        last.push(await night(old));
      }
      await printRow(`1 to ${TIMED}`, first, young);
      await printRow(`${NIGHTS - TIMED + 1} to ${NIGHTS}`, last, old);
    }),
  );
}
