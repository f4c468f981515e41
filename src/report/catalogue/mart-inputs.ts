// What each mart's SQL reads of the model, as far as its text can tell.
import { indexBy } from "../../diagnostics/collections.ts";
import type { Definition, Entity, Mart, Relationship } from "../../language/definition.ts";
import { martsInOrder } from "../../language/marts.ts";
import { entityNames, linkHistoryNames, linkRecordNames, relationshipNames, shorten } from "../../language/names.ts";
import { isInTarget } from "../../language/syntax/marts.ts";
import { parseQuery } from "../../sql/query.ts";
import { resolveNames } from "../../sql/references.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { lookup, type ModelEntity, modelOf } from "../../warehouse/model.ts";

/** An entity's rows, or one of its columns or relationships. */
export interface Input {
  readonly entity: Entity;
  readonly column?: string;
  readonly relationship?: Relationship;
}

export interface MartLineage {
  readonly mart: Mart;
  /** What its own SQL names. */
  readonly inputs: readonly Input[];
  /** Those, and the inputs of the marts that it reads. */
  readonly allInputs: readonly Input[];
}

/** What reading one of the model's objects depends on: always, and for each of its columns. */
interface Readable {
  readonly always: readonly Input[];
  readonly byColumn?: ReadonlyMap<string, readonly Input[]>;
}

export function martLineages(blueprint: Blueprint, columnsOf: ReadonlyMap<string, readonly string[]>): MartLineage[] {
  const readable = new Map([
    ...modelOf(blueprint).entities.flatMap(ofEntity),
    ...ofRelationships(blueprint.definition),
  ]);
  const lineages = new Map<string, MartLineage>();
  for (const mart of martsInOrder(blueprint.definition)) {
    const parsed = parseQuery(mart.sql);
    const resolved =
      "fault" in parsed
        ? undefined
        : resolveNames(parsed.tree, (one) => (isInTarget(one) ? columnsOf.get(one.name) : undefined));
    const inputs = distinct([
      ...mart.reads.objects.flatMap((name) => readable.get(name)?.always ?? []),
      ...(resolved?.read ?? []).flatMap(({ from, column }) => readable.get(from.name)?.byColumn?.get(column) ?? []),
    ]);
    const behind = mart.reads.marts.flatMap((id) => lineages.get(id)?.allInputs ?? []);
    lineages.set(mart.id, { mart, inputs, allInputs: distinct([...inputs, ...behind]) });
  }
  return [...lineages.values()];
}

function distinct(inputs: readonly Input[]): Input[] {
  return [...indexBy(inputs, (one) => [one.entity.id, one.column, one.relationship?.id].join()).values()];
}

function ofEntity({ id, defined: entity, shown, outgoing, withRel }: ModelEntity): [string, Readable][] {
  const names = entityNames(id);
  const own = (spell: (id: string) => string) =>
    new Map(shown.map((one) => [shorten(spell(one.id)), [{ entity, column: one.id }]]));
  const link = lookup(outgoing, ({ typeKey }) => typeKey);
  const joined = withRel.map(({ name, relationship: typeKey, column: key }): [string, Input[]] => {
    const via = typeKey === undefined ? undefined : link(typeKey);
    const column = (via?.to.shown ?? shown).find((one) => one.key === key)?.id;
    const value = column === undefined ? [] : [{ entity: via?.to.defined ?? entity, column }];
    return [name, via ? [{ entity, relationship: via.defined }, ...value] : value];
  });
  const always = [{ entity }];
  const all = (objects: readonly string[], readable: Readable) =>
    objects.map((name): [string, Readable] => [name, readable]);
  return [
    ...all([names.view, names.asOfFunction], { always, byColumn: own(String) }),
    ...all([names.historyView], { always, byColumn: own((one) => one.toLowerCase()) }),
    ...all([names.withRelView, names.withRelFunction], { always, byColumn: new Map(joined) }),
    ...all([names.focal, names.idfr], { always }),
    // These do not hold an attribute in a column of its name, so any may be read.
    ...all([names.desc, names.descView, names.timelineView], { always: [...always, ...own(String).values()].flat() }),
  ];
}

function ofRelationships(definition: Definition): Map<string, Readable> {
  const histories = linkHistoryNames(definition);
  const entity = lookup(definition.entities, ({ id }) => id);
  const readable = new Map<string, Readable>();
  for (const relationship of definition.relationships) {
    const { id, source, target } = relationship;
    const { table, view } = linkRecordNames(source, target);
    for (const name of [...Object.values(relationshipNames(id)), histories.get(id) as string, table, view]) {
      readable.set(name, { always: [...(readable.get(name)?.always ?? []), { entity: entity(source), relationship }] });
    }
  }
  return readable;
}
