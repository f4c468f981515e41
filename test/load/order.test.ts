// The promise itself, checked without the model: the order and batches of a log leave no trace in its history.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { timestampOf } from "./support/hours.ts";
import { createSources, fillSource, projectFiles } from "./support/project-files.ts";
import { sometimes } from "./support/projects.ts";
import { useWarehouse } from "./support/warehouse.ts";

const log = { strategy: "FULL_LOG", clock: "at", tieBreaker: true };
const PROJECTS = {
  "one table": [{ ...log, name: "a", attributes: [{ id: "label" }, { id: "price" }] }],
  "two tables, with links, a filter and an attribute's own clock": [
    { ...log, name: "a", attributes: [{ id: "label" }, { id: "price", clock: "seen" }], links: [{ id: "keeper" }] },
    {
      ...log,
      name: "b",
      attributes: [{ id: "label", where: true }],
      links: [{ id: "keeper" }, { id: "fan", many: true }],
    },
  ],
};

const time = fc.integer({ min: 1, max: 6 });
const entry = fc.record({
  source: fc.constantFrom("a", "b"),
  batch: fc.nat(3),
  isPurged: fc.boolean(),
  row: fc.record({
    id: fc.constantFrom("1", "2"),
    at: time,
    seen: time,
    muted: fc.boolean(),
    label: sometimes(80, "a", "b"),
    amount: sometimes(80, "1", "2"),
    keeper: sometimes(80, "1", "2"),
    fan: sometimes(80, "1", "2"),
  }),
});

const HISTORY = `
  SELECT 'hist', h::text FROM daana_dw.view_item_hist h
  UNION ALL SELECT 'now', v::text FROM daana_dw.view_item_with_rel v
  UNION ALL SELECT 'since', x::text FROM daana_dw.view_item_owner_x x
  UNION ALL SELECT t::text, f::text FROM generate_series(timestamp '2024-01-01', '2024-01-01 07:00', '1 hour') t, daana_dw.f_item(t) f
  ORDER BY 1, 2`;

describe.skipIf(!hasServer)("any order and batching of a log gives the history of one load", () => {
  const warehouse = useWarehouse();

  async function historyAfter(batches) {
    await warehouse.empty();
    for (const [index, entries] of batches.entries()) {
      const rowsOf = (name) => entries.filter(({ source }) => source === name).map(({ row }) => row);
      await warehouse.db.query(fillSource("a", rowsOf("a")) + fillSource("b", rowsOf("b")));
      await warehouse.load({ loadTime: timestampOf(10 + index) });
    }
    return warehouse.db.lines(HISTORY);
  }

  it.each(Object.entries(PROJECTS))("%s", async (_, tables) => {
    await warehouse.db.query(createSources({ tables }));
    await warehouse.install(
      projectFiles({ project: { tables }, declared: ["label", "price", "nickname", "keeper", "fan"] }),
    );

    const property = fc.asyncProperty(fc.array(entry, { minLength: 12, maxLength: 24 }), async (drawn) => {
      const entries = drawn.map((one, rank) => ({ ...one, row: { ...one.row, rank } }));
      const batches = [0, 1, 2, 3].map((now) =>
        entries.filter(({ batch, isPurged }) => (isPurged ? batch === now : batch <= now)),
      );
      expect(await historyAfter(batches)).toEqual(await historyAfter([entries]));
    });
    await fc.assert(property, { seed: 1, numRuns: Math.ceil(Number(process.env.DMDL_TEST_SEQUENCES ?? 0) / 100) || 6 });
  });
});
