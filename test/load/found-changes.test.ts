// As found.test.ts, for mapping changes, erasures and identifiers in several tables.
import { describe, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { Player } from "./support/player.ts";
import { useWarehouse } from "./support/warehouse.ts";

const A = { name: "a", clock: "at", attributes: [{ id: "label" }] };
const B = { ...A, name: "b" };
const PAST = { ...A, name: "h", strategy: "FULL_LOG", historyOf: "a" };
const ALIASED = { identifiers: true, key: ["id", "alt"] };
const FANS = { ...A, links: [{ id: "fan" }] };
const MANY_FANS = { ...A, links: [{ id: "fan", many: true }] };
const OWN_CLOCKS = {
  ...A,
  validTo: true,
  attributes: [
    { id: "label", clock: "at" },
    { id: "made", clock: "seen" },
  ],
};
const ONE = [{ id: "1", at: 3, seen: 4, label: "a", fan: "2" }];
const TWO = [{ id: "2", at: 3 }];

/** Each stage is the tables to deploy, if they change, and the rows to load. */
function staged([tables, rows], ...later) {
  const loadOf = (some, index) => ({ at: 10 * (index + 1), rows: some, allowMassClose: true });
  const steps = later.flatMap(([next, some], index) => [
    ...(next ? [{ deploy: { tables: next } }] : []),
    loadOf(some, index + 1),
  ]);
  return { project: { tables }, steps: [loadOf(rows, 0), ...steps] };
}

const CASES = {
  "a link stays when its table, which once had cardinality many, changes its clock": staged(
    [[MANY_FANS], { a: ONE }],
    [[FANS], { a: ONE }],
    [[{ ...FANS, clock: "seen" }], {}],
  ),
  "a retired link gives way to a table with cardinality many that has closed the key": staged(
    [[FANS, { ...B, onMissing: "close" }], { a: ONE, b: ONE }],
    [undefined, { a: ONE }],
    [[A, { ...MANY_FANS, name: "b", onMissing: "close" }], { a: ONE }],
  ),
  ...Object.fromEntries(
    [undefined, true].map((deletedWhen) => [
      `an instance from under a former clock stays when another table closes it, ${deletedWhen ? "with" : "without"} ends`,
      staged(
        [[A, { ...B, onMissing: "close", deletedWhen }], { a: ONE, b: [...ONE, ...TWO] }],
        [
          [
            { ...A, clock: "seen" },
            { ...B, onMissing: "close", deletedWhen },
          ],
          { b: TWO },
        ],
      ),
    ]),
  ),
  "a priority that comes with a new clock holds for the former clock too": staged(
    [[A, B], { a: ONE, b: [{ id: "1", at: 5, label: "b" }] }],
    [[{ ...A, clock: "seen", priority: 1 }, B], {}],
  ),
  "a link goes on when its table loses its ends and gains them again": staged(
    [[{ ...MANY_FANS, strategy: "FULL_LOG", deletedWhen: true }], { a: ONE }],
    [[{ ...MANY_FANS, strategy: "FULL_LOG" }], { a: ONE }],
    [[{ ...MANY_FANS, strategy: "FULL_LOG", deletedWhen: true }], {}],
  ),
  "a key that is gone stays gone beside a history's row that is dated ahead": staged(
    [
      [{ ...A, deletedWhen: true }, PAST],
      { a: [{ id: "1", at: 5, deleted: true }], h: [{ id: "1", at: 15, label: "a" }] },
    ],
    [undefined, {}],
  ),
  "a deleted key stays deleted after a change of clock, though an attribute keeps a clock of its own": staged(
    [[OWN_CLOCKS], { a: [{ ...ONE[0], made: 1, until: 5 }] }],
    [[{ ...OWN_CLOCKS, clock: undefined }], {}],
  ),
  "a closed key stays closed beside a history's later rows": staged(
    [[{ ...A, onMissing: "close" }, PAST], { a: [...ONE, ...TWO], h: [{ id: "1", at: 25 }] }],
    [undefined, {}],
    [undefined, { h: [{ id: "2", at: 22 }] }],
  ),
  "a late row of a link table's history reopens a closed key, though it lies between two stored ones": staged(
    [
      [
        { ...MANY_FANS, attributes: undefined },
        { ...PAST, attributes: undefined, links: MANY_FANS.links },
      ],
      { h: ONE },
    ],
    [undefined, { h: [{ id: "1", at: 25 }] }],
    [undefined, { h: [{ id: "1", at: 15 }] }],
  ),
  "aliases go on resolving when the only table with identifiers has left": staged(
    [[{ ...A, ...ALIASED }, B], { a: [{ id: "1", alt: "x", at: 1 }] }],
    [[B], { b: [{ id: "x", at: 2, label: "b" }, ...TWO] }],
  ),
  "a load fails if an alias passes on in a later table than one whose newer row gave it to the former instance": staged(
    [
      [
        { ...A, ...ALIASED },
        { ...B, ...ALIASED },
      ],
      { b: [{ id: "3", alt: "2", at: 1 }] },
    ],
    [
      undefined,
      {
        a: [{ id: "2", alt: "x", at: 4 }],
        b: [
          { id: "3", alt: "u", at: 2 },
          { id: "5", alt: "2", at: 2 },
        ],
      },
    ],
  ),
  "links of a lower priority show once the target of a higher one is erased": {
    project: {
      tables: [
        { ...FANS, priority: 1 },
        { ...MANY_FANS, name: "b" },
      ],
    },
    steps: [
      { at: 10, rows: { a: ONE, b: [{ ...ONE[0], fan: "3" }] } },
      { erase: "OWNER", key: "2" },
      { at: 20, rows: { a: ONE, b: [{ ...ONE[0], fan: "3" }] } },
    ],
  },
  "a link that is lost just after the load time leaves nothing for a repeated load to do": {
    project: { tables: [{ ...FANS, attributes: undefined, deletedWhen: true }] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 20, fan: "2" }] } },
      { at: 20, rows: {}, allowMassClose: true, again: true },
    ],
  },
  "a barred alias does not pass to a row that another bar reaches": {
    project: { tables: [{ ...A, ...ALIASED }] },
    steps: [
      { at: 10, rows: { a: [{ id: "3", alt: "x", at: 1 }] } },
      { erase: "ITEM", key: "3" },
      {
        at: 20,
        rows: {
          a: [
            ["3", "v"],
            ["7", "x"],
            ["7", "v"],
          ].map(([id, alt], at) => ({ id, alt, at })),
        },
      },
      { at: 30, rows: { a: [{ id: "x", at: 5 }] } },
    ],
  },
};

describe.skipIf(!hasServer)("the engine and the model agree that", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(CASES))("%s", (_, found) => new Player(warehouse).play(found));
});
