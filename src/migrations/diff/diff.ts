import type { Blueprint } from "../../warehouse/layout.ts";
import { type ModelEntity, type ModelRelationship, modelOf } from "../../warehouse/model.ts";
import { EMPTY_LAYOUT } from "../../warehouse/warehouse.ts";
import { canonicalJson } from "../layout/parts.ts";
import { type Change, change } from "./change.ts";
import { diffColumns, diffStoredColumns, sameTexts } from "./diff-columns.ts";
import { diffMarts } from "./diff-marts.ts";
import { diffMends } from "./diff-mends.ts";
import { diffKeys, diffTables } from "./diff-tables.ts";
import { entityChanges } from "./entity-change.ts";
import { matchBy, type Pair } from "./match.ts";
import { originsOfLink, sameOrigins } from "./origins.ts";

/** The classified changes from one blueprint to a later one of the same project. */
export function diffBlueprints(before: Blueprint | undefined, after: Blueprint): Change[] {
  const [from, to] = [modelOf(before), modelOf(after)];
  const stored = entityChanges(before?.layout ?? EMPTY_LAYOUT, after.layout);
  const known = new Map(stored.map(({ before }) => [before.key, before]));
  const entities = matchBy(from.entities, to.entities, ({ key }) => key);
  const links = matchBy(from.relationships, to.relationships, ({ typeKey }) => typeKey);
  const knownLinks = new Set(before?.layout.relationships.map(({ typeKey }) => typeKey));
  const removedEntities = new Set(entities.gone.map(({ id }) => id));

  return [
    ...(before ? diffProject(before, after) : []),
    ...entities.added.flatMap((entity) => {
      const old = known.get(entity.key);
      const place = { kind: "entity", entity: entity.id } as const;
      if (!old) return [change("add", entity.id, `Add entity ${entity.id}`, { place })];
      const restore = change("restore", entity.id, `Bring back entity ${entity.id} with its history`, { place });
      return [restore, ...diffKeys(old.formerTables, entity)];
    }),
    ...entities.kept.flatMap(diffEntity),
    ...entities.gone.map((entity) => removedEntity(entity, entities.added)),
    ...stored.flatMap(diffStoredColumns),
    ...diffMends(before, after),
    ...links.added.map((link) =>
      knownLinks.has(link.typeKey)
        ? linkChange("restore", link, `Bring back relationship ${link.id} with its history`)
        : linkChange("add", link, `Add relationship ${link.id}`),
    ),
    ...links.kept.flatMap(diffLink),
    ...links.gone.map((link) => removedLink(link, links.added, removedEntities)),
    ...stored.flatMap(({ before, links }) =>
      links.gone.map(({ id }) => change("purge", `${before.id}.${id}`, `Delete the rows of relationship ${id}`)),
    ),
    ...diffMarts(before?.definition, after.definition),
  ];
}

function diffProject({ definition: before }: Blueprint, { definition: after }: Blueprint): Change[] {
  const changes: Change[] = [];
  if (canonicalJson(before.model) !== canonicalJson(after.model))
    changes.push(change("describe", "", "Describe the model anew"));
  if (before.connection !== after.connection) {
    changes.push(
      change("describe", "", `Change the workflow's profile from ${before.connection} to ${after.connection}`),
    );
  }
  return changes;
}

function diffEntity({ before, after }: Pair<ModelEntity>): Change[] {
  const place = { kind: "entity", entity: after.id } as const;
  const changes: Change[] = [];
  if (before.id !== after.id)
    changes.push({
      ...change("rename", after.id, `Rename entity ${before.id} to ${after.id}`, { place }),
      formerly: before.id,
    });
  else if (!sameTexts(before.defined, after.defined))
    changes.push(change("describe", after.id, `Describe ${after.id} anew`, { place }));
  return [...changes, ...diffColumns(before, after), ...diffTables(before, after)];
}

function removedEntity(entity: ModelEntity, added: readonly ModelEntity[]): Change {
  const sources = ({ defined }: ModelEntity) => canonicalJson(defined.tables.map(({ name, key }) => [name, key]));
  const twin = entity.defined.tables.length > 0 ? added.find((other) => sources(other) === sources(entity)) : undefined;
  return change("remove", entity.id, `Remove entity ${entity.id} from the views`, {
    likelyRename: twin && { from: entity.id, to: twin.id },
  });
}

function diffLink({ before, after }: Pair<ModelRelationship>): Change[] {
  if (before.defined.name !== after.defined.name)
    return [{ ...linkChange("rename", after, `Rename relationship ${before.id} to ${after.id}`), formerly: before.id }];
  const hasSameTests = canonicalJson(before.defined.tests) === canonicalJson(after.defined.tests);
  return [
    ...(sameTexts(before.defined, after.defined) ? [] : [linkChange("describe", after, `Describe ${after.id} anew`)]),
    ...(hasSameTests ? [] : [linkChange("describe", after, `Change the tests of ${after.id}`)]),
  ];
}

function removedLink(
  link: ModelRelationship,
  added: readonly ModelRelationship[],
  removedEntities: ReadonlySet<string>,
): Change {
  const twin = added.find(
    (other) =>
      other.from.key === link.from.key &&
      other.to.key === link.to.key &&
      sameOrigins(originsOfLink(link), originsOfLink(other)),
  );
  return change("remove", `${link.source}.${link.id}`, `Remove relationship ${link.id} from the views`, {
    alsoCalled: [...otherNames(link), ...[link.source, link.target].filter((id) => removedEntities.has(id))],
    likelyRename: twin && { from: link.defined.name, to: twin.defined.name },
  });
}

function linkChange(kind: Change["kind"], link: ModelRelationship, summary: string): Change {
  const place = { kind: "relationship", id: link.id } as const;
  return change(kind, `${link.source}.${link.id}`, summary, { place, alsoCalled: otherNames(link) });
}

function otherNames({ id, source, defined }: ModelRelationship): string[] {
  return [id, `${source}.${defined.name}`];
}
