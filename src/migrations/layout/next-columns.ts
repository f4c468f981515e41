import { type Entity, storedAs } from "../../language/definition.ts";
import { type ColumnLayout, type ContextLayout, type EntityLayout, live } from "../../warehouse/layout.ts";
import { lookup } from "../../warehouse/model.ts";
import { kindOf, nextSlot, storageOf } from "../../warehouse/slots.ts";
import { predecessors, succeed } from "./succession.ts";

type Stored = Pick<EntityLayout, "contexts" | "columns">;

export function nextColumns(old: Stored | undefined, entity: Entity, issue: () => number): Stored {
  const { contexts: oldContexts = [], columns: oldColumns = [] } = old ?? {};
  const members = entity.attributes.flatMap((attribute) =>
    attribute.columns.map((column) => ({ ...column, attribute })),
  );
  const oldColumn = predecessors(oldColumns, members, (old, member) => old.type === member.type);
  const oldContext = predecessors(oldContexts, entity.attributes, (old, attribute) =>
    members.some((member) => member.attribute === attribute && oldColumn.get(member)?.typeKey === old.typeKey),
  );

  const contexts: ContextLayout[] = succeed(oldContexts, entity.attributes, oldContext, ({ id }, old) => ({
    id,
    typeKey: old?.typeKey ?? issue(),
  }));
  const context = lookup(live(contexts), ({ id }) => id);
  const slots = oldColumns.map(({ slot }) => slot);
  const continued = succeed(oldColumns, members, oldColumn, ({ id, type, attribute }, old): ColumnLayout => {
    const { kind } = storageOf(type);
    const slot = old && kindOf(old.slot) === kind ? old.slot : nextSlot(kind, slots);
    slots.push(slot);
    return { id, key: old?.key ?? issue(), typeKey: context(attribute.id).typeKey, type, slot };
  });

  // A row of _desc has one place for each type. A removed member whose place is needed moves to a context of its own.
  const columns = continued.map((column) => {
    const rival = (other: ColumnLayout) =>
      !other.removed && other.typeKey === column.typeKey && storedAs(other.type) === storedAs(column.type);
    if (!column.removed || !continued.some(rival)) return column;
    const typeKey = issue();
    contexts.push({ id: column.id, typeKey, removed: true });
    return { ...column, typeKey };
  });
  return withoutEmptyContexts({ contexts, columns });
}

export function withoutEmptyContexts({ contexts, columns }: Stored): Stored {
  const used = new Set(columns.map(({ typeKey }) => typeKey));
  return { contexts: contexts.filter(({ typeKey }) => used.has(typeKey)), columns };
}
