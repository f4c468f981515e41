import { indexBy } from "../../diagnostics/collections.ts";
import type { FileSet, MappedTable } from "../../language/definition.ts";
import { identifier } from "../../sql/quote.ts";
import type { Blueprint, EntityLayout, FormerTable, Mend } from "../../warehouse/layout.ts";
import { type ModelEntity, modelOf } from "../../warehouse/model.ts";
import { isSameName } from "../layout/data-keys.ts";
import { canonicalJson } from "../layout/parts.ts";
import { type Change, change } from "./change.ts";
import { changesOfMeaning } from "./diff-meaning.ts";
import { matchBy, type Pair } from "./match.ts";
import { columnOrigins, isPriority, linkOrigins, type Origin, tableName } from "./origins.ts";

export interface KeyedTable extends MappedTable {
  readonly dataKey: number;
  readonly index: number;
}

/** A table's settings, by the names that a mapping file gives them. */
const SETTINGS = {
  name: "table",
  connection: "connection",
  files: "files",
  key: "primary_keys",
  strategy: "ingestion_strategy",
  clock: "entity_effective_timestamp_expression",
  where: "where",
  watermark: "batch_expression",
  batchFilter: "read_logic",
  lookback: "lookback",
  tieBreaker: "tie_breaker",
  onMissing: "on_missing",
  validTo: "valid_to",
  deletedWhen: "deleted_when",
  historyOf: "history_of",
  priority: "priority",
} as const satisfies Partial<Record<keyof MappedTable, string>>;

/** Those whose changes have a sentence of their own. */
const TOLD_APART: readonly string[] = [
  SETTINGS.key,
  SETTINGS.validTo,
  SETTINGS.deletedWhen,
  SETTINGS.historyOf,
  SETTINGS.priority,
];

export interface SettingChange {
  readonly setting: string;
  readonly before?: string;
  readonly after?: string;
}

export function matchTables(from: ModelEntity | undefined, to: ModelEntity | undefined) {
  return matchBy(keyedTables(from), keyedTables(to), ({ dataKey }) => dataKey);
}

/** Every table that has a `data_key`, whether it is mapped or was once. */
export function knownTables(blueprint: Blueprint | undefined): FormerTable[] {
  const former = blueprint?.layout.entities.flatMap(({ formerTables }) => formerTables) ?? [];
  return [...modelOf(blueprint).entities.flatMap(keyedTables), ...former];
}

/** Its mapped tables, and then its former ones. */
export function tablesOf(entity: ModelEntity): FormerTable[] {
  return [...keyedTables(entity), ...entity.formerTables];
}

export function newMends(from: EntityLayout, to: EntityLayout): readonly Mend[] {
  return matchBy(from.mends ?? [], to.mends ?? [], ({ id }) => id).added;
}

/** The tables that continue the history of one with another name or profile. No definition shows that, once it is done. */
export function continuedTables(before: Blueprint | undefined, after: Blueprint | undefined): string[] {
  const where = ({ name, connection }: FormerTable) => `${name.join(".")} on ${connection}`;
  const mapped = modelOf(after).entities.flatMap(keyedTables);
  return matchBy(knownTables(before), mapped, ({ dataKey }) => dataKey)
    .kept.filter((table) => where(table.before) !== where(table.after))
    .map((table) => `${where(table.before)} as ${where(table.after)}`)
    .sort();
}

