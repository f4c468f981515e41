// The smallest cases in which the engine and the model once differed. See support/sequences.ts for their form.
import { describe, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { Player } from "./support/player.ts";
import { useWarehouse } from "./support/warehouse.ts";

const LINK_TABLE = { name: "a", clock: "at", links: [{ id: "keeper" }] };
const CLOSE_ALL = { rows: {}, allowMassClose: true };

const CASES = {
  "a key that was closed at the very time of its row can return": {
    project: { tables: [LINK_TABLE] },
    steps: [
      { at: 10, rows: { a: [{ id: "1", at: 20 }] } },
      { at: 20, ...CLOSE_ALL },
      { at: 30, rows: { a: [{ id: "1", at: 5 }] } },
    ],
  },
  "the mark does not creep back, so a repeated load reads nothing new": {
    project: { tables: [{ name: "a", strategy: "INCREMENTAL", watermark: "at", attributes: [{ id: "label" }] }] },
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
      { at: 10, rows: { a: [{ id: "1", seen: 35, label: "a" }] } },
      { at: 20, rows: { a: [{ id: "1", seen: 5, muted: true }] } },
    ],
  },
};

describe.skipIf(!hasServer)("the engine and the model agree that", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(CASES))("%s", (_, found) => new Player(warehouse).play(found));
});
