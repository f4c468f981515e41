// A repair leaves the views of a warehouse that never saw the mistake. The player checks each step against the model, with
// every earlier belief and the tables of record. The last step takes the repair back.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { family } from "./support/cases.ts";
import { differ } from "./support/compare.ts";
import { expectedViews } from "./support/expected.ts";
import { bySource, entries, LOGS } from "./support/logs.ts";
import { Player } from "./support/player.ts";
import { plain } from "./support/projects.ts";
import { KINDS_OF_MISTAKE, played, twinsOf } from "./support/twins.ts";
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
  const [expected, actual] = cases.map((one) => expectedViews(played(one).model));
  return Object.keys(expected).flatMap((view) => differ(view, expected[view], actual[view]));
}

const isLongRun = process.env.DMDL_TEST_SEQUENCES !== undefined;

/** `twins` gives so many cases, each with the sequences `right`, `wrong`, `unmended` and `takenBack`. */
function describeRepair(name, twins, onServer) {
  describe(`repairing ${name}`, () => {
    it("gives, by the rules, the views of a warehouse that never saw it, and can be taken back", () => {
      for (const { right, wrong, unmended, takenBack } of twins(isLongRun ? 400 : 16)) {
        expect(viewDifferences(right, wrong), JSON.stringify(wrong)).toEqual([]);
        expect(viewDifferences(unmended, takenBack), JSON.stringify(takenBack)).toEqual([]);
      }
    }, 1_200_000);

    describe.skipIf(!hasServer)("on PostgreSQL", () => {
      const warehouse = useWarehouse();

      it("follows the rules", { timeout: 1_200_000 }, async () => {
        for (const one of onServer(twins(isLongRun ? 20 : 4))) await new Player(warehouse).play(one);
      });
    });
  });
}

for (const [name, mistake] of Object.entries(MISTAKES)) {
  const twinsOfLog = (tables, drawn) => {
    const { project, wrong, repair, back, right } = plain(mistake(tables, drawn));
    const takenBack = { project, steps: [...wrong, ...repair, back] };
    expect(played(takenBack).refused).toEqual([]);
    return {
      right: { project: { tables }, steps: right },
      wrong: { project, steps: [...wrong, ...repair] },
      unmended: { project, steps: wrong },
      takenBack,
    };
  };
  const logs = Object.values(LOGS);
  describeRepair(
    `${name} in a log`,
    (count) =>
      logs.flatMap((tables, seed) =>
        fc
          .sample(entries, { seed, numRuns: count / logs.length, unbiased: true })
          .map((drawn) => twinsOfLog(tables, drawn)),
      ),
    (all) => (isLongRun ? all : all.slice(2, 3)).map(({ takenBack }) => takenBack),
  );
}

const families = [];

/** The model knows one repair and one restatement at a time, so sequences that have their own are left out. */
function sequencesOf(seed) {
  const asksForRepair = ({ restate, deploy }) => restate || deploy?.tables[0].attributes?.[0].mistake;
  families[seed] ??= family(seed, { size: 4, changeEvery: 2, withHistory: seed % 2 === 1, mending: seed % 3 === 0 });
  return families[seed].filter(({ steps }) => !steps.some(asksForRepair));
}

for (const kind of KINDS_OF_MISTAKE) {
  const twins = (count) => {
    const found = [];
    for (let seed = 0; found.length < count / 2; seed++) {
      expect(seed, "The mistake can hardly ever be made").toBeLessThan(count * 10);
      found.push(...sequencesOf(seed).flatMap((one, index) => twinsOf(kind, one, seed * 13 + index) ?? []));
    }
    return plain(found);
  };
  describeRepair(`${kind} among loads, mapping changes, undos and erasures`, twins, (all) =>
    isLongRun ? all.flatMap(({ wrong, takenBack }) => [wrong, takenBack]) : [all[0].wrong, all[1].takenBack],
  );
}
