// Sequences that meet the rules which random ones reach too seldom for a short run. Each names what it must reach.
import { describe, expect, it } from "vitest";
import { hasServer, isCluster } from "../support/database.ts";
import { Player } from "./support/player.ts";
import { useWarehouse } from "./support/warehouse.ts";

const PLAIN = { name: "a", clock: "at", attributes: [{ id: "label" }] };
const ALIASED = { tables: [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }] };
const load = (at, rows, options = {}) => ({ at, rows: { a: rows }, ...options });
const person = (id, alt, at = 1) => ({ id, alt, at, label: id });
const links = (count) => Array.from({ length: count }, (_, index) => ({ id: "1", keeper: `t${index}` }));

const CASES = {
  "lost links": {
    project: { tables: [{ name: "a", links: [{ id: "keeper" }] }] },
    steps: [
      load(10, links(24)),
      load(20, links(11)),
      load(30, links(12)),
      load(40, links(1), { allowMassClose: true }),
    ],
    reaches: ["refused: lost links"],
  },
  "a key that is closed after the load, and returns before that": {
    project: { tables: [{ ...PLAIN, onMissing: "close" }] },
    steps: [
      load(10, [person("1", "x", 34)]),
      load(20, [], { allowMassClose: true }),
      load(30, [person("1")]),
      { undo: 1 },
    ],
    reaches: ["closing after the load", "undone: return before its closing"],
  },
  "an identifier that is passed on in a log": {
    project: ALIASED,
    steps: [
      load(10, [person("1", "x")]),
      load(20, [person("1", "x"), person("1", "y", 2), person("2", "x", 3)], { again: true }),
      { undo: 1 },
    ],
    reaches: ["undone: alias passed on"],
  },
  "an erased instance that gains an alias and gives one up": {
    project: ALIASED,
    steps: [
      load(10, [person("1", "x")]),
      { erase: "ITEM", key: "x" },
      load(20, [person("1", "y", 2), person("2", "x", 3), person("3", "y", 3)]),
      { undo: 1 },
      load(30, [person("3", "y"), person("2", "x")]),
    ],
    reaches: ["undone: alias of an erased instance", "undone: barred alias passed on"],
  },
};

/** Two sources, of which the job takes first the one that the load reads last. */
const replacing = (layout, remote, job) => ({
  project: {
    tables: ["a", "b"].map((name) => ({ ...PLAIN, name, remote, onMissing: "close" })),
    layouts: { a: layout, b: layout },
  },
  steps: [
    { at: 10, rows: { a: [person("1"), person("2")], b: [person("3")] } },
    {
      at: 20,
      rows: { a: [person("1"), person("2", "x", 2)], b: [person("3", "x", 2)] },
      allowMassClose: true,
      replace: { ...job, rows: { b: [person("3", "x", 3), person("4")], a: [person("2", "x", 3)] } },
    },
  ],
});

describe.skipIf(!hasServer)("the engine and the model agree on", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(CASES))("%s", async (_, { reaches, ...one }) => {
    const player = new Player(warehouse);
    await player.play(one);
    expect(Object.keys(player.counts)).toEqual(expect.arrayContaining(reaches));
  });

  it.each([
    { what: "a table that is truncated and refilled", layout: "plain" },
    { what: "a table that is swapped", layout: "primary key", swaps: true },
    { what: "a partition that is refilled", layout: "partitioned" },
    { what: "a view whose table is refilled", layout: "view" },
    { what: "a table that is swapped in another database", layout: "plain", swaps: true, remote: true },
    { what: "a partition that is refilled in another database", layout: "partitioned", remote: true },
  ])("$what, at several points of a load", async ({ layout, remote, swaps }) => {
    const player = new Player(warehouse);
    for (let starts = 0; !player.counts["replaced: read as before"]; starts += 3) {
      expect(starts).toBeLessThan(60);
      for (const takes of [0, 99]) await player.play(replacing(layout, remote, { swaps, starts, takes }));
    }
    // Beside Citus a load waits for a millisecond and then starts again, which is too short to be seen each time.
    const waits = isCluster ? ["the job waited"] : ["the load waited", "the job waited"];
    const outcomes = ["read as after", ...waits].map((one) => `replaced: ${one}`);
    expect(Object.keys(player.counts)).toEqual(expect.arrayContaining(outcomes));
  });
});
