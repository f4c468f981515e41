import type { MappedTable } from "../../language/definition.ts";
import type { EntityLayout, FormerTable } from "../../warehouse/layout.ts";
import { canonicalJson } from "./parts.ts";

type Keys = Pick<EntityLayout, "dataKeys" | "formerTables">;

/** `table` is set for one that was mapped until now. */
type Known = FormerTable & { readonly table?: MappedTable };

type Whereabouts = Pick<FormerTable, "name" | "connection">;

/** The same name in the same database. Format 1 did not keep a former table's profile, so there any will do. */
export function isSameTable(one: Whereabouts, other: Whereabouts, targetProfiles: readonly string[]): boolean {
  const profiles = [one.connection, other.connection].filter((profile) => profile !== undefined);
  const sameDatabase = new Set(profiles).size < 2 || profiles.every((profile) => targetProfiles.includes(profile));
  return sameDatabase && isSameName(one.name, other.name);
}

export function isSameName(one: readonly string[], other: readonly string[] | undefined): boolean {
  return one.length === other?.length && one.every((part, index) => part === other[index]);
}

/**
 * Follows each mapped table through an edit. It continues the table that it was renamed from, else itself, else a former
 * one that returns. Any other starts a history of its own. A `renamed_from` that has had its effect is harmless.
 */
export function nextDataKeys(
  old: Keys | undefined,
  { before, after }: { readonly before: readonly MappedTable[]; readonly after: readonly MappedTable[] },
  targetProfiles: readonly string[],
  issue: () => number,
): Keys {
  const mapped = before.map(
    (table, index): Known => ({ ...whereabouts(table), dataKey: Number(old?.dataKeys[index]), key: table.key, table }),
  );
  const former: readonly Known[] = old?.formerTables ?? [];
  const unclaimed = new Set([...mapped, ...former]);
  const dataKeys = new Map<MappedTable, number>();
  const claim = (known: readonly Known[], fits: (earlier: Known, table: MappedTable) => boolean) => {
    const candidates = after
      .filter((table) => !dataKeys.has(table))
      .flatMap((table) =>
        known
          .filter((earlier) => unclaimed.has(earlier) && fits(earlier, table))
          .map((earlier) => ({ table, earlier, score: likeness(earlier.table, table) })),
      );
    for (const { table, earlier } of candidates.sort((one, other) => other.score - one.score)) {
      if (!dataKeys.has(table) && unclaimed.delete(earlier)) dataKeys.set(table, earlier.dataKey);
    }
    return candidates.length > 0;
  };
  const isItself = (earlier: Known, table: MappedTable) => isSameTable(earlier, table, targetProfiles);
  const isRenamed = (earlier: Known, table: MappedTable) =>
    isSameName(earlier.name, table.renamedFrom) && !mapped.some((own) => unclaimed.has(own) && isItself(own, table));

  // Renaming b to c frees the name b, which a may then be renamed to.
  while (claim(mapped, isRenamed));
  claim(mapped, isItself);
  claim(former, isRenamed);
  claim(former, isItself);
  return {
    dataKeys: after.map((table) => dataKeys.get(table) ?? issue()),
    formerTables: [...unclaimed].map(({ table: _, ...earlier }) => earlier),
  };
}

function whereabouts({ name, connection }: MappedTable): Whereabouts {
  return { name, connection };
}

/** Tells apart the listings of a table that is listed twice. */
function likeness(earlier: MappedTable | undefined, table: MappedTable): number {
  if (!earlier) return 0;
  return 2 * overlap(mappedBy(earlier), mappedBy(table)) + overlap(settings(earlier), settings(table));
}

function mappedBy({ attributes, links }: MappedTable): string[] {
  return [
    ...attributes.flatMap(({ values }) => values.map(({ column }) => column)),
    ...links.map((link) => link.relationship),
  ];
}

function settings({ attributes, links, renamedFrom: _, ...table }: MappedTable): string[] {
  return [...Object.entries(table).filter(([, value]) => value !== undefined), ...attributes, ...links].map(
    canonicalJson,
  );
}

function overlap(one: readonly string[], other: readonly string[]): number {
  const all = new Set([...one, ...other]);
  return all.size === 0 ? 0 : (new Set(one).size + new Set(other).size - all.size) / all.size;
}
