import type { MappedTable } from "../../language/definition.ts";
import type { EntityLayout, FormerTable } from "../../warehouse/layout.ts";
import { canonicalJson } from "./parts.ts";

type Keys = Pick<EntityLayout, "dataKeys" | "formerTables">;

/** Follows each mapped table through an edit: by its name first, and then by what it maps. */
export function nextDataKeys(
  old: Keys | undefined,
  oldTables: readonly MappedTable[],
  tables: readonly MappedTable[],
  issue: () => number,
): Keys {
  const known: (FormerTable & { table?: MappedTable })[] = [
    ...oldTables.map((table, index) => ({
      dataKey: Number(old?.dataKeys[index]),
      name: table.name,
      key: table.key,
      table,
    })),
    ...(old?.formerTables ?? []),
  ];
  const pairs = tables.flatMap((table, index) =>
    known.map((earlier) => ({ index, earlier, score: likeness(earlier, table) })),
  );
  const dataKeys = new Map<number, number>();
  const unmatched = new Set(known);
  for (const { index, earlier, score } of pairs.sort((one, other) => other.score - one.score)) {
    if (score > 0 && !dataKeys.has(index) && unmatched.delete(earlier)) dataKeys.set(index, earlier.dataKey);
  }
  return {
    dataKeys: tables.map((_, index) => dataKeys.get(index) ?? issue()),
    formerTables: [...unmatched].map(({ dataKey, name, key }) => ({ dataKey, name, key })),
  };
}

/** Above 1 for the same name, and 0 for tables that share nothing. The rest tells apart a table listed twice. */
function likeness(earlier: FormerTable & { table?: MappedTable }, table: MappedTable): number {
  const sameName = canonicalJson(earlier.name) === canonicalJson(table.name);
  if (!earlier.table) return sameName ? 1 : 0;
  const shared = overlap(mapped(earlier.table), mapped(table));
  if (!sameName && shared === 0) return 0;
  return (sameName ? 2 : 0) + 0.6 * shared + 0.3 * overlap(settings(earlier.table), settings(table));
}

function mapped({ attributes, links }: MappedTable): string[] {
  return [
    ...attributes.flatMap(({ values }) => values.map(({ column }) => column)),
    ...links.map((link) => link.relationship),
  ];
}

function settings({ attributes, links, ...table }: MappedTable): string[] {
  return [...Object.entries(table).filter(([, value]) => value !== undefined), ...attributes, ...links].map(
    canonicalJson,
  );
}

function overlap(one: readonly string[], other: readonly string[]): number {
  const all = new Set([...one, ...other]);
  return all.size === 0 ? 0 : (new Set(one).size + new Set(other).size - all.size) / all.size;
}
