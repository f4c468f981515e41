// A repair leaves the views of a warehouse that never saw the mistake. The player checks each step against the model, with
// every earlier belief and the tables of record. The last step takes the repair back.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { ModelWarehouse } from "./model/warehouse.ts";
import { differ } from "./support/compare.ts";
import { expectedViews } from "./support/expected.ts";
import { bySource, entries, LOGS } from "./support/logs.ts";
import { Player } from "./support/player.ts";
import { plain } from "./support/projects.ts";
import { useWarehouse } from "./support/warehouse.ts";

const loadsOf = (drawn, isThere) =>
  [0, 1, 2, 3].map((now) => ({ at: 10 * (now + 1), rows: bySource(drawn.filter((one) => isThere(one, now))) }));
const kept = ({ batch }, now) => batch <= now;
const purged = ({ batch }, now) => batch === now;
const withFirst = ([first, ...others], fields) => ({ tables: [{ ...first, ...fields }, ...others] });
const UNDO = { undo: 1 };
const ROLLBACK = { at: 60, rollback: true };

/** Each gives the steps with the `wrong` ones and their `repair`, what takes that `back`, and the `right` steps. */
const MISTAKES = {
  "a wrong expression": (tables, drawn) => {
    const [label, ...others] = tables[0].attributes;
    const having = (mistake) => withFirst(tables, { attributes: [{ ...label, mistake }, ...others] });
    const right = loadsOf(drawn, purged);
    return {
      project: having("made"),
      wrong: right,
      repair: [{ at: 45, deploy: having("repaired") }],
      back: ROLLBACK,
      right,
    };
  },
  "a wrong clock": (tables, drawn) => {
    const right = loadsOf(drawn, kept);
    const repair = [
      { deploy: { tables }, restate: "a" },
      { ...right[3], at: 50, allowMassClose: true },
    ];
    return { project: withFirst(tables, { clock: "seen" }), wrong: right, repair, back: ROLLBACK, right };
  },
  "a bad delivery": (tables, drawn) => {
    const isBad = ({ batch, isPurged }) => batch === 1 && isPurged;
    const right = loadsOf(drawn, (one, now) => !isBad(one) && kept(one, now));
    const wrong = right.with(1, loadsOf(drawn, kept)[1]);
    const repair = [
      { at: 45, retract: "ITEM", loads: [20] },
      { ...right[3], at: 50 },
    ];
    return { project: { tables }, wrong, repair, back: { undo: 2 }, right };
  },
  "two instances that are one": (tables, drawn) => {
    // Where rows of the two tie the survivor's counts, and not the highest rank, so they share no instant here.
    const apart = ({ id, at, seen }) => (id === "2" ? { at: at + 0.5, seen: seen + 0.5 } : {});
    const known = ["1", "2"].map((id) => ({
      source: "a",
      batch: 0,
      row: { id, at: Number(id) / 4, seen: Number(id) / 4 },
    }));
    const named = (name) =>
      [...known, ...drawn.map((one) => ({ ...one, row: { ...one.row, ...apart(one.row) } }))].map((one) => ({
        ...one,
        row: { ...one.row, id: name(one.row.id) },
      }));
    const project = { tables: tables.map((table) => ({ ...table, identifiers: true })) };
    const [wrong, right] = [(id) => id, () => "1"].map((name) => loadsOf(named(name), purged));
    return { project, wrong, repair: [{ at: 45, merge: "ITEM", key: "2", into: "1" }], back: UNDO, right };
  },
};

function viewDifferences(...cases) {
  const [expected, actual] = cases.map(([project, steps]) => {
    const model = new ModelWarehouse(project);
    for (const step of steps) expect([...(model.take(step)?.broken ?? [])]).toEqual([]);
    return expectedViews(model);
  });
  return Object.keys(expected).flatMap((view) => differ(view, expected[view], actual[view]));
}

const isLongRun = process.env.DMDL_TEST_SEQUENCES !== undefined;

describe.each(Object.entries(MISTAKES))("repairing %s", (_, mistake) => {
  const cases = (count) =>
    Object.values(LOGS).flatMap((tables, seed) =>
      fc
        .sample(entries, { seed, numRuns: count, unbiased: true })
        .map((drawn) => ({ tables, ...plain(mistake(tables, drawn)) })),
    );

  it("gives, by the rules, the views of a warehouse that never saw it, and can be taken back", () => {
    for (const { tables, project, wrong, repair, back, right } of cases(isLongRun ? 100 : 4)) {
      expect(viewDifferences([{ tables }, right], [project, [...wrong, ...repair]])).toEqual([]);
      expect(viewDifferences([project, wrong], [project, [...wrong, ...repair, back]])).toEqual([]);
    }
  });

  describe.skipIf(!hasServer)("on PostgreSQL", () => {
    const warehouse = useWarehouse();

    it("follows the rules", { timeout: 1_200_000 }, async () => {
      for (const { project, wrong, repair, back } of isLongRun ? cases(5) : cases(1).slice(2, 3)) {
        await new Player(warehouse).play({ project, steps: [...wrong, ...repair, back] });
      }
    });
  });
});
