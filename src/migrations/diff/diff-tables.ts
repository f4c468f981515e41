import { indexBy } from "../../diagnostics/collections.ts";
import type { MappedTable } from "../../language/definition.ts";
import type { FormerTable } from "../../warehouse/layout.ts";
import type { ModelEntity } from "../../warehouse/model.ts";
import { canonicalJson } from "../layout/parts.ts";
import { type Change, change } from "./change.ts";
import { matchBy, type Pair } from "./match.ts";
import { columnOrigins, linkOrigins, type Origin, tableName } from "./origins.ts";

export interface KeyedTable extends MappedTable {
  readonly dataKey: number;
  readonly index: number;
}

/** A table's settings, by the names that a mapping file gives them. */
const SETTINGS = {
  name: "table",
  connection: "connection",
  key: "primary_keys",
  strategy: "ingestion_strategy",
  clock: "entity_effective_timestamp_expression",
  where: "where",
  watermark: "batch_expression",
  batchFilter: "read_logic",
  lookback: "lookback",
  tieBreaker: "tie_breaker",
  onMissing: "on_missing",
} as const satisfies Partial<Record<keyof MappedTable, string>>;

export interface SettingChange {
  readonly setting: string;
  readonly before?: string;
  readonly after?: string;
}

export function matchTables(from: ModelEntity | undefined, to: ModelEntity | undefined) {
  return matchBy(keyedTables(from), keyedTables(to), ({ dataKey }) => dataKey);
}

export function diffTables(from: ModelEntity, to: ModelEntity): Change[] {
  const { gone, kept, added } = matchTables(from, to);
  const remap = (summary: string, table?: KeyedTable) =>
    change("remap", to.id, summary, { place: table && { kind: "table", entity: to.id, table: table.index } });
  const changes = [
    ...added.map((table) => remap(`Read ${to.id} from ${tableName(table)}`, table)),
    ...gone.map((table) => remap(`Stop reading ${to.id} from ${tableName(table)}`)),
    ...kept.flatMap((table) => {
      const settings = changedSettings(table).map(({ setting }) => setting);
      const what = [...settings.filter((setting) => setting !== SETTINGS.key), ...remapped(from, to, table)];
      if (what.length > 0)
        return [remap(`Read ${tableName(table.after)} anew for ${to.id}: ${what.join(", ")}`, table.after)];
      if (table.before.group === table.after.group) return [];
      return [change("describe", to.id, `Move ${to.id}'s table ${tableName(table.after)} to another mapping group`)];
    }),
  ];
  if (kept.some(({ before }, index) => before.index < (kept[index - 1]?.before.index ?? 0))) {
    changes.push(remap(`Change the order of ${to.id}'s tables, which settles ties`));
  }
  return [...changes, ...diffKeys([...keyedTables(from), ...from.formerTables], to)];
}

export function diffKeys(known: readonly FormerTable[], entity: ModelEntity): Change[] {
  const earlier = indexBy(known, ({ dataKey }) => dataKey);
  const rekeyed = keyedTables(entity).filter(({ dataKey, key }) => {
    const old = earlier.get(dataKey);
    return old && canonicalJson(old.key) !== canonicalJson(key);
  });
  if (!rekeyed[0]) return [];
  const place = { kind: "table", entity: entity.id, table: rekeyed[0].index, field: "key" } as const;
  return [
    change("rekey", entity.id, `Change the key of ${entity.id} in ${rekeyed.map(tableName).join(", ")}`, { place }),
  ];
}

export function changedSettings({ before, after }: Partial<Pair<MappedTable>>): SettingChange[] {
  return Object.entries(SETTINGS)
    .map(([field, setting]) => ({ setting, before: shown(before, field), after: shown(after, field) }))
    .filter((change) => change.before !== change.after);
}

function shown(table: MappedTable | undefined, field: string): string | undefined {
  if (!table) return undefined;
  if (field === "name") return tableName(table);
  if (field === "key")
    return `[${table.key.parts.join(", ")}]${table.key.kind === "identifiers" ? " as alternatives" : ""}`;
  if (field === "clock") return table.clock === "load" ? "the load time" : table.clock.expression;
  return table[field as Exclude<keyof typeof SETTINGS, "name" | "key" | "clock">];
}

/** The attributes and relationships that were there before, and that this table feeds differently now. */
function remapped(from: ModelEntity, to: ModelEntity, table: Pair<MappedTable>): string[] {
  const text = (origins: readonly Origin[]) =>
    JSON.stringify(origins.map(({ expression, settings }) => [expression, settings]));
  const differing = (pairs: readonly Pair<{ id: string }>[], origins: typeof columnOrigins) =>
    pairs.filter(
      ({ before, after }) => text(origins(table.before, before.id)) !== text(origins(table.after, after.id)),
    );
  return [
    ...differing(matchBy(from.shown, to.shown, ({ key }) => key).kept, columnOrigins),
    ...differing(matchBy(from.outgoing, to.outgoing, ({ typeKey }) => typeKey).kept, linkOrigins),
  ].map(({ after }) => after.id);
}

function keyedTables(entity: ModelEntity | undefined): KeyedTable[] {
  return (
    entity?.defined.tables.map((table, index) => ({ ...table, index, dataKey: Number(entity.dataKeys[index]) })) ?? []
  );
}
