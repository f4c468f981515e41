import entityTemplate from "../../migrations-templates/entity-tables.sql";
import linkRecordTemplate from "../../migrations-templates/link-record-table.sql";
import linkTemplate from "../../migrations-templates/link-tables.sql";
import { groupBy } from "../diagnostics/collections.ts";
import { entityNames, linkRecordNames } from "../language/names.ts";
import { fillTemplate, join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { type EntityLayout, endSlotsOf, type Layout, type RelationshipLayout } from "./layout.ts";
import { lookup } from "./model.ts";
import { type WarehouseObject, wrapped } from "./object.ts";
import { entityTables, linkRecordTable, type Schemas } from "./relations.ts";
import { descValueDefinitions, END_SLOT, slotDefinition } from "./slots.ts";

/** Tables that one template creates. Removed entities and relationships keep theirs. */
export interface TableSet {
  readonly identity: string;
  /** The entity whose loads fill them. */
  readonly owner: EntityLayout;
  readonly tables: readonly WarehouseObject[];
  readonly create: Sql;
}

export function tableSets(layout: Layout, schemas: Schemas): TableSet[] {
  const outgoing = groupBy(layout.relationships, ({ source }) => source);
  const entity = lookup(layout.entities, ({ id }) => id);
  return layout.entities.flatMap((owner) => {
    const relationships = outgoing.get(owner.id) ?? [];
    const targets = new Set(relationships.map(({ target }) => entity(target)));
    return [
      entitySet(owner, relationships, schemas),
      ...(targets.size > 0 ? [linkSet(owner, schemas)] : []),
      ...[...targets].map((target) => linkRecordSet(owner, target, schemas)),
    ];
  });
}

function entitySet(owner: EntityLayout, relationships: readonly RelationshipLayout[], schemas: Schemas): TableSet {
  const names = entityNames(owner.id);
  const slots = (items: readonly { slot: string }[], more: readonly string[] = []) =>
    wrapped([...items.map(({ slot }) => slot), ...more].map(slotDefinition));
  return {
    identity: `entity ${owner.key}`,
    owner,
    tables: [
      table(`desc ${owner.key}`, schemas.target, names.desc, { key: names.keyColumn }),
      table(`focal ${owner.key}`, schemas.target, names.focal, { key: names.keyColumn }),
      table(`idfr ${owner.key}`, schemas.target, names.idfr, { key: names.keyColumn, identifier: names.idfr }),
      ...stageTables(owner, schemas, ["newest", "earlier", "current", "past"]),
    ],
    create: fillTemplate(entityTemplate, {
      ...entityTables(schemas, owner.id),
      descValues: descValueDefinitions(),
      valueSlots: slots(owner.columns),
      observedSlots: slots([...owner.columns, ...relationships], endSlotsOf(owner)),
    }),
  };
}

function linkSet(owner: EntityLayout, schemas: Schemas): TableSet {
  return {
    identity: `links ${owner.key}`,
    owner,
    tables: stageTables(owner, schemas, ["links", "linkPeriods"]),
    create: fillTemplate(linkTemplate, {
      ...entityTables(schemas, owner.id),
      periodColumns: join([
        sql`target varchar`,
        ...(owner.keepsEnds ? endColumns("linkPeriods").map(({ definition }) => definition) : []),
      ]),
    }),
  };
}

function linkRecordSet(owner: EntityLayout, target: EntityLayout, schemas: Schemas): TableSet {
  const identity = `pair ${owner.key} ${target.key}`;
  const names = linkRecordNames(owner.id, target.id);
  return {
    identity,
    owner,
    tables: [table(identity, schemas.target, names.table, { key: names.sourceColumn, target: names.targetColumn })],
    create: fillTemplate(linkRecordTemplate, linkRecordTable(schemas, owner.id, target.id)),
  };
}

function stageTables(owner: EntityLayout, schemas: Schemas, roles: readonly (keyof ReturnType<typeof entityNames>)[]) {
  const names = entityNames(owner.id);
  return roles.map((role) => table(`${role} ${owner.key}`, schemas.stage, names[role], { key: "key" }));
}

function table(identity: string, schema: string, name: string, named: Record<string, string>): WarehouseObject {
  const columns = Object.entries(named).map(([identity, name]) => ({ identity, name }));
  return { kind: "TABLE", identity, schema, name, columns };
}

/** What a table of observations or of links' periods gains with ends. Only the first kind has a rank already. */
export function endColumns(role: string): { readonly name: Sql; readonly definition: Sql }[] {
  const end = { name: identifier(END_SLOT), definition: slotDefinition(END_SLOT) };
  return role === "linkPeriods" ? [end, { name: sql`rank`, definition: sql`rank numeric` }] : [end];
}
