// Logs whose history cannot depend on how they were loaded: every row is dated, and has a rank of its own.
import fc from "fast-check";
import { rarely, sometimes } from "./projects.ts";

const log = { strategy: "FULL_LOG", clock: "at", tieBreaker: true };
const [label, keeper] = [{ id: "label" }, { id: "keeper" }];
const ENDS = { validTo: true, deletedWhen: true };

export const LOGS = {
  "one table": [{ ...log, name: "a", attributes: [label, { id: "price" }] }],
  "two tables, with links, a filter and an attribute's own clock": [
    { ...log, name: "a", attributes: [label, { id: "price", clock: "seen" }], links: [keeper] },
    { ...log, name: "b", attributes: [{ id: "label", where: true }], links: [keeper, { id: "fan", many: true }] },
  ],
  "a table with ends, its history, and a table of a lower priority": [
    { ...log, ...ENDS, name: "a", priority: 1, attributes: [label, { id: "price" }], links: [keeper] },
    { ...log, ...ENDS, name: "h", historyOf: "a", attributes: [label], links: [keeper] },
    { ...log, ...ENDS, name: "b", attributes: [label], links: [keeper] },
  ],
  "links with ends, and their history": [
    { ...log, name: "a", attributes: [label], links: [keeper] },
    {
      ...log,
      ...ENDS,
      name: "b",
      links: [
        { ...keeper, priority: 1 },
        { id: "fan", many: true },
      ],
    },
    { ...log, ...ENDS, name: "h", historyOf: "b", links: [{ id: "fan", many: true }] },
  ],
};

const time = fc.integer({ min: 1, max: 6 });
export const ROW = {
  id: fc.constantFrom("1", "2"),
  at: time,
  seen: time,
  until: rarely(35, time),
  deleted: sometimes(15, true),
  muted: fc.boolean(),
  label: sometimes(80, "a", "b"),
  amount: sometimes(80, "1", "2"),
  keeper: sometimes(80, "1", "2"),
  fan: sometimes(80, "1", "2"),
};

const entry = fc.record({
  source: fc.constantFrom("a", "a", "b", "h"),
  batch: fc.nat(3),
  isPurged: fc.boolean(),
  row: fc.record(ROW),
});

/** Each arrives in one of four batches. */
export const entries = fc
  .array(entry, { minLength: 12, maxLength: 24 })
  .map((drawn) => drawn.map((one, rank) => ({ ...one, row: { ...one.row, rank } })));

export function bySource(some) {
  const rowsOf = (name) => some.filter(({ source }) => source === name).map(({ row }) => row);
  return Object.fromEntries(["a", "b", "h"].map((name) => [name, rowsOf(name)]));
}
