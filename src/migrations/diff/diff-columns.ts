import type { Described } from "../../language/definition.ts";
import type { ColumnLayout, EntityLayout } from "../../warehouse/layout.ts";
import type { ModelColumn, ModelEntity } from "../../warehouse/model.ts";
import { canonicalJson } from "../layout/parts.ts";
import { type Change, type ChangeKind, change } from "./change.ts";
import type { EntityChange } from "./entity-change.ts";
import { matchBy, type Pair } from "./match.ts";
import { originsOfColumn, sameOrigins } from "./origins.ts";

/** What users see of an entity's attributes. */
export function diffColumns(from: ModelEntity, to: ModelEntity): Change[] {
  const { gone, kept, added } = matchBy(from.shown, to.shown, ({ key }) => key);
  const known = new Set(from.columns.map(({ key }) => key));
  const fresh = added.filter(({ key }) => !known.has(key));
  const removal = (column: ModelColumn) => {
    const origins = originsOfColumn(from, column);
    const twin = fresh.find((other) => sameOrigins(origins, originsOfColumn(to, other)));
    const wholeGroup = !to.shown.some(({ typeKey }) => typeKey === column.typeKey);
    return change("remove", `${to.id}.${column.id}`, `Remove ${to.id}.${column.id} from the views`, {
      alsoCalled: wholeGroup ? [`${to.id}.${column.attribute.id}`] : [],
      likelyRename: twin && { from: column.id, to: twin.id },
    });
  };
  return [
    ...added.map(({ id, key, type }) =>
      known.has(key)
        ? at(to, "restore", id, `Bring back ${to.id}.${id} with its history`)
        : at(to, "add", id, `Add ${to.id}.${id} (${type})`),
    ),
    ...distinct(kept.flatMap((column) => [...diffMember(to, column), ...diffAttribute(to, column)])),
    ...gone.map(removal),
  ];
}

function diffMember(entity: ModelEntity, { before, after }: Pair<ModelColumn>): Change[] {
  const subject = `${entity.id}.${after.id}`;
  const changes: Change[] = [];
  if (before.id !== after.id) changes.push(renamed(entity, before.id, after.id));
  else if (!sameTexts(before.defined, after.defined))
    changes.push(at(entity, "describe", after.id, `Describe ${subject} anew`));
  if (canonicalJson(before.defined.tests) !== canonicalJson(after.defined.tests)) {
    changes.push(at(entity, "describe", after.id, `Change the tests of ${subject}`));
  }
  return changes;
}

function diffAttribute(entity: ModelEntity, column: Pair<ModelColumn>): Change[] {
  if (column.before.typeKey !== column.after.typeKey) return [];
  const [before, after] = [column.before.attribute, column.after.attribute];
  const subject = `${entity.id}.${after.id}`;
  if (before.id !== after.id) return [renamed(entity, before.id, after.id)];
  const same =
    sameTexts(before, after) &&
    before.effectiveTimestamp === after.effectiveTimestamp &&
    before.isGroup === after.isGroup;
  return same ? [] : [at(entity, "describe", after.id, `Describe ${subject} anew`)];
}

/** What happens to stored rows, those of removed attributes included. */
export function diffStoredColumns({ before: from, after: to, columns, retyped, regrouped }: EntityChange): Change[] {
  const contextOf = (entity: EntityLayout, column: ColumnLayout) =>
    entity.contexts.find(({ typeKey }) => typeKey === column.typeKey)?.id;
  const regroup = ({ before, after }: Pair<ColumnLayout>) => {
    const [old, current] = [contextOf(from, before), contextOf(to, after)];
    const summary = after.removed
      ? `Move the removed ${to.id}.${after.id} out of ${old}, which needs its place`
      : `Move ${to.id}.${after.id} ${current === after.id ? `out of ${old}` : `into ${current}`}`;
    return at(to, "regroup", after.id, summary, [`${to.id}.${old}`, `${to.id}.${current}`]);
  };
  return [
    ...retyped.map(({ before, after }) =>
      at(to, "retype", after.id, `Convert ${to.id}.${after.id} from ${before.type} to ${after.type}`),
    ),
    ...regrouped.map(regroup),
    ...columns.gone.map(({ id }) => change("purge", `${to.id}.${id}`, `Delete the rows of ${to.id}.${id}`)),
  ];
}

export function sameTexts(one: Omit<Described, "id">, other: Omit<Described, "id">): boolean {
  return one.name === other.name && one.definition === other.definition && one.description === other.description;
}

function renamed(entity: EntityLayout, from: string, to: string): Change {
  const formerly = `${entity.id}.${from}`;
  return { ...at(entity, "rename", to, `Rename ${formerly} to ${to}`), formerly };
}

function at(entity: EntityLayout, kind: ChangeKind, id: string, summary: string, alsoCalled?: string[]): Change {
  return change(kind, `${entity.id}.${id}`, summary, {
    place: { kind: "attribute", entity: entity.id, id },
    alsoCalled,
  });
}

/** A lone attribute is its own only member, and a group is seen once for each of its members. */
function distinct(changes: readonly Change[]): Change[] {
  return [...new Map(changes.map((one) => [one.summary, one])).values()];
}
