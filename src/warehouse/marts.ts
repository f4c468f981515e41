import type { Definition, Mart } from "../language/definition.ts";
import { martsInOrder } from "../language/marts.ts";
import { martNames } from "../language/names.ts";
import type { WarehouseObject } from "./object.ts";
import type { Schemas } from "./relations.ts";

export interface MartObjects {
  readonly mart: Mart;
  /** What its SQL defines: the mart itself, or the view in the stage schema from which its table is filled. */
  readonly view: WarehouseObject;
  readonly table?: WarehouseObject;
  /** The one of those that people read. */
  readonly relation: WarehouseObject;
}

/** In an order in which they can be created. */
export function martObjects(definition: Pick<Definition, "marts">, schemas: Schemas): MartObjects[] {
  return martsInOrder(definition).map((mart) => {
    const names = martNames(mart.id);
    const kind = mart.materialized ? "TABLE" : "VIEW";
    const relation = {
      kind,
      identity: `mart ${mart.id}`,
      schema: schemas.target,
      name: names.relation,
      columns: [],
    } as const;
    if (!mart.materialized) return { mart, view: relation, relation };
    const view = {
      ...relation,
      kind: "VIEW",
      identity: `query ${mart.id}`,
      schema: schemas.stage,
      name: names.query,
    } as const;
    return { mart, view, table: relation, relation };
  });
}
