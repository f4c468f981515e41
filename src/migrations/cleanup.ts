// What --purge and --rebuild do to a layout.
import { Refusal } from "../diagnostics/refusal.ts";
import type { Blueprint, Layout } from "../warehouse/layout.ts";
import { relationshipName } from "./next-blueprint.ts";
import { withoutEmptyContexts } from "./next-columns.ts";

/** Takes a removed attribute, group or relationship, given as `ENTITY.id`, out of the layout. */
export function purged(layout: Layout, subject: string): Layout | undefined {
  const [entityId, id] = subject.split(".");
  const entity = layout.entities.find((entity) => entity.id === entityId);
  if (!entity) return undefined;
  const groups = entity.contexts
    .filter((context) => context.removed && context.id === id)
    .map(({ typeKey }) => typeKey);
  const columns = entity.columns.filter(
    (column) => !(column.removed && (column.id === id || groups.includes(column.typeKey))),
  );
  const relationships = layout.relationships.filter(
    (link) => !(link.removed && link.source === entityId && [link.id, relationshipName(link)].includes(id ?? "")),
  );
  if (columns.length === entity.columns.length) {
    return relationships.length === layout.relationships.length ? undefined : { ...layout, relationships };
  }
  const smaller = { ...entity, ...withoutEmptyContexts({ ...entity, columns }), purged: true as const };
  return { ...layout, relationships, entities: layout.entities.map((other) => (other === entity ? smaller : other)) };
}

export function canRebuild(before: Blueprint | undefined, after: Layout, id: string): boolean {
  const entity = after.entities.find((entity) => entity.id === id);
  return Boolean(before?.layout.entities.some(({ key }) => key === entity?.key));
}

export function cleanedUp(
  before: Blueprint | undefined,
  after: Blueprint,
  purge: readonly string[],
  rebuild: readonly string[],
): Blueprint {
  let { layout } = after;
  for (const subject of purge) {
    const smaller = purged(layout, subject);
    if (!smaller) {
      throw new Refusal(`--purge ${subject} names no removed attribute or relationship`, {
        help: "Give it as ENTITY.id, and take it out of the model first.",
      });
    }
    layout = smaller;
  }
  for (const id of rebuild.filter((id) => !canRebuild(before, layout, id))) {
    throw new Refusal(`--rebuild ${id} names no entity that an earlier migration created`, {
      help: `Give its id as the model spells it: ${before?.definition.entities.map(({ id }) => id).join(", ") ?? "there are none yet"}.`,
    });
  }
  const entities = layout.entities.map((entity) =>
    rebuild.includes(entity.id) ? { ...entity, purged: undefined } : entity,
  );
  return { ...after, layout: { ...layout, entities } };
}
