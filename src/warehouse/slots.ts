import type { ColumnType } from "../language/definition.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";

/**
 * Stage columns are named by kind and number (`text_1`, `number_2`), not after attributes. A rename then touches no
 * table, and all entities of a run can share one set of temporary tables, which would otherwise exhaust the locks.
 */
export type SlotKind = "text" | "number" | "time" | "targets";

const STORAGE = {
  STRING: { kind: "text", descColumn: "val_str" },
  NUMBER: { kind: "number", descColumn: "val_num" },
  UNIT: { kind: "text", descColumn: "uom" },
  START_TIMESTAMP: { kind: "time", descColumn: "sta_tmstp" },
  END_TIMESTAMP: { kind: "time", descColumn: "end_tmstp" },
} as const satisfies Record<ColumnType, { kind: SlotKind; descColumn: string }>;

export function storageOf(type: ColumnType): { readonly kind: SlotKind; readonly descColumn: string } {
  return STORAGE[type];
}

export function nextSlot(kind: SlotKind, taken: readonly string[]): string {
  const numbers = taken.filter((slot) => kindOf(slot) === kind).map((slot) => Number(slot.slice(kind.length + 1)));
  return `${kind}_${Math.max(0, ...numbers) + 1}`;
}

export function kindOf(slot: string): SlotKind {
  return slot.slice(0, slot.indexOf("_")) as SlotKind;
}

export function sqlTypeOf(kind: SlotKind): Sql {
  switch (kind) {
    case "text":
      return sql`text`;
    case "number":
      return sql`numeric`;
    case "time":
      return sql`timestamp`;
    case "targets":
      return sql`text[]`;
  }
}

export function slotDefinition(slot: string): Sql {
  return sql`${identifier(slot)} ${sqlTypeOf(kindOf(slot))}`;
}
