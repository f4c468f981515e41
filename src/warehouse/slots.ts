import { type ColumnType, storedAs } from "../language/definition.ts";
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
} as const satisfies Record<ReturnType<typeof storedAs>, { kind: SlotKind; descColumn: string }>;

/** The types that hold only some of their slot's values: 'true' and 'false', and midnights. Views show them as such. */
const NARROWED: Partial<Record<ColumnType, { readonly sqlType: Sql; readonly show: (stored: Sql) => Sql }>> = {
  // Unlike a cast, a comparison lets the planner use the slot's statistics.
  BOOLEAN: { sqlType: sql`boolean`, show: (stored) => sql`(${stored} = 'true')` },
  DATE: { sqlType: sql`date`, show: (stored) => sql`${stored}::date` },
};

export const DESC_VALUE_COLUMNS: readonly string[] = Object.values(STORAGE).map(({ descColumn }) => descColumn);

export function storageOf(type: ColumnType): { readonly kind: SlotKind; readonly descColumn: string } {
  return STORAGE[storedAs(type)];
}

export function isNarrowed(type: ColumnType): boolean {
  return type in NARROWED;
}

/** The SQL type that users see. */
export function shownTypeOf(type: ColumnType): Sql {
  return NARROWED[type]?.sqlType ?? sqlTypeOf(storageOf(type).kind);
}

/** A stored value in that type. */
export function shownValue(type: ColumnType, stored: Sql): Sql {
  return NARROWED[type]?.show(stored) ?? stored;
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
