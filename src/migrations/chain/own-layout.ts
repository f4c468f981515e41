// A migration's SQL is checked against its layout, so a layout written by hand could vouch for any SQL.
import type { Attribute, Definition, Entity } from "../../language/definition.ts";
import { type Blueprint, type EntityLayout, live, liveById } from "../../warehouse/layout.ts";
import { addedMends } from "../diff/diff-mends.ts";
import { knownTables } from "../diff/diff-tables.ts";
import { cleanedUp } from "../layout/cleanup.ts";
import { nextBlueprint, relationshipName } from "../layout/next-blueprint.ts";
import { changedParts, partsOf } from "../layout/parts.ts";
import { upgraded } from "../layout/upgraded.ts";
import { withMends } from "../mends/mends.ts";
import { repairsOf } from "../mends/repairs.ts";
import { restatementsOf } from "../mends/restatements.ts";
import { blueprintAfter, type Migration } from "./migration.ts";

/** Numbers are given out in the order of the YAML, which a migration does not keep. One of these finds it again. */
type Order = (layout: EntityLayout, attribute: Attribute) => number;

const ORDERS: readonly Order[] = [
  ({ columns }, attribute) => Math.max(...attribute.columns.map(({ id }) => positionIn(columns, id))),
  ({ contexts }, { id }) => positionIn(contexts, id),
];

/** Whether the generator gives the layout of the chain's last migration. It errs only towards no. */
export function hasOwnLayout(chain: readonly Migration[]): boolean {
  const [before, after, last] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain), chain.at(-1)];
  if (!last || !after || last.parts.size === 0) return true;
  if (last.intent.format) return changedParts(partsOf(upgraded(before)), partsOf(after)).size === 0;
  return ORDERS.some((order) => {
    const [earlier, written] = [chain.slice(0, -1), asWritten(before, after, order)];
    const next = cleanedUp(before, nextBlueprint(before, written), {}, [last]).after;
    const generated = withMends(
      earlier,
      next,
      repairsOf(earlier, next, written),
      restatementsOf(before, next, [], [last]),
    );
    return changedParts(partsOf(generated), partsOf(after)).size === 0;
  });
}

/** The definition with the order, the `renamed_from` and the `repair_using` that its layout implies. */
function asWritten(before: Blueprint | undefined, { definition, layout }: Blueprint, order: Order): Definition {
  const names = new Map(knownTables(before).map(({ dataKey, name }) => [dataKey, name]));
  const mends = addedMends(before, { definition, layout });
  const repairOf = (dataKey: number | undefined, column: string) =>
    mends.flatMap(({ mend, ...on }) =>
      mend.kind === "repair" && mend.dataKey === dataKey && on.column === column ? mend.using : [],
    )[0];
  const entities = sortedBy(definition.entities, ({ id }) => liveById(layout.entities, id).key).map((entity) => {
    const now = liveById(layout.entities, entity.id);
    const old = live(before?.layout.entities ?? []).find(({ key }) => key === now.key);
    const tables = entity.tables.map((table, index) => ({
      ...table,
      renamedFrom: names.get(Number(now.dataKeys[index])),
      attributes: table.attributes.map((mapped) => ({
        ...mapped,
        values: mapped.values.map((value) => ({ ...value, repairUsing: repairOf(now.dataKeys[index], value.column) })),
      })),
    }));
    return entityAsWritten({ ...entity, tables }, old, now, order);
  });
  const relationships = sortedBy(definition.relationships, ({ id }) => positionIn(layout.relationships, id)).map(
    (relationship) => {
      const { typeKey } = liveById(layout.relationships, relationship.id);
      const old = live(before?.layout.relationships ?? []).find((other) => other.typeKey === typeKey);
      return { ...relationship, renamedFrom: old && relationshipName(old) };
    },
  );
  return { ...definition, entities, relationships };
}

function entityAsWritten(entity: Entity, old: EntityLayout | undefined, now: EntityLayout, order: Order): Entity {
  const attributes = sortedBy(entity.attributes, (attribute) => order(now, attribute)).map((attribute) => {
    const { typeKey } = liveById(now.contexts, attribute.id);
    const columns = sortedBy(attribute.columns, ({ id }) => positionIn(now.columns, id)).map((column) => {
      const { key } = liveById(now.columns, column.id);
      return { ...column, renamedFrom: live(old?.columns ?? []).find((other) => other.key === key)?.id };
    });
    const renamedFrom = live(old?.contexts ?? []).find((other) => other.typeKey === typeKey)?.id;
    return { ...attribute, columns, renamedFrom };
  });
  return { ...entity, attributes, renamedFrom: old?.id };
}

function positionIn(items: readonly { readonly id: string; readonly removed?: true }[], id: string): number {
  return items.indexOf(liveById(items, id));
}

function sortedBy<Item>(items: readonly Item[], position: (item: Item) => number): Item[] {
  return items.toSorted((one, other) => position(one) - position(other));
}
