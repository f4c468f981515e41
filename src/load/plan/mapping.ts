// An entity's mapped tables in the warehouse's terms, as far as that takes no knowledge of earlier loads.

import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../diagnostics/collections.ts";
import type { Entity, MappedAttribute, MappedLink, MappedTable } from "../../language/definition.ts";
import type { Place, TableField } from "../../language/project.ts";
import type { Sql } from "../../sql/fragment.ts";
import type { Expression } from "../../sql/quote.ts";
import {
  type Blueprint,
  type ColumnLayout,
  type EntityLayout,
  liveById,
  type RelationshipLayout,
} from "../../warehouse/layout.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { type LinkPolicy, linkPolicyOf, type Policy, policyOf } from "./policy.ts";
import type { TableState } from "./state.ts";

export interface MappedValue {
  readonly column: ColumnLayout;
  readonly expression: Expression;
}

export interface LinkMapping extends MappedLink, LinkPolicy {
  readonly layout: RelationshipLayout;
}

/** The part of a mapped table that has one clock, filter and strategy. Its rows are stored as wide observations. */
export interface FeedMapping {
  /** 0 is the table's own feed, which exists even without attributes: it says which keys the table has. */
  readonly position: number;
  readonly policy: Policy;
  readonly where?: Expression;
  readonly values: readonly MappedValue[];
  /** The slots of its attributes, unmapped group members included, and those of its sets of targets. */
  readonly valueSlots: readonly string[];
  readonly setSlots: readonly string[];
  /** The slot of its rows' ends, for the own feed of a table whose ends could close a key. */
  readonly endSlots: readonly string[];
  readonly slots: readonly string[];
  /** The keys of those columns and relationships. */
  readonly covers: readonly number[];
}

export interface TableMapping {
  readonly entity: string;
  readonly index: number;
  /** The table as the project defines it. */
  readonly defined: MappedTable;
  readonly dataKey: number;
  /** The name, for people. */
  readonly label: string;
  /** Set when the table is in another database. */
  readonly profile?: string;
  /** Set once the table's files have been read. */
  readonly staged?: Staged;
  /** The `data_key` of the table that it is the past of. */
  readonly pastOf?: number;
  /** By the key of each column and relationship that it feeds. */
  readonly priorities: ReadonlyMap<number, number>;
  readonly feeds: readonly [own: FeedMapping, ...FeedMapping[]];
  readonly links: readonly LinkMapping[];
}

/** The rows of a table's files, in the warehouse's database. */
export interface Staged {
  readonly rows: Sql;
  readonly columns: readonly string[];
  /** Whether no file has shown yet which columns there are. */
  readonly isBlank: boolean;
  /** Whether files that earlier loads have read are left out. */
  readonly isPartial: boolean;
  readonly learned: TableState;
}

export function mapTables({ layout: all }: Blueprint, entity: Entity, selectedProfile: string): TableMapping[] {
  const layout = liveById(all.entities, entity.id);
  return entity.tables.map((defined, index) => {
    const presentIndex = entity.tables.findIndex(
      ({ group, name, historyOf }) =>
        group === defined.group && !historyOf && isDeepStrictEqual(name, defined.historyOf),
    );
    const links = defined.links.map((link) => ({
      ...link,
      layout: liveById(all.relationships, link.relationship),
      ...linkPolicyOf(defined, link, entity.tables[presentIndex]),
    }));
    const isTarget = defined.connection === selectedProfile || all.targetProfiles.includes(defined.connection);
    return {
      entity: entity.id,
      index,
      defined,
      dataKey: layout.dataKeys[index] as number,
      label: defined.name.join("."),
      profile: isTarget || defined.files ? undefined : defined.connection,
      pastOf: layout.dataKeys[presentIndex],
      priorities: prioritiesOf(defined, layout, links),
      feeds: feedsOf(defined, layout, links),
      links,
    };
  });
}

export function placeOf({ entity, index }: TableMapping, field?: TableField): Place {
  return { kind: "table", entity, table: index, field };
}

export function hasAliases(entity: Entity | undefined): boolean {
  return entity?.tables.some(({ key }) => key.kind === "identifiers") ?? false;
}

function prioritiesOf(
  table: MappedTable,
  { columns }: EntityLayout,
  links: readonly LinkMapping[],
): Map<number, number> {
  const ofColumns = table.attributes.flatMap(({ values, priority }) => {
    const { typeKey } = liveById(columns, values[0]?.column ?? "");
    return columns.filter((column) => column.typeKey === typeKey).map(({ key }) => [key, priority] as const);
  });
  const ofLinks = links.map(({ layout, priority }) => [layout.typeKey, priority] as const);
  return new Map([...ofColumns, ...ofLinks].map(([key, priority]) => [key, priority ?? table.priority ?? 0]));
}

function feedsOf(table: MappedTable, layout: EntityLayout, links: readonly LinkMapping[]): TableMapping["feeds"] {
  const overrides = ({ clock, where, strategy }: Partial<MappedAttribute>) => JSON.stringify([clock, where, strategy]);
  const groups = groupBy(table.attributes, overrides);
  const own = groups.get(overrides({})) ?? [];
  const feedOf = (attributes: readonly MappedAttribute[], position: number): FeedMapping => {
    const values = attributes
      .flatMap((attribute) => attribute.values)
      .map(({ column, expression }) => ({ column: liveById(layout.columns, column), expression }));
    const contexts = new Set(values.map(({ column }) => column.typeKey));
    const columns = layout.columns.filter((column) => !column.removed && contexts.has(column.typeKey));
    const sets = links.filter((link) => position === 0 && link.mode === "set").map((link) => link.layout);
    const endSlots = position === 0 && layout.keepsEnds && !table.isLinkTable ? [END_SLOT] : [];
    return {
      position,
      policy: policyOf(table, attributes[0]),
      where: attributes[0]?.where,
      values,
      valueSlots: columns.map(({ slot }) => slot),
      setSlots: sets.map(({ slot }) => slot),
      endSlots,
      slots: [...[...columns, ...sets].map(({ slot }) => slot), ...endSlots],
      covers: [...columns.map(({ key }) => key), ...sets.map(({ typeKey }) => typeKey)].sort((a, b) => a - b),
    };
  };
  const others = [...groups.values()].filter((attributes) => attributes !== own);
  return [feedOf(own, 0), ...others.map((attributes, index) => feedOf(attributes, index + 1))];
}
