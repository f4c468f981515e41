import type { Blueprint } from "../../warehouse/layout.ts";
import { type Model, modelOf } from "../../warehouse/model.ts";
import { changedSettings, matchTables, type SettingChange } from "./diff-tables.ts";
import { either, matchBy, type Pair, sides } from "./match.ts";
import { type Origin, originsOfColumn, originsOfLink, tableName } from "./origins.ts";

/** An attribute, group member or relationship beside where its values come from. No origin means that it is unmapped. */
export interface Mapped {
  readonly entity: string;
  readonly id: string;
  /** A column's type, or `relationship`. */
  readonly type: string;
  readonly origins: readonly Origin[];
}

export interface TableDiff {
  readonly entity: string;
  readonly table: string;
  readonly status: "added" | "changed" | "removed";
  readonly settings: readonly SettingChange[];
}

export interface MappingDiff {
  /** Additions have no `before`, and removals no `after`. */
  readonly mapped: readonly Partial<Pair<Mapped>>[];
  readonly tables: readonly TableDiff[];
}

export function diffMappings(before: Blueprint | undefined, after: Blueprint): MappingDiff {
  const [from, to] = [modelOf(before), modelOf(after)];
  const text = (item: Mapped | undefined) => JSON.stringify(item && [item.id, item.type, item.origins]);
  const mapped = sides(matchBy(mappedIn(from), mappedIn(to), ([key]) => key))
    .map(({ before, after }) => ({ before: before?.[1], after: after?.[1] }))
    .filter(({ before, after }) => text(before) !== text(after));
  const tables = sides(matchBy(from.entities, to.entities, ({ key }) => key)).flatMap((entity) =>
    sides(matchTables(entity.before, entity.after)).map(
      (table): TableDiff => ({
        entity: either(entity).id,
        table: tableName(either(table)),
        status: table.before && table.after ? "changed" : table.after ? "added" : "removed",
        settings: changedSettings(table),
      }),
    ),
  );
  return { mapped, tables: tables.filter(({ settings }) => settings.length > 0) };
}

function mappedIn({ entities }: Model): [number, Mapped][] {
  return entities.flatMap((entity) => [
    ...entity.shown.map((column): [number, Mapped] => [
      column.key,
      { entity: entity.id, id: column.id, type: column.type, origins: originsOfColumn(entity, column) },
    ]),
    ...entity.outgoing.map((link): [number, Mapped] => [
      link.typeKey,
      { entity: entity.id, id: link.id, type: "relationship", origins: originsOfLink(link) },
    ]),
  ]);
}
