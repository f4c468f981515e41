// Two promises, checked without the model: the order and batches of a log leave no trace in its history, and a former
// clock leaves none in the current view.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { timestampOf } from "./support/hours.ts";
import { bySource, entries, LOGS, ROW } from "./support/logs.ts";
import { createSources, fillSource, projectFiles } from "./support/project-files.ts";
import { useWarehouse } from "./support/warehouse.ts";

/** In the long run, a property is tried once for so many of its sequences. */
const scale = (sequences) => Math.ceil(Number(process.env.DMDL_TEST_SEQUENCES ?? 0) / sequences);

const HISTORY = `
  SELECT 'hist', h::text FROM daana_dw.view_item_hist h
  UNION ALL SELECT 'now', v::text FROM daana_dw.view_item_with_rel v
  UNION ALL SELECT 'keeper', h::text FROM daana_dw.view_item_keeper_owner_hist h
  UNION ALL SELECT 'fan', h::text FROM daana_dw.view_item_fan_owner_hist h
  UNION ALL SELECT 'since', x::text FROM daana_dw.view_item_owner_x x
  UNION ALL SELECT t::text, f::text FROM generate_series(timestamp '2024-01-01', '2024-01-01 07:00', '1 hour') t, daana_dw.f_item(t) f
  ORDER BY 1, 2`;

describe.skipIf(!hasServer)("any order and batching of a log gives the history of one load", () => {
  const warehouse = useWarehouse();

  async function historyAfter(batches) {
    await warehouse.empty();
    for (const [index, batch] of batches.entries()) {
      await warehouse.db.query(
        Object.entries(bySource(batch))
          .map(([name, rows]) => fillSource(name, rows))
          .join(""),
      );
      await warehouse.load({ loadTime: timestampOf(10 + index) });
    }
    return warehouse.db.lines(HISTORY);
  }

  it.each(Object.entries(LOGS))("%s", async (_, tables) => {
    await warehouse.db.query(createSources({ tables }));
    await warehouse.install(
      projectFiles({ project: { tables }, declared: ["label", "price", "nickname", "keeper", "fan"] }),
    );

    const property = fc.asyncProperty(entries, async (drawn) => {
      const batches = [0, 1, 2, 3].map((now) =>
        drawn.filter(({ batch, isPurged }) => (isPurged ? batch === now : batch <= now)),
      );
      expect(await historyAfter(batches)).toEqual(await historyAfter([drawn]));
    });
    await fc.assert(property, { seed: 1, numRuns: scale(200) || 3 });
  });
});

const table = (clock, ownClock = undefined) => ({
  name: "a",
  clock,
  onMissing: "close",
  attributes: [{ id: "label" }, { id: "price", clock: ownClock }],
  links: [{ id: "keeper" }, { id: "fan", many: true }],
});
const CLOCK_CHANGES = {
  "from the load to a column": [table(undefined), table("at")],
  "from a column to the load": [table("at"), table(undefined)],
  "from one column to another": [table("at"), table("seen")],
  "of one attribute": [table("at", "load"), table("at", "seen")],
};

// Loads run at 10, 20 and so on, so some rows are under a day ahead and some are more.
const anyTime = fc.constantFrom(1, 2, 3, 15, 25, 34, 45, 90);
const snapshot = fc.uniqueArray(fc.record({ ...ROW, id: fc.constantFrom("1", "2", "3"), at: anyTime, seen: anyTime }), {
  selector: ({ id }) => id,
  minLength: 1,
});

describe.skipIf(!hasServer)("after a change of clock, the current view is a fresh warehouse's", () => {
  const warehouse = useWarehouse();
  const declared = ["label", "price", "nickname", "keeper", "fan"];
  const filesOf = (one) => projectFiles({ project: { tables: [one] }, declared });

  async function viewAfter(rows, index) {
    await warehouse.db.query(fillSource("a", rows));
    await warehouse.load({ loadTime: timestampOf(10 * (index + 1)), allowMassClose: true });
    return warehouse.db.lines("SELECT v::text FROM daana_dw.view_item_with_rel v ORDER BY 1");
  }

  it.each(Object.entries(CLOCK_CHANGES))("%s", async (_, [before, after]) => {
    await warehouse.db.query(createSources({}));
    const property = fc.asyncProperty(fc.array(snapshot, { minLength: 5, maxLength: 5 }), async (snapshots) => {
      await warehouse.install(filesOf(before));
      const views = [];
      for (const [index, rows] of snapshots.entries()) {
        if (index === 2) await warehouse.deploy(filesOf(after));
        views.push(await viewAfter(rows, index));
      }
      for (const index of [2, 3, 4]) {
        await warehouse.empty();
        expect(views[index]).toEqual(await viewAfter(snapshots[index], index));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: scale(1000) || 1 });
  });
});