export function diffTables(from: ModelEntity, to: ModelEntity): Change[] {
  const { gone, kept, added } = matchTables(from, to);
  const remap = (summary: string, table?: KeyedTable, what?: readonly string[]): Change => {
    const place =
      table && !gone.includes(table) ? { kind: "table" as const, entity: to.id, table: table.index } : undefined;
    const named = table && !added.includes(table) ? tableName(table) : "TABLE";
    const stays = `What was loaded before stays. To mend it too, give the attribute a \`repair_using\`, or generate the migration with \`--restate ${to.id}:${named}\``;
    return { ...change("remap", to.id, summary, { place }), ...(!isMended(from, to, table, what) && { stays }) };
  };
  const returning = new Set(from.formerTables.map(({ dataKey }) => dataKey));
  const arrival = (table: KeyedTable): Change => {
    const name = tableName(table);
    if (table.historyOf)
      return remap(
        `Read ${name} for ${to.id}, as the earlier history of ${tableName({ name: table.historyOf })}`,
        table,
      );
    if (returning.has(table.dataKey)) return remap(`Read ${to.id} from ${name} again, continuing its history`, table);
    const replaced = gone.filter(({ historyOf }) => !historyOf);
    return {
      ...remap(`Read ${to.id} from ${name}, which starts a history of its own`, table),
      hint: hintFor(table, replaced),
    };
  };
  const departure = (table: KeyedTable): Change => {
    const name = tableName(table);
    if (isMended(from, to, table)) return remap(`Stop reading ${to.id} from ${name}`, table);
    if (!table.historyOf) return remap(`Stop reading ${to.id} from ${name}. What it has delivered stays`, table);
    return change(
      "describe",
      to.id,
      `Stop reading ${to.id}'s earlier history from ${name}. What has been loaded stays as it is`,
    );
  };
  const changes = [
    ...added.map(arrival),
    ...gone.map(departure),
    ...kept.flatMap((table) =>
      changesOfMeaning(from, to, table).map(({ field, summary }) => ({
        ...remap(summary, table.after),
        place: { kind: "table", entity: to.id, table: table.after.index, field } as const,
      })),
    ),
    ...kept.flatMap((table) => {
      const settings = changedSettings(table).map(({ setting }) => setting);
      const what = [...settings.filter((setting) => !TOLD_APART.includes(setting)), ...remapped(from, to, table)];
      if (settings.includes(SETTINGS.name)) {
        const summary = `Read ${tableName(table.after)} for ${to.id}, continuing the history of ${tableName(table.before)}`;
        const others = what.filter((setting) => setting !== SETTINGS.name);
        return [remap(others.length > 0 ? `${summary}: ${others.join(", ")}` : summary, table.after)];
      }
      if (what.length > 0)
        return [remap(`Read ${tableName(table.after)} anew for ${to.id}: ${what.join(", ")}`, table.after, what)];
      if (table.before.group === table.after.group) return [];
      return [change("describe", to.id, `Move ${to.id}'s table ${tableName(table.after)} to another mapping group`)];
    }),
    ...kept
      .filter(({ before, after }) => canonicalJson(before.freshness) !== canonicalJson(after.freshness))
      .map(({ after }) =>
        change("describe", to.id, `Change how fresh ${tableName(after)} must be for ${to.id}`, {
          place: { kind: "table", entity: to.id, table: after.index, field: "freshness" },
        }),
      ),
  ];
  if (kept.some(({ before }, index) => before.index < (kept[index - 1]?.before.index ?? 0))) {
    changes.push(remap(`Change the order of ${to.id}'s tables, which settles ties`));
  }
  return [...changes, ...diffKeys(tablesOf(from), to)];
}

/** Whether the table is restated, or all that changes in it is repaired. */
function isMended(from: ModelEntity, to: ModelEntity, table?: KeyedTable, what?: readonly string[]): boolean {
  const mends = newMends(from, to).filter(({ dataKey }) => dataKey === table?.dataKey);
  const repaired = to.shown.filter(({ key }) => mends.some((mend) => mend.kind === "repair" && mend.column === key));
  const isRepaired = (id: string) => repaired.some((column) => column.id === id);
  return mends.some(({ kind }) => kind === "restate") || Boolean(what?.every(isRepaired));
}

/** For a new table that takes the place of another. */
function hintFor(table: MappedTable, gone: readonly MappedTable[]): string | undefined {
  const likeliest = gone.find(({ name }) => name.at(-1) === table.name.at(-1)) ?? gone[0];
  if (!likeliest) return undefined;
  const moved = isSameName(likeliest.name, table.name) ? "in another database" : "under another name";
  const asInSql = likeliest.name.map((part) => (/^[a-z_][a-z0-9_]*$/.test(part) ? part : identifier(part))).join(".");
  const line = `renamed_from: ${asInSql.startsWith('"') ? `'${asInSql.replaceAll("'", "''")}'` : asInSql}`;
  return `If it is the same table ${moved}, whose rows may correct or close what was loaded, give it the line \`${line}\``;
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
  if (field === "files") return table.files && shownFiles(table.files);
  if (field === "clock") return table.clock === "load" ? "the load time" : table.clock.expression;
  if (field === "historyOf") return table.historyOf && tableName({ name: table.historyOf });
  return table[field as Exclude<keyof typeof SETTINGS, "name" | "files" | "key" | "clock" | "historyOf">]?.toString();
}

function shownFiles({ glob, pick, columns, dateOrder, decimal }: FileSet): string {
  const types = columns.map(({ column, type }) => `${column}: ${type}`).join(", ");
  const fields = Object.entries({ pick, columns: types && `{${types}}`, date_order: dateOrder, decimal });
  return [glob, ...fields.flatMap(([name, value]) => (value ? `${name}: ${value}` : []))].join(", ");
}

/** The attributes and relationships that were there before, and that this table feeds differently now. */
function remapped(from: ModelEntity, to: ModelEntity, table: Pair<MappedTable>): string[] {
  const text = (origins: readonly Origin[]) =>
    JSON.stringify(
      origins.map(({ expression, settings }) => [expression, settings.filter((setting) => !isPriority(setting))]),
    );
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
