import { groupBy } from "../diagnostics/collections.ts";
import type { Clock, Entity, MappedAttribute, MappedLink, MappedTable, Strategy } from "../language/definition.ts";
import type { Place, TableField } from "../language/project.ts";
import type { Expression } from "../sql/quote.ts";
import {
  type Blueprint,
  type ColumnLayout,
  type EntityLayout,
  liveById,
  type RelationshipLayout,
} from "../warehouse/layout.ts";

export interface MappedValue {
  readonly column: ColumnLayout;
  readonly expression: Expression;
}

export interface PlannedLink extends MappedLink {
  readonly layout: RelationshipLayout;
  /**
   * "set": the row's targets are one more value of its observation. Otherwise links are kept pair by pair: a
   * "snapshot" starts and ends them, and "add" only starts them.
   */
  readonly mode: "set" | "snapshot" | "add";
}

/** The part of a mapped table that has one clock, filter and strategy. Its rows are stored as wide observations. */
export interface Feed {
  /** 0 is the table's own feed, which exists even without attributes: it says which keys the table has. */
  readonly position: number;
  readonly strategy: Strategy;
  readonly clock: Clock;
  readonly where?: Expression;
  readonly values: readonly MappedValue[];
  /** The slots of its attributes, unmapped group members included, and those of its sets of targets. */
  readonly valueSlots: readonly string[];
  readonly setSlots: readonly string[];
  readonly slots: readonly string[];
  /** The keys of those columns and relationships. */
  readonly covers: readonly number[];
}

export interface TablePlan {
  readonly entity: string;
  readonly index: number;
  readonly table: MappedTable;
  readonly dataKey: number;
  /** The name, for people. */
  readonly label: string;
  /** Set when the table is in another database. */
  readonly profile?: string;
  readonly feeds: readonly [own: Feed, ...Feed[]];
  readonly links: readonly PlannedLink[];
}

export function planTables(
  { layout: all }: Blueprint,
  entity: Entity,
  layout: EntityLayout,
  selectedProfile: string,
): TablePlan[] {
  return entity.tables.map((table, index) => {
    const links = table.links.map((link) => ({
      ...link,
      layout: liveById(all.relationships, link.relationship),
      mode: linkMode(table, link),
    }));
    const isTarget = table.connection === selectedProfile || all.targetProfiles.includes(table.connection);
    return {
      entity: entity.id,
      index,
      table,
      dataKey: layout.dataKeys[index] as number,
      label: table.name.join("."),
      profile: isTarget ? undefined : table.connection,
      feeds: feedsOf(table, layout, links),
      links,
    };
  });
}

export function placeOf({ entity, index }: TablePlan, field?: TableField): Place {
  return { kind: "table", entity, table: index, field };
}

export function isWatermarked(strategy: Strategy): boolean {
  return strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL";
}

function linkMode(table: MappedTable, link: MappedLink): PlannedLink["mode"] {
  if (table.strategy === "FULL") return table.isLinkTable || link.many ? "snapshot" : "set";
  return link.many ? "add" : "set";
}

function feedsOf(table: MappedTable, layout: EntityLayout, links: readonly PlannedLink[]): TablePlan["feeds"] {
  const overrides = ({ clock, where, strategy }: Partial<MappedAttribute>) => JSON.stringify([clock, where, strategy]);
  const groups = groupBy(table.attributes, overrides);
  const own = groups.get(overrides({})) ?? [];
  const feedOf = (attributes: readonly MappedAttribute[], position: number): Feed => {
    const { clock = table.clock, strategy = table.strategy, where } = attributes[0] ?? {};
    const values = attributes
      .flatMap((attribute) => attribute.values)
      .map(({ column, expression }) => ({ column: liveById(layout.columns, column), expression }));
    const contexts = new Set(values.map(({ column }) => column.typeKey));
    const columns = layout.columns.filter((column) => !column.removed && contexts.has(column.typeKey));
    const sets = links.filter((link) => position === 0 && link.mode === "set").map((link) => link.layout);
    return {
      position,
      strategy,
      clock,
      where,
      values,
      valueSlots: columns.map(({ slot }) => slot),
      setSlots: sets.map(({ slot }) => slot),
      slots: [...columns, ...sets].map(({ slot }) => slot),
      covers: [...columns.map(({ key }) => key), ...sets.map(({ typeKey }) => typeKey)].sort((a, b) => a - b),
    };
  };
  const others = [...groups.values()].filter((attributes) => attributes !== own);
  return [feedOf(own, 0), ...others.map((attributes, index) => feedOf(attributes, index + 1))];
}
