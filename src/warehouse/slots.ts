import type { ColumnType } from "../language/definition.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { script } from "../sql/script.ts";

/**
 * Stage columns are named by kind and number (`text_1`, `number_2`), not after attributes. A rename then touches no
 * table, and all entities of a run can share one set of temporary tables, which would otherwise exhaust the locks.
 */
export type SlotKind = "text" | "number" | "time" | "targets" | "end";

/** When an observation's row stops holding. Only an entity that `keepsEnds` has it. */
export const END_SLOT = "end_1";

/** How each type of attribute is stored, in the order of `_desc`'s columns. */
const STORAGE = {
  START_TIMESTAMP: { kind: "time", descColumn: "sta_tmstp" },
  END_TIMESTAMP: { kind: "time", descColumn: "end_tmstp" },
  STRING: { kind: "text", descColumn: "val_str" },
  NUMBER: { kind: "number", descColumn: "val_num" },
  UNIT: { kind: "text", descColumn: "uom" },
} as const satisfies Record<ColumnType, { kind: SlotKind; descColumn: string }>;

export const DESC_VALUE_COLUMNS: readonly string[] = Object.values(STORAGE).map(({ descColumn }) => descColumn);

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
    case "end":
      return sql`timestamp`;
    case "targets":
      return sql`text[]`;
  }
}

export function slotDefinition(slot: string): Sql {
  return sql`${identifier(slot)} ${sqlTypeOf(kindOf(slot))}`;
}

export function descValueDefinitions(): Sql {
  return join(Object.values(STORAGE).map(({ kind, descColumn }) => sql`${script(descColumn)} ${sqlTypeOf(kind)}`));
}
