// The smallest cases in which the engine and the model once differed. See support/sequences.ts for their form.
import { describe, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { Player } from "./support/player.ts";
import { useWarehouse } from "./support/warehouse.ts";

const LINK_TABLE = { name: "a", clock: "at", links: [{ id: "keeper" }] };
const PLAIN = { name: "a", clock: "at", attributes: [{ id: "label" }] };
const LOG = { ...PLAIN, strategy: "FULL_LOG" };
const CUT = { name: "a", strategy: "INCREMENTAL", watermark: "mark", attributes: [{ id: "label" }] };
const CLOSE_ALL = { rows: {}, allowMassClose: true };

const ALIASED = { identifiers: true, key: ["id", "alt"] };
const OWNERS = { ...ALIASED, name: "o", entity: "OWNER", clock: "at", attributes: [{ id: "nickname" }] };
const EARLY_AND_LATE = [1, 4].map((at) => ({ id: String(at), alt: "x", keeper: "x", nickname: `n${at}`, at }));

const CASES = {
  "a load that passed an identifier on writes nothing when it is repeated": {
    project: { tables: [{ ...PLAIN, ...ALIASED, links: [{ id: "fan" }] }], layouts: { a: "primary key" } },
    steps: [
      { at: 10, rows: { a: [{ at: 2, id: "4", alt: "y" }] } },
      {
        at: 20,
        rows: {
          a: [
            { at: 2, id: "4", alt: "u" },
            { at: 6, id: "7", alt: "y" },
          ],
        },
        again: true,
      },
    ],
  },
  "a target, or a row's only identifier, from before it passed on still names the first instance": {
    project: {
      tables: [{ ...LOG, links: [{ id: "keeper" }] }, OWNERS, { ...OWNERS, name: "p", key: ["alt"] }],
    },
    steps: [
      { at: 10, rows: { a: EARLY_AND_LATE, p: EARLY_AND_LATE, o: [{ id: "1", alt: "x", at: 1 }] } },
      ...[20, 30].map((at) => ({
        at,
        rows: {
          a: EARLY_AND_LATE,
          p: EARLY_AND_LATE,
          o: [
            { id: "1", alt: "y", at: 2 },
            { id: "2", alt: "x", at: 3 },
          ],
        },
      })),
    ],
  },
  "an instance that takes one identifier over does not get another that is still held": {
    project: { tables: [{ ...LOG, ...ALIASED }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            ["4", 1, "z"],
            ["4", 3],
            ["1", 45, "z"],
            ["2", 6, "x"],
            ["1", 25, "x"],
          ].map(([id, at, alt]) => ({ id, at, alt })),
        },
      },
    ],
  },
  "an identifier passes on within one load of a log": {
    project: { tables: [{ ...LOG, identifiers: true, key: ["id", "alt"] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", alt: "x", at: 1 },
            { id: "1", at: 2 },
            { id: "2", alt: "x", at: 3 },
          ],
        },
        again: true,
      },
    ],
  },
  "a shortcut that is off is not taken": {
    project: { tables: [PLAIN] },
    steps: [{ at: 10, rows: { a: [{ id: "1", at: 1 }] } }],
    tunings: [{ off: ["whole-rows", "sweep"] }],
  },
  "a row that was loaded under FULL keeps no rank for a later strategy": {
    project: { tables: [{ ...PLAIN, tieBreaker: true }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 3, rank: 1, label: "a" }] } },
      { deploy: { tables: [{ ...LOG, tieBreaker: true }] } },
      { at: 20, rows: { a: [{ id: "1", at: 3, label: "b" }] } },
    ],
  },
  "a set that an erasure leaves equal to the one before is no observation on the load clock": {
    project: {
      tables: [
        { name: "a", strategy: "FULL_LOG", links: [{ id: "keeper" }] },
        { name: "c", attributes: [{ id: "made" }], links: [{ id: "keeper" }] },
      ],
    },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "2", keeper: "2" },
            { id: "2", keeper: "3" },
          ],
        },
      },
      { at: 20, rows: { a: [{ id: "2", keeper: "3" }], c: [{ id: "2" }] } },
      { erase: "OWNER", key: "2" },
      { at: 30, rows: {} },
    ],
  },
  "a link table's row between two stored ones is no news when its key gains a future row": {
    project: { tables: [LINK_TABLE] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", at: 2 },
            { id: "1", at: 6 },
          ],
        },
      },
      {
        at: 20,
        rows: {
          a: [
            { id: "1", at: 5 },
            { id: "1", at: 90 },
          ],
        },
        again: true,
      },
    ],
  },
  "a repeated load records no sweep for rows that are merged": {
    project: { tables: [{ ...PLAIN, onMissing: "close", identifiers: true, key: ["id", "alt"] }] },
    steps: [
      {
        at: 20,
        rows: {
          a: [
            { id: "3", at: 10, label: "n" },
            { id: "1", at: 3 },
          ],
        },
      },
      { at: 30, rows: { a: [{ id: "3", at: 26, label: "n" }] } },
      {
        at: 40,
        rows: {
          a: [
            { id: "3", at: 10, label: "n" },
            { id: "2", alt: "x", at: 1 },
            { id: "1", alt: "x", at: 36, label: "m" },
          ],
        },
        again: true,
      },
    ],
  },
  "a sweep of as many rows as the last does not repeat a key that another has replaced": {
    project: { tables: [PLAIN], layouts: { a: "primary key" } },
    steps: [
      ...["123", "123", "234"].map((ids, night) => ({
        at: 10 * night + 10,
        rows: { a: [...ids].map((id) => ({ id, at: 10 * night + 9, label: "a" })) },
      })),
      { at: 40, rows: { a: [{ id: "1", at: 25, label: "b" }] } },
    ],
  },
  "a late target between two sweeps interrupts the link that they repeat": {
    project: { tables: [{ ...LOG, links: [{ id: "keeper" }] }] },
    steps: [
      ...[10, 20, 30].map((at) => ({ at, rows: { a: [{ id: "1", at: at - 1, keeper: "1" }] } })),
      { at: 40, rows: { a: [{ id: "1", at: 25, keeper: "2" }] }, again: true },
    ],
  },
  "a NULL target that a watermark shows alone ends no link of the rows that it hides": {
    project: { tables: [{ ...CUT, clock: "at", links: [{ id: "keeper" }] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", at: 1, mark: 1, keeper: "2" },
            { id: "1", at: 1, mark: 5 },
          ],
        },
        again: true,
      },
    ],
  },
  "a load-clock row under a row that an earlier mapping dated ahead is stored once": {
    project: { tables: [PLAIN] },
    steps: [
      { at: 20, rows: { a: [{ id: "4", at: 90, label: "a" }] } },
      { deploy: { tables: [{ name: "a", strategy: "FULL_LOG", attributes: [{ id: "label" }] }] } },
      { at: 30, rows: { a: [{ id: "4", label: "b" }] }, again: true },
    ],
  },
  "closing a key ends the links that its table no longer maps": {
    project: { tables: [{ ...PLAIN, onMissing: "close", links: [{ id: "parent", many: true }] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "2", at: 1 },
            { id: "1", at: 5, parent: "2" },
          ],
        },
      },
      { deploy: { tables: [{ ...PLAIN, onMissing: "close" }] } },
      { at: 30, rows: { a: [{ id: "2", at: 1 }] } },
    ],
  },
  "a repeated load records no sweep for an instant that is already stored": {
    project: { tables: [PLAIN] },
    steps: [
      {
        at: 40,
        rows: {
          a: [
            { id: "1", at: 45 },
            { id: "3", at: 2 },
          ],
        },
      },
      {
        at: 50,
        rows: {
          a: [
            { id: "1", at: 45 },
            { id: "3", at: 6 },
          ],
        },
        again: true,
      },
    ],
  },
  "a key that was closed at the very time of its row can return": {
    project: { tables: [LINK_TABLE] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 20 }] } },
      { at: 20, ...CLOSE_ALL },
      { at: 30, rows: { a: [{ id: "1", at: 5 }] } },
    ],
  },
  "a mark that no row reaches moves back, and a repeated load reads nothing new": {
    project: { tables: [{ ...CUT, watermark: "at" }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 3 }] } },
      {
        at: 20,
        rows: {
          a: [
            { id: "1", at: 2 },
            { id: "2", at: 1 },
          ],
        },
        again: true,
      },
    ],
  },
  "the first link of a returning key starts no earlier than its return": {
    project: { tables: [LINK_TABLE] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 90 }] } },
      { at: 20, ...CLOSE_ALL },
      { at: 30, rows: { a: [{ id: "1", at: 2, keeper: "2" }] } },
    ],
  },
  "a future value is withdrawn when its attribute's filter rejects the key's row": {
    project: { tables: [{ name: "a", attributes: [{ id: "label", clock: "seen", where: true }] }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", seen: 90, label: "a" }] } },
      { at: 20, rows: { a: [{ id: "1", seen: 5, muted: true }] } },
    ],
  },
  "a link stays when nothing feeds its relationship any more": {
    project: {
      tables: [
        { ...CUT, links: [{ id: "keeper" }] },
        { ...LINK_TABLE, name: "b" },
      ],
    },
    steps: [{ at: 10, rows: { a: [{ id: "1", keeper: "1" }] } }, { deploy: { tables: [CUT] } }, { at: 20, rows: {} }],
  },
  "a repeated load on the load clock keeps the targets and the winner that the watermark now hides": {
    project: { tables: [{ ...CUT, tieBreaker: true, links: [{ id: "keeper" }] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", mark: 1, keeper: "1" },
            { id: "1", mark: 9, keeper: "2" },
            { id: "2", mark: 1, rank: 2, label: "a" },
            { id: "2", mark: 9, rank: 1, label: "b" },
          ],
        },
        again: true,
      },
    ],
  },
  "a table that is removed keeps the ties that it won": {
    project: { tables: [PLAIN, { ...PLAIN, name: "b" }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 2, label: "a" }], b: [{ id: "1", at: 2, label: "b" }] } },
      { deploy: { tables: [{ ...PLAIN, name: "b" }] } },
      { at: 20, rows: {} },
    ],
  },
  "the load after an erasure finds the link that had lost a tie to the erased one": {
    project: { tables: ["a", "b"].map((name) => ({ ...PLAIN, name, links: [{ id: "parent" }] })) },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", at: 2, parent: "2" },
            { id: "2", at: 2 },
          ],
          b: [{ id: "1", at: 2, parent: "3" }],
        },
      },
      { erase: "ITEM", key: "2" },
      { at: 20, rows: {} },
    ],
  },
  "a link table's second load can add a link": {
    project: { tables: [LINK_TABLE] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 5 }] } },
      { at: 20, rows: { a: [{ id: "1", at: 3, keeper: "1" }] } },
    ],
  },
  "a row with an erased alias bars its other identifier for the rest of the load": {
    project: { tables: [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }] },
    steps: [
      { at: 10, rows: { a: [{ id: "3", alt: "y", at: 1 }] } },
      { erase: "ITEM", key: "3" },
      {
        at: 20,
        rows: {
          a: [
            { id: "2", at: 1 },
            { id: "2", alt: "y", at: 2, label: "a" },
          ],
        },
      },
    ],
  },
  "a repeated load does not even note that a table has gained several rows per key": {
    project: { tables: [PLAIN] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 4 }] } },
      {
        at: 20,
        rows: {
          a: [
            { id: "1", at: 4 },
            { id: "1", at: 5 },
          ],
        },
        again: true,
      },
    ],
  },
  "a closed instance shows no value that a former table left": {
    project: { tables: [PLAIN, { ...LINK_TABLE, name: "b" }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 3, label: "b" }], b: [{ id: "1", at: 6 }] } },
      { deploy: { tables: [{ ...LINK_TABLE, name: "b" }] } },
      { at: 20, ...CLOSE_ALL },
    ],
  },
  "a return that is withdrawn does not date the links of the next one": {
    project: { tables: [LINK_TABLE] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 6 }] } },
      { at: 20, ...CLOSE_ALL },
      {
        at: 40,
        rows: {
          a: [
            { id: "1", at: 99 },
            { id: "1", at: 1 },
          ],
        },
      },
      { at: 50, rows: { a: [{ id: "1", at: 25, keeper: "1" }] } },
    ],
  },
  "a withdrawn row takes along what its table no longer maps": {
    project: { tables: [{ ...PLAIN, links: [{ id: "keeper" }] }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 90, keeper: "1" }] } },
      { deploy: { tables: [PLAIN] } },
      { at: 30, rows: { a: [{ id: "1", at: 4 }] } },
    ],
  },
  "an erased target counts as a NULL target that is not new": {
    project: { tables: [LINK_TABLE, { name: "o", entity: "OWNER", attributes: [{ id: "nickname" }] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", at: 5, keeper: "1" },
            { id: "1", at: 2, keeper: "2" },
          ],
          o: [{ id: "1" }],
        },
      },
      { erase: "OWNER", key: "1" },
      { at: 20, rows: { a: [{ id: "1", at: 3 }] } },
    ],
  },
  "the load clock takes no row dated after the load for the last delivery": {
    project: { tables: [PLAIN] },
    steps: [
      { at: 20, rows: { a: [{ id: "1", at: 45 }] } },
      { deploy: { tables: [{ name: "a", strategy: "FULL_LOG", attributes: [{ id: "label" }] }] } },
      { at: 40, rows: { a: [{ id: "1" }] } },
    ],
  },
  "a part of a set that was stored under another mapping is news": {
    project: { tables: [{ ...CUT, links: [{ id: "keeper" }] }] },
    steps: [
      {
        at: 10,
        rows: {
          a: [
            { id: "1", keeper: "1" },
            { id: "1", keeper: "2" },
          ],
        },
      },
      { deploy: { tables: [{ ...CUT, attributes: undefined, links: [{ id: "keeper" }] }] } },
      { at: 20, rows: { a: [{ id: "2", mark: 2 }] } },
      { at: 30, rows: { a: [{ id: "1", keeper: "2" }] } },
    ],
  },
  "a returning key's rows that are dated after the load are not in its gap": {
    project: { tables: [{ ...PLAIN, onMissing: "close" }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 1 }] } },
      { at: 20, ...CLOSE_ALL },
      {
        at: 30,
        rows: {
          a: [
            { id: "1", at: 90 },
            { id: "1", at: 35, label: "a" },
          ],
        },
      },
    ],
  },
  "a removed table gives way to one that has only closed the key": {
    project: {
      tables: [
        { ...PLAIN, clock: undefined },
        { ...LINK_TABLE, name: "b" },
      ],
    },
    steps: [
      { at: 10, rows: { a: [{ id: "1" }], b: [{ id: "1", at: 99 }] } },
      { deploy: { tables: [{ ...LINK_TABLE, name: "b" }] } },
      { at: 20, ...CLOSE_ALL },
    ],
  },
  "a dated row that arrives later does not cancel an equal observation on the load clock": {
    project: {
      tables: [
        { ...LOG, clock: undefined },
        { ...LOG, name: "b" },
      ],
    },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 1, label: "a" }], b: [{ id: "1", at: 5, label: "b" }] } },
      { deploy: { tables: [LOG, { ...LOG, name: "b" }] } },
      { at: 20, rows: { a: [{ id: "1", at: 1, label: "a" }] } },
    ],
  },
  "rows that lose to the stored winner behind a watermark are no tie": {
    project: { tables: [{ ...CUT, tieBreaker: true }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", rank: 2, label: "a", mark: 1 }] } },
      { at: 20, rows: { a: ["b", "c"].map((label) => ({ id: "1", rank: 1, label, mark: 9 })) } },
    ],
  },
};

describe.skipIf(!hasServer)("the engine and the model agree that", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(CASES))("%s", (_, found) => new Player(warehouse).play(found));
});
