import { groupBy, indexBy } from "../../diagnostics/collections.ts";
import type { Definition, MappedTable } from "../../language/definition.ts";
import {
  type Blueprint,
  type EntityLayout,
  hasFormat3Objects,
  type Layout,
  live,
  type RelationshipLayout,
} from "../../warehouse/layout.ts";
import { lookup, modelOf } from "../../warehouse/model.ts";
import { relationshipsToMany } from "../../warehouse/only-targets.ts";
import { nextSlot } from "../../warehouse/slots.ts";
import { nextDataKeys } from "./data-keys.ts";
import { nextColumns } from "./next-columns.ts";
import { blueprintOf, partsOf } from "./parts.ts";
import { nextRowDeletedAt } from "./row-deleted.ts";
import { predecessors, succeed } from "./succession.ts";
import { nextWithRel } from "./with-rel-names.ts";

/**
 * Gives a definition its layout, keeping every number and name of the previous one. The result is in the form that the
 * lock and the warehouse give back: named things are sorted by id, and the fields for one migration are gone.
 */
export function nextBlueprint(previous: Blueprint | undefined, definition: Definition): Blueprint {
  let lastKey = previous?.layout.lastKey ?? 0;
  const issue = () => ++lastKey;
  const targetProfiles = [...new Set([...(previous?.layout.targetProfiles ?? []), definition.connection])];
  const entities = nextEntities(previous, definition, targetProfiles, issue);
  const relationships = nextRelationships(previous?.layout, entities, definition, issue);
  const layout = { entities, relationships, targetProfiles, lastKey };

  const before = indexBy(modelOf(previous).entities, ({ key }) => key);
  const after = indexBy(modelOf({ definition, layout }).entities, ({ key }) => key);
  const named = entities.map((entity) => {
    const shown = after.get(entity.key);
    return { ...entity, withRel: shown ? nextWithRel(before.get(entity.key), shown) : [] };
  });
  return blueprintOf(partsOf({ definition, layout: { ...layout, entities: named } })) as Blueprint;
}

function nextEntities(
  previous: Blueprint | undefined,
  definition: Definition,
  targetProfiles: readonly string[],
  issue: () => number,
): EntityLayout[] {
  const olds = previous?.layout.entities ?? [];
  const defined = indexBy(previous?.definition.entities ?? [], ({ id }) => id);
  const tablesOf = (old: EntityLayout | undefined) => (old && defined.get(old.id)?.tables) ?? [];
  const found = predecessors(olds, definition.entities);
  const entities = succeed(olds, definition.entities, found, (entity, old): EntityLayout => {
    const key = old?.key ?? issue();
    const stored = nextColumns(old, entity, issue);
    return {
      id: entity.id,
      key,
      ...stored,
      ...nextDataKeys(old, { before: tablesOf(old), after: entity.tables }, targetProfiles, issue),
      withRel: [],
      purged: old?.purged,
      mends: old?.mends,
      keepsEnds: old?.keepsEnds ?? (entity.tables.some(statesEnds) || undefined),
      rowDeletedAt: nextRowDeletedAt(old, stored.columns),
    };
  });
  return entities.map((entity) =>
    entity.removed
      ? { ...entity, ...nextDataKeys(entity, { before: tablesOf(entity), after: [] }, targetProfiles, issue) }
      : entity,
  );
}

function statesEnds({ validTo, deletedWhen, historyOf }: MappedTable): boolean {
  return Boolean(validTo ?? deletedWhen ?? historyOf);
}

/** A relationship is its name between two entities, whatever those are called. */
function nextRelationships(
  previous: Layout | undefined,
  entities: readonly EntityLayout[],
  definition: Definition,
  issue: () => number,
): RelationshipLayout[] {
  const oldEntity = lookup(previous?.entities ?? [], ({ id }) => id);
  const entity = lookup(entities, ({ key }) => key);
  const followed = (id: string) => entity(oldEntity(id).key).id;
  const olds = (previous?.relationships ?? []).map((old) => {
    const [source, target] = [followed(old.source), followed(old.target)];
    return { ...old, source, target, id: [source, relationshipName(old), target].join(" ") };
  });
  const news = definition.relationships.map(({ source, name, target, renamedFrom }) => ({
    source,
    target,
    id: [source, name, target].join(" "),
    renamedFrom: renamedFrom && [source, renamedFrom, target].join(" "),
  }));

  const slots = new Map(
    [...groupBy(olds, ({ source }) => source)].map(([id, links]) => [id, links.map(({ slot }) => slot)]),
  );
  const [liveEntity, toMany] = [lookup(live(entities), ({ id }) => id), relationshipsToMany(definition)];
  const relationships = succeed(olds, news, predecessors(olds, news), ({ id, source, target }, old) => {
    const taken = slots.get(source) ?? [];
    const slot = old?.slot ?? nextSlot("targets", taken);
    slots.set(source, [...taken, slot]);
    const mayKeep = old ? old.keepsOnlyTarget : hasFormat3Objects(liveEntity(source));
    const keepsOnlyTarget = (mayKeep && !toMany.has(id.replaceAll(" ", "_"))) || undefined;
    return { id, typeKey: old?.typeKey ?? issue(), source, target, slot, keepsOnlyTarget };
  });
  return relationships.map((link) => ({ ...link, id: link.id.replaceAll(" ", "_") }));
}

export function relationshipName({ id, source, target }: RelationshipLayout): string {
  return id.slice(source.length + 1, -target.length - 1);
}
