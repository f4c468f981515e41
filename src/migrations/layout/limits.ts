// What the model alone cannot show, because removed things keep their columns and tables.

import { groupBy } from "../../diagnostics/collections.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { MAX_COLUMNS } from "../../language/definition.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { reference } from "../../warehouse/object.ts";
import { DEFAULT_SCHEMAS } from "../../warehouse/relations.ts";
import { warehouseOf } from "../../warehouse/warehouse.ts";

const MAX_VIEW_COLUMNS = 1600;

export function checkLimits(blueprint: Blueprint): void {
  for (const { id, columns, withRel } of blueprint.layout.entities) {
    if (columns.length > MAX_COLUMNS) {
      const removed = columns.filter((column) => column.removed).map((column) => `${id}.${column.id}`);
      throw new Refusal(
        `${id} would have ${columns.length} columns with its removed ones, and at most ${MAX_COLUMNS} fit`,
        {
          help: `Delete the rows of removed attributes with --purge: ${removed.join(", ")}.`,
        },
      );
    }
    if (withRel.length >= MAX_VIEW_COLUMNS) {
      throw new Refusal(
        `${id} and the targets of its relationships have more than the ${MAX_VIEW_COLUMNS} columns that fit in a view`,
        {
          help: "Turn some of its relationships around, so that the other entity is their source.",
        },
      );
    }
  }

  const { entities, relationships } = blueprint.layout;
  if (![...entities, ...relationships].some(({ removed }) => removed)) return;
  const { tableSets, derived } = warehouseOf(blueprint, DEFAULT_SCHEMAS);
  const objects = [...tableSets.flatMap(({ tables }) => tables), ...derived];
  for (const [first, second] of groupBy(objects, (object) => String(reference(object))).values()) {
    if (!second) continue;
    throw new Refusal(`The name ${first.name} is still taken by the rows of a removed entity or relationship`, {
      help: "Choose another id, or continue the removed one: give it its old id, or that id as renamed_from.",
    });
  }
}
