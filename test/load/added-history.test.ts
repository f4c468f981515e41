// Checked without the model: it does not matter when a table's history is added.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { timestampOf } from "./support/hours.ts";
import { ROW } from "./support/logs.ts";
import { createSources, fillSource, projectFiles } from "./support/project-files.ts";
import { rarely } from "./support/projects.ts";
import { useWarehouse } from "./support/warehouse.ts";

const live = { name: "a", clock: "at", attributes: [{ id: "label" }, { id: "price" }], links: [{ id: "keeper" }] };
const past = { ...live, name: "h", historyOf: "a", strategy: "FULL_LOG", validTo: true, attributes: [{ id: "label" }] };
const HISTORY = `
  SELECT h::text FROM daana_dw.view_item_hist h UNION ALL SELECT v::text FROM daana_dw.view_item_with_rel v
  UNION ALL SELECT h::text FROM daana_dw.view_item_keeper_owner_hist h ORDER BY 1`;

// The table is loaded at 10 and the history at 20, so its rows lie before, between and after the two.
const time = fc.constantFrom(1, 2, 12, 15, 25, 90);
const row = { ...ROW, id: fc.constantFrom(..."123456"), at: time, until: rarely(35, time) };
const drawn = fc.record({
  a: fc.uniqueArray(fc.record({ ...row, at: fc.constantFrom(1, 2) }), { selector: ({ id }) => id, minLength: 4 }),
  h: fc.uniqueArray(fc.record(row), { selector: ({ id, at }) => `${id} ${at}`, minLength: 10 }),
});

describe.skipIf(!hasServer)("a history that is added after its table's first load", () => {
  const warehouse = useWarehouse();
  const declared = ["label", "price", "nickname", "keeper"];
  const filesOf = (...tables) => projectFiles({ project: { tables }, declared });

  async function load(at, sources) {
    await warehouse.db.query(Object.entries(sources).reduce((all, [name, rows]) => all + fillSource(name, rows), ""));
    await warehouse.load({ loadTime: timestampOf(at), allowMassClose: true });
    return warehouse.db.lines(HISTORY);
  }

  async function addedLater(table, { a, h }) {
    await warehouse.db.query(createSources({}));
    await warehouse.install(filesOf(table));
    await load(10, { a });
    await warehouse.deploy(filesOf(table, past));
    return load(20, { h });
  }

  it.each(["keep", "close"])(
    "gives what one load of both gives, with on_missing: %s",
    async (onMissing) => {
      const property = fc.asyncProperty(drawn, async (sources) => {
        const later = [await addedLater({ ...live, onMissing }, sources), await load(30, {})];
        await warehouse.empty();
        expect(later).toEqual([await load(20, sources), await load(30, {})]);
      });
      await fc.assert(property, { seed: 1, numRuns: process.env.DMDL_TEST_SEQUENCES ? 50 : 2, endOnFailure: true });
    },
    600_000,
  );

  it("ends a key that has since vanished, until the table has it again", async () => {
    const a = ["1", "2"].map((id) => ({ id, at: 1, label: "a" }));
    const current = () => warehouse.db.lines("SELECT item_key, label FROM daana_dw.view_item ORDER BY 1");
    await addedLater(live, { a, h: [] });
    await load(30, { a: a.slice(0, 1), h: a.map((one) => ({ ...one, at: 2, until: 25 })) });
    expect(await current()).toEqual(["1|a"]);
    await load(40, { a });
    expect(await current()).toEqual(["1|a", "2|a"]);
  });
});
