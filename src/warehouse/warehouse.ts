import { linkHistoryNames } from "../language/names.ts";
import type { Sql } from "../sql/fragment.ts";
import { asOfObjects, utcFunctions } from "./as-of.ts";
import { currentView, descView, historyView, withRelView } from "./entity-views.ts";
import { focalFunctions, focalRows } from "./focal.ts";
import { type Blueprint, hasFormat3Objects, type Layout } from "./layout.ts";
import { linkFunctions, linkHistoryView, withRelFunctions } from "./link-history.ts";
import { linkViews } from "./link-views.ts";
import { type MartObjects, martObjects } from "./marts.ts";
import { modelOf } from "./model.ts";
import type { DerivedObject } from "./object.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "./relations.ts";
import { type TableSet, tableSets } from "./tables.ts";

/** Everything that a blueprint puts in a database. */
export interface Warehouse {
  readonly layout: Layout;
  readonly tableSets: readonly TableSet[];
  /** In an order in which they can be created. No view reads another, so each can be replaced alone. */
  readonly derived: readonly DerivedObject[];
  readonly marts: readonly MartObjects[];
  readonly focalRows: ReadonlyMap<number, Sql>;
}

export const EMPTY_LAYOUT: Layout = { entities: [], relationships: [], targetProfiles: [], lastKey: 0 };

export function warehouseOf(blueprint: Blueprint | undefined, schemas: Schemas): Warehouse {
  const layout = blueprint?.layout ?? EMPTY_LAYOUT;
  const model = modelOf(blueprint);
  const ofEntities = model.entities.flatMap((entity) => {
    const view = currentView(entity, schemas);
    return [
      view,
      historyView(entity, schemas),
      withRelView(entity, schemas),
      descView(entity, schemas),
      ...asOfObjects(entity, view, schemas),
      ...linkViews(entity, schemas),
    ];
  });
  const historyNames = blueprint && linkHistoryNames(blueprint.definition);
  const ofLinks = model.entities
    .filter(hasFormat3Objects)
    .flatMap((entity) => [
      ...entity.outgoing.flatMap((link) => [
        linkHistoryView(link, historyNames?.get(link.id) as string, schemas),
        ...linkFunctions(link, schemas),
      ]),
      ...withRelFunctions(entity, schemas),
    ]);
  return {
    layout,
    tableSets: tableSets(layout, schemas),
    derived: blueprint ? [...utcFunctions(schemas), ...focalFunctions(schemas), ...ofEntities, ...ofLinks] : [],
    marts: martObjects(blueprint?.definition ?? {}, schemas),
    focalRows: focalRows(model),
  };
}

/** The columns of the views and as-of functions, by name. */
export function columnsByObject(blueprint: Blueprint): Map<string, readonly string[]> {
  const objects = warehouseOf(blueprint, DEFAULT_SCHEMAS).derived.filter(({ columns }) => columns.length > 0);
  return new Map(objects.map(({ name, columns }) => [name, columns.map((one) => one.name)]));
}
