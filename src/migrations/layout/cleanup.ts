// What --purge and --rebuild do to a layout.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Blueprint, Layout } from "../../warehouse/layout.ts";
import type { Intent } from "../intent.ts";
import { relationshipName } from "./next-blueprint.ts";
import { withoutEmptyContexts } from "./next-columns.ts";

export type Cleanup = Pick<Intent, "rebuild" | "purge">;

/** Does what is asked, and what the replaced migrations did where that still makes sense. */
export function cleanedUp(
  before: Blueprint | undefined,
  next: Blueprint,
  asked: Cleanup,
  replaced: readonly { readonly intent: Intent }[],
) {
  const wanted = (option: keyof Cleanup) =>
    [...new Set([asked, ...replaced.map(({ intent }) => intent)].flatMap((one) => one[option] ?? []))].sort();
  const purge = wanted("purge").filter((subject) => purged(next.layout, subject));
  const rebuild = wanted("rebuild").filter((id) => canRebuild(before, next.layout, id));

  const notRemoved = asked.purge?.find((subject) => !purge.includes(subject));
  if (notRemoved !== undefined) {
    throw new Refusal(`--purge ${notRemoved} names no removed attribute or relationship`, {
      help: "Give it as ENTITY.id, and take it out of the model first.",
    });
  }
  const unknown = asked.rebuild?.find((id) => !rebuild.includes(id));
  if (unknown !== undefined) {
    const known = before?.definition.entities.map(({ id }) => id).join(", ");
    throw new Refusal(`--rebuild ${unknown} names no entity that an earlier migration created`, {
      help: known && `Give one of these: ${known}.`,
    });
  }

  const layout = purge.reduce((layout, subject) => purged(layout, subject) ?? layout, next.layout);
  const entities = layout.entities.map((entity) =>
    rebuild.includes(entity.id) ? { ...entity, purged: undefined } : entity,
  );
  return { after: { ...next, layout: { ...layout, entities } }, rebuild, purge };
}

/** Takes a removed attribute, group or relationship, given as `ENTITY.id`, out of the layout. */
function purged(layout: Layout, subject: string): Layout | undefined {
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

function canRebuild(before: Blueprint | undefined, after: Layout, id: string): boolean {
  const entity = after.entities.find((entity) => entity.id === id);
  return Boolean(before?.layout.entities.some(({ key }) => key === entity?.key));
}
