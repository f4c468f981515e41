// As found.test.ts, for ends, histories, priorities and repairs.
import { describe, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { Player } from "./support/player.ts";
import { useWarehouse } from "./support/warehouse.ts";

const PLAIN = { name: "a", clock: "at", attributes: [{ id: "label" }] };
const LINKS = { name: "a", clock: "at", links: [{ id: "keeper" }] };
const PAST = { name: "h", historyOf: "a" };
const ENDS = { validTo: true, deletedWhen: true };

const row = (id, at, fields = {}) => ({ id: String(id), at, ...fields });
/** Takes the rows of the source `a`, or those of several by name. */
const load = (at, rows, options = {}) => ({ at, rows: Array.isArray(rows) ? { a: rows } : rows, ...options });
const mistaken = (mistake) => ({ ...PLAIN, attributes: [{ id: "label", mistake }] });
const MARKED = { strategy: "INCREMENTAL", watermark: "serial", lookback: 2 };
const TIED = [row(1, 1, { label: "a", mark: 1 }), row(2, 1, { label: "b", mark: 9 })];
const TIED_LINKS = [...TIED, row(3, 1, { parent: "1", mark: 1 }), row(3, 1, { parent: "2", until: 5, mark: 9 })];
const CLOSING = { allowMassClose: true };

/** Each has the project's tables, and the steps. */
const CASES = {
  "a row whose target is erased does not displace the row of its instant that had none": [
    [{ name: "a", strategy: "FULL_LOG", links: [{ id: "parent" }], validTo: true }],
    [
      load(10, [row(2, 1, { parent: "2" }), row(2, 3, { parent: "1" }), row(2, 6, { until: 2 })]),
      { erase: "ITEM", key: "1" },
      load(30, [row(2, 6, { until: 2 })]),
    ],
  ],
  "a snapshot whose only rows of a key are retracted does not end its history's links": [
    [{ name: "a" }, { ...LINKS, ...PAST }],
    [
      load(10, { a: [row(1, 1)], h: [row(1, 2, { keeper: "1" })] }),
      { deploy: { tables: [{ name: "a", links: LINKS.links, validTo: true }] }, restate: "a" },
      load(20, [row(1, 1)]),
      { at: 28, retract: "ITEM", loads: [20] },
    ],
  ],
  "a key that has only had a gone row gets no identifier": [
    [{ name: "b", validTo: true }],
    [
      load(10, { b: [row(1, 1, { until: 4 })] }),
      { deploy: { tables: [{ name: "c", identifiers: true, key: ["alt"] }] } },
      load(20, {}),
    ],
  ],
  "a log's old row does not claim a released alias after its instance was merged into another": [
    [{ ...PLAIN, strategy: "FULL_LOG", identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(2, 6, { alt: "w" }), row(3, 2)]),
      { at: 11, release: "ITEM", key: "w" },
      { at: 12, merge: "ITEM", key: "2", into: "3" },
      load(30, [row(2, 6, { alt: "w" }), row(3, 2), row(2, 25)]),
    ],
  ],
  "an end that has come since the last load waits for the next, though a retraction derives its key": [
    [{ ...PLAIN, ...ENDS, links: LINKS.links }],
    [
      load(10, [row(1, 1, { label: "a", keeper: "3", until: 24 })]),
      load(20, [row(1, 2, { label: "b", keeper: "4" })]),
      load(25, [], { only: "OWNER" }),
      { at: 26, retract: "ITEM", loads: [20] },
      load(30, [row(2, 2)]),
    ],
  ],
  "so does the end of a link that comes back when a restatement is taken back": [
    [{ name: "a", links: LINKS.links, validTo: true }],
    [
      load(10, [row(1, 90, { until: 34, keeper: "3" })]),
      { deploy: { tables: [{ name: "a" }] }, restate: "a" },
      load(30, [row(1, 90)]),
      { at: 30.25, rollback: true },
      { undo: 1 },
      load(40, [], CLOSING),
    ],
  ],
  "a link with ends that a snapshot has lost returns": [
    [{ ...LINKS, ...ENDS }],
    [
      load(10, [row(1, 4, { keeper: "1" })]),
      load(20, [], CLOSING),
      load(30, [row(1, 4, { keeper: "1" })], { again: true }),
    ],
  ],
  "a link's older row holds again when a snapshot drops the later one that had ended": [
    [{ ...LINKS, ...ENDS }],
    [
      load(10, [row(1, 1, { keeper: "1" }), row(1, 5, { keeper: "1", until: 6 })]),
      load(20, [row(1, 1, { keeper: "1" })]),
    ],
  ],
  "a row whose target was erased does not tie with one that ends all links": [
    [{ ...LINKS, ...ENDS }],
    [{ erase: "OWNER", key: "1" }, load(10, [row(1, 2, { keeper: "1" }), row(1, 2, { deleted: true })])],
  ],
  "keys that have ended do not make an empty source look like a partial one": [
    [{ ...PLAIN, ...ENDS, onMissing: "close" }],
    [load(10, [row(1, 1), row(2, 1, { deleted: true })]), load(20, [])],
  ],
  "a key that vanishes in the load in which its end comes is counted as closed": [
    [{ ...PLAIN, ...ENDS, onMissing: "close" }],
    [load(10, [row(1, 1, { until: 15 })]), load(20, [])],
  ],
  "a row far ahead is withdrawn when its key has only a row that ends a link": [
    [{ ...LINKS, ...ENDS, onMissing: "keep" }],
    [load(10, [row(1, 45)]), load(20, [row(1, 5, { deleted: true })]), load(30, [])],
  ],
  "a filtered attribute has no value while its key has ended": [
    [{ ...PLAIN, ...ENDS, attributes: [{ id: "label", where: true }] }],
    [load(20, [row(1, 45)]), load(30, [row(1, 45, { until: 6 }), row(1, 6, { label: "a" })])],
  ],
  "links that dangle once their target's end comes are counted": [
    [LINKS, { ...PLAIN, ...ENDS, name: "o", entity: "OWNER", attributes: [{ id: "nickname" }] }],
    [[row(1, 15)], [row(1, 44, { until: 1 })], []].map((o, index) =>
      load(10 + 20 * index, { a: [row(1, 1, { keeper: "1" })], o }),
    ),
  ],
  "a history has its table's priority for an attribute that the table lacks": [
    [
      { ...PLAIN, priority: -1 },
      { ...PLAIN, ...PAST, attributes: [{ id: "price" }] },
      { name: "b", attributes: [{ id: "price" }] },
    ],
    [load(10, { h: [row(1, 15, { amount: "2" })], b: [row(1, 2, { amount: "1" })] })],
  ],
  "a history's links end with the key, but not before its end has come": [
    [
      { ...PLAIN, ...ENDS, strategy: "FULL_LOG" },
      { ...LINKS, ...PAST },
    ],
    [
      load(10, { h: [row(1, 2, { keeper: "1" }), row(2, 2, { keeper: "1" })] }),
      load(20, [row(1, 6, { deleted: true }), row(2, 90, { deleted: true })]),
    ],
  ],
  "a key of a history vanishes from a table that had only rows that end links": [
    [
      { ...LINKS, ...ENDS },
      { ...PLAIN, ...PAST },
    ],
    [load(10, { a: [row(1, 6, { deleted: true })], h: [row(1, 2)] }), load(20, [], CLOSING)],
  ],
  "a row that its history contradicts is stored again, and a retraction takes that back": [
    [PLAIN, { ...PLAIN, ...PAST }],
    [
      load(10, [row(1, 1, { label: "a" })]),
      load(20, { a: [row(1, 1, { label: "a" })], h: [row(1, 15, { label: "b" })] }, { again: true }),
      { at: 21, retract: "ITEM", loads: [20] },
    ],
  ],
  "a link that was withdrawn holds again, and so does an end": [
    [LINKS],
    [
      load(10, [row(1, 1, { keeper: "1" })]),
      load(20, [row(1, 90, { keeper: "2" })]),
      load(30, [row(1, 1, { keeper: "1" })]),
      { at: 31, retract: "ITEM", loads: [30] },
      { at: 32, retract: "ITEM", loads: [20] },
    ],
  ],
  "a link that comes back to a table that has been replaced is ended by the next load": [
    [LINKS],
    [
      load(10, [row(1, 90, { keeper: "1" }), row(2, 1, { keeper: "1" })]),
      { deploy: { tables: [{ ...LINKS, name: "b", group: "a" }] } },
      load(20, { b: [row(1, 2, { keeper: "2" })] }),
      { at: 21, retract: "ITEM", loads: [20] },
      load(30, { b: [row(1, 2, { keeper: "2" })] }, { again: true }),
    ],
  ],
  "periods that became rows come back, and become rows again": [
    [LINKS],
    [
      load(10, [row(1, 1, { keeper: "1" })]),
      { deploy: { tables: [{ ...LINKS, ...ENDS }] } },
      load(20, [row(1, 1, { keeper: "1", until: 5 })]),
      { at: 21, retract: "ITEM", loads: [20] },
      load(30, [row(1, 1, { keeper: "1", until: 6 })], { again: true }),
    ],
  ],
  "a retraction for one instance does not reach what a merge brings later": [
    [{ ...PLAIN, identifiers: true, links: [{ id: "fan", many: true }] }],
    [
      load(10, [row(1, 1, { fan: "1" }), row(2, 2, { fan: "2" })]),
      load(20, [row(1, 1, { fan: "1", label: "bad" }), row(2, 2, { fan: "3", label: "a" })]),
      load(30, [row(1, 1, { fan: "1", label: "b" }), row(2, 2, { fan: "3", label: "c" })]),
      { at: 31, retract: "ITEM", loads: [20], keys: ["1"] },
      { at: 32, merge: "ITEM", key: "2", into: "1" },
      { at: 33, retract: "ITEM", loads: [30] },
    ],
  ],
  "a repair and its rollback find nothing to do in an entity that has had no row": [
    [mistaken("made")],
    [
      load(10, []),
      { at: 11, deploy: { tables: [mistaken("repaired")] } },
      load(20, [row(1, 1, { label: "a" })]),
      { at: 21, rollback: true },
    ],
  ],
  "nor do a restatement and its rollback": [
    [PLAIN],
    [{ deploy: { tables: [PLAIN] }, restate: "a" }, load(10, [row(1, 1, { label: "a" })]), { at: 11, rollback: true }],
  ],
  "the names that a merge brings do not make an erased instance give up its others": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 1, { alt: "x" }), row(2, 1, { alt: "y" })]),
      { at: 11, merge: "ITEM", key: "2", into: "1" },
      { erase: "ITEM", key: "1" },
      load(20, [row(3, 2, { alt: "x" })]),
    ],
  ],
  "an alias does not return to an instance that had lost it before the load that passed it on": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 1, { alt: "x" }), row(2, 1)]),
      { at: 11, merge: "ITEM", key: "1", into: "2" },
      load(20, [row(1, 2, { alt: "y" })]),
      { at: 21, retract: "ITEM", loads: [10] },
      load(30, [row(1, 1, { alt: "x" }), row(1, 2, { alt: "y" }), row(3, 9, { alt: "x" })]),
      { at: 31, retract: "ITEM", loads: [30] },
    ],
  ],
  "an alias returns to an instance for which the load that gave it is not retracted": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 1, { alt: "x" })]),
      load(20, [row(1, 2, { alt: "y" }), row(2, 3, { alt: "x" })]),
      { at: 21, retract: "ITEM", loads: [10, 20], keys: ["2"] },
    ],
  ],
  "a later row stays when periods that came back become rows again": [
    [{ ...LINKS, strategy: "FULL_LOG", links: [{ id: "fan", many: true }] }],
    [
      load(10, [row(1, 1, { fan: "1" })]),
      { deploy: { tables: [{ ...LINKS, ...ENDS, strategy: "FULL_LOG", links: [{ id: "fan", many: true }] }] } },
      load(20, []),
      load(30, [row(1, 5, { fan: "1", deleted: true })]),
      { at: 31, retract: "ITEM", loads: [20] },
      load(40, []),
    ],
  ],
  "a merged key's closing is void also in a feed that has never had the survivor": [
    [{ ...PLAIN, onMissing: "close", identifiers: true, attributes: [{ id: "label" }, { id: "price", where: true }] }],
    [
      load(10, [row(1, 6, { muted: true }), row(2, 1)]),
      load(20, [row(1, 6, { muted: true })]),
      { at: 21, merge: "ITEM", key: "2", into: "1" },
      load(30, [row(1, 6, { muted: true })], { again: true }),
    ],
  ],
  "an alias stays when its passing is retracted, if its former instance has been merged into its new one": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 3, { alt: "x" })]),
      load(20, [row(1, 4, { alt: "y" }), row(2, 5, { alt: "x" })]),
      { at: 21, merge: "ITEM", key: "1", into: "2" },
      { at: 22, retract: "ITEM", loads: [20] },
    ],
  ],
  "a released alias that its instance has got back counts as a first identifier": [
    [{ ...PLAIN, strategy: "FULL_LOG", identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 1, { alt: "x" })]),
      { at: 11, release: "ITEM", key: "x" },
      load(20, [row(1, 1, { alt: "x" })]),
      load(30, [row("x", 2, { alt: "v" }), row("x", 6)]),
    ],
  ],
  "a row on the load clock that counts again is dated by its history's row": [
    [
      { ...PLAIN, clock: undefined },
      { ...PLAIN, ...PAST },
      { ...PLAIN, name: "b" },
    ],
    [load(10, { a: [row(1, 1, { label: "a" })], h: [row(1, 30, { label: "a" })], b: [row(1, 20, { label: "b" })] })],
  ],
  "a history's end ends the links of its table": [
    [
      { ...PLAIN, links: LINKS.links },
      { ...PLAIN, ...PAST, ...ENDS },
    ],
    [load(10, [row(1, 1, { keeper: "1" })]), load(20, { h: [row(1, 15, { deleted: true })] })],
  ],
  "an end that meets the load clock is not stored again": [
    [{ ...PLAIN, ...ENDS, clock: undefined }],
    [load(20, [row(1, 1, { until: 20 })], { again: true })],
  ],
  "an alias that a later load passed on outlasts a merge and the retraction of an earlier load": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 1, { alt: "x" })]),
      load(20, [row(1, 2, { alt: "y" }), row(2, 2, { alt: "x" })]),
      { at: 21, merge: "ITEM", key: "2", into: "1" },
      { at: 22, retract: "ITEM", loads: [10] },
    ],
  ],
  "a new target gives way to a link table of a higher priority that is loaded after it": [
    [
      { ...LINKS, strategy: "FULL_LOG" },
      { ...LINKS, name: "b", priority: 1 },
    ],
    [
      load(10, [row(1, 3, { keeper: "1" })]),
      load(20, { a: [row(1, 6, { keeper: "2" })], b: [row(1, 1, { keeper: "3" })] }),
    ],
  ],
  "a key that returns after a closing far ahead stays": [
    [
      { ...PLAIN, onMissing: "close" },
      { ...PLAIN, ...PAST, strategy: "FULL_LOG" },
    ],
    [load(10, { h: [row(1, 99)] }, CLOSING), load(20, [row(1, 6)]), load(30, [row(1, 6)])],
  ],
  "an erasure reaches what was merged into an instance that has been retracted": [
    [{ ...PLAIN, identifiers: true }],
    [
      load(10, [row(1, 1), row(2, 2)]),
      { at: 11, merge: "ITEM", key: "2", into: "1" },
      { at: 12, retract: "ITEM", loads: [10] },
      { erase: "ITEM", key: "1" },
    ],
  ],
  "the next load does a repair again that was undone": [
    [mistaken("made")],
    [
      load(10, [row(1, 1, { label: "a" })]),
      { at: 11, deploy: { tables: [mistaken("repaired")] } },
      { undo: 1 },
      load(20, []),
    ],
  ],
  "a restatement is refused if its table is empty": [
    [PLAIN],
    [load(10, [row(1, 1)]), { deploy: { tables: [PLAIN] }, restate: "a" }, load(20, [])],
  ],
  "an erasure reaches an instance that a retraction has left without identifiers": [
    [{ ...PLAIN, identifiers: true, key: ["id", "alt"] }],
    [load(10, [row(1, 1, { alt: "x" })]), { at: 11, retract: "ITEM", loads: [10] }, { erase: "ITEM", key: "x" }],
  ],
  "the function and the view have the links of a key that a retraction has left no instance": [
    [LINKS],
    [
      load(10, [row(1, 1, { keeper: "1" })]),
      load(20, [row(1, 1, { keeper: "1" }), row(1, 1, { keeper: "2" })]),
      { at: 21, retract: "ITEM", loads: [10] },
    ],
  ],
  "a gone row that waits replaces a row of an earlier mapping": [
    [{ ...PLAIN, links: LINKS.links }],
    [
      load(10, [row(1, 1, { label: "a" }), row(1, 35, { label: "b", keeper: "1" }), row(2, 35), row(3, 35)]),
      {
        deploy: { tables: [{ ...PLAIN, ...ENDS, links: LINKS.links, attributes: [{ id: "label" }, { id: "price" }] }] },
      },
      ...[20, 40].map((at) =>
        load(at, [row(1, 1, { label: "a" }), row(1, 35, { deleted: true }), row(2, 35, { until: 5 }), row(3, 35)]),
      ),
    ],
  ],
  "a repeated load writes nothing when its watermark hides where a key's rows begin": [
    [{ ...LINKS, ...MARKED, links: [{ id: "keeper", many: true }] }],
    [
      load(10, [row(1, 35, { mark: 1 })]),
      load(20, [row(1, 20, { mark: 20 })]),
      load(30, [row(1, 20, { mark: 20 }), row(1, 29, { mark: 29 })], { again: true }),
    ],
  ],
  ...Object.fromEntries(
    [undefined, true].map((remote) => [
      `a survivor's row wins a tie from behind a watermark${remote ? ", in another database" : ""}`,
      [
        [{ ...PLAIN, ...MARKED, identifiers: true, remote }],
        [
          load(10, TIED),
          { at: 11, merge: "ITEM", key: "2", into: "1" },
          load(20, TIED, { again: true }),
          load(30, [...TIED, row(2, 2, { label: "c", mark: 10 })]),
        ],
      ],
    ]),
  ),
  "a link to a survivor wins a tie from behind a watermark": [
    [{ ...LINKS, ...MARKED, ...ENDS, identifiers: true, links: [{ id: "parent", many: true }] }],
    [load(10, TIED_LINKS), { at: 11, merge: "ITEM", key: "2", into: "1" }, load(20, TIED_LINKS, { again: true })],
  ],
  "a history's gone row ends nothing at an earlier instant at which its table has a row": [
    [
      { ...PLAIN, strategy: "FULL_LOG", attributes: [{ id: "price" }] },
      { ...PLAIN, ...PAST, ...ENDS, strategy: "FULL_LOG" },
    ],
    [load(20, { a: [row(1, 3)], h: [row(1, 3, { label: "b" }), row(1, 26, { until: 3 })] })],
  ],
  "a gone row that was corrected leaves no NULL for an attribute that has changed its clock": [
    [{ ...PLAIN, ...ENDS, strategy: "FULL_LOG" }],
    [
      load(10, [row(1, 5, { until: 4, label: "a", seen: 4 })]),
      {
        deploy: { tables: [{ ...PLAIN, ...ENDS, strategy: "FULL_LOG", attributes: [{ id: "label", clock: "seen" }] }] },
      },
      load(30, [row(1, 5, { label: "a", seen: 4 })]),
    ],
  ],
  "a link stays when one of its rows has a merged key and the other a merged target": [
    [{ ...LINKS, ...ENDS, identifiers: true, links: [{ id: "parent", many: true }] }],
    [
      load(10, [row(1, 1), row(2, 1)]),
      { at: 11, merge: "ITEM", key: "2", into: "1" },
      load(20, [row(1, 2, { parent: "2" }), row(2, 2, { parent: "1", until: 5 })], { again: true }),
    ],
  ],
  "an alias that passed on does not return to an instance that had it from a retracted load": [
    [{ ...PLAIN, strategy: "FULL_LOG", identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 3, { alt: "x" })]),
      load(20, [row(1, 16, { alt: "w" }), row(8, 16, { alt: "x" })]),
      { at: 21, retract: "ITEM", loads: [10] },
      load(30, [row(1, 17)]),
      { at: 31, retract: "ITEM", loads: [20] },
    ],
  ],
  "a row that was moved to a closing far ahead is corrected there": [
    [
      { name: "a", onMissing: "close", attributes: [{ id: "label" }], deletedWhen: true },
      { name: "h", clock: "at", historyOf: "a" },
    ],
    [load(10, { h: [row(2, 90)] }, CLOSING), load(20, [row(2, 4, { deleted: true })]), load(30, [row(2, 2)])],
  ],
  "a repeated gone row that is dated ahead waits for its instant": [
    [{ name: "a", clock: "at", attributes: [{ id: "label" }], deletedWhen: true }],
    [load(10, [row(2, 9, { deleted: true })]), load(20, [row(2, 26, { deleted: true })]), load(30, [])],
  ],
  "links dangle when a waiting gone row replaces their target's only row": [
    [
      { name: "a", links: [{ id: "fan" }] },
      { name: "o", clock: "at", entity: "OWNER", attributes: [{ id: "nickname" }], deletedWhen: true },
    ],
    [
      load(10, { a: [row(1, 5, { fan: "1" })], o: [row(1, 34)] }),
      load(20, { a: [row(1, 3, { fan: "1" })], o: [row(1, 4, { deleted: true })] }),
    ],
  ],
  "a deleted row is gone even without a time": [
    [{ name: "a" }, { name: "h", clock: "at", deletedWhen: true, historyOf: "a" }],
    [{ erase: "ITEM", key: "1" }, load(20, { h: [{ id: "1", deleted: true }] })],
  ],
  "a freed alias that is released is barred again by an erased instance's row": [
    [{ name: "a", identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(1, 10, { alt: "x" }), row(3, 25)]),
      { at: 10.25, merge: "ITEM", key: "1", into: "3" },
      { erase: "ITEM", key: "3" },
      load(30, [row(1, 1), row(5, 6, { alt: "x" })]),
      { at: 30.25, release: "ITEM", key: "x" },
      load(40, [row(5, 6, { alt: "x" }), row(1, 6, { alt: "x" })]),
      { undo: 1 },
      load(50, [row(5, 6, { alt: "x" })]),
    ],
  ],
  "a night of a daily snapshot is retracted, and a merge follows": [
    [{ ...PLAIN, identifiers: true }],
    [
      ...[1, 2, 3].map((night) => load(10 * night, [row(1, night, { label: "a" }), row(2, night, { label: "b" })])),
      { at: 31, retract: "ITEM", loads: [20] },
      load(40, [row(1, 4, { label: "a" }), row(2, 4, { label: "b" })]),
      { at: 41, merge: "ITEM", key: "2", into: "1" },
    ],
  ],
  "a link that a mistyped year has pushed out heals, and a retraction brings its loss back": [
    [{ ...LINKS, ...ENDS }],
    [
      load(10, [row(1, 5, { keeper: "1" })]),
      load(20, [row(1, 99, { keeper: "2" })], { again: true }),
      load(30, [row(1, 5, { keeper: "1" }), row(1, 99, { keeper: "2" })], { again: true }),
      { at: 31, retract: "ITEM", loads: [30] },
      load(40, [row(1, 9, { keeper: "2" })], { again: true }),
    ],
  ],
  "a gone row that is stored once more counts as closed": [
    [
      { name: "b", clock: "at", attributes: [{ id: "label" }], deletedWhen: true, group: "a" },
      { name: "h", clock: "at", historyOf: "b" },
    ],
    [
      load(20, { b: [row(1, 15, { deleted: true }), row(1, 55)] }),
      load(30, { b: [row(1, 15, { deleted: true })], h: [row(1, 34)] }),
    ],
  ],
  "a key returns only once to a closing that is far ahead": [
    [
      { name: "a", clock: "at", links: [{ id: "keeper" }] },
      { name: "h", clock: "at", historyOf: "a" },
    ],
    [
      load(10, { h: [row(2, 55)] }, CLOSING),
      load(20, [row(2, 2)]),
      load(30, [row(2, 2)]),
      load(40, [row(2, 2, { keeper: "1" })]),
    ],
  ],
  "an instance that had only a closing left loses its identifiers with it": [
    [{ name: "a", clock: "seen", identifiers: true, key: ["id"], source: "c", renamedFrom: "a" }],
    [
      load(10, { c: [row(1, 45, { seen: 99 })] }),
      load(20, [], CLOSING),
      { at: 30.25, retract: "ITEM", loads: [10, 20] },
    ],
  ],
  "a row's end comes in the load that withdraws it": [
    [{ name: "a", clock: "at", onMissing: "close", attributes: [{ id: "label" }], validTo: true }],
    [load(10, [row(4, 55, { until: 20 })]), load(20, [])],
  ],
  "an alias that a retraction gives back makes no other one given up": [
    [{ name: "a", strategy: "FULL_LOG", identifiers: true, key: ["id", "alt"] }],
    [
      load(10, [row(4, 3, { alt: "x" })]),
      load(20, [row(4, 4, { alt: "v" })]),
      load(30, [row(6, 5, { alt: "x" })]),
      { at: 30.25, retract: "ITEM", loads: [30], keys: ["6"] },
      load(40, [row(6, 5, { alt: "v" })]),
    ],
  ],
  "an alias from a retracted load does not return, though a merge has moved it": [
    [
      { name: "a", identifiers: true, key: ["id", "alt"] },
      { name: "b", attributes: [{ id: "label" }] },
    ],
    [
      load(10, { b: [row(4, 25)] }),
      load(20, [row(2, 6, { alt: "z|\\" })]),
      { at: 20.25, merge: "ITEM", key: "2", into: "4" },
      load(30, [row(4, 15), row(6, 35, { alt: "z|\\" })]),
      { at: 30.25, retract: "ITEM", loads: [20, 30] },
    ],
  ],
};

describe.skipIf(!hasServer)("the engine and the model agree that", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(CASES))("%s", (_, [tables, steps]) =>
    new Player(warehouse).play({ project: { tables }, steps }),
  );
});
