// How marts depend on the model and on each other.
import type { Definition, Mart, Relationship } from "./definition.ts";
import { entityNames, linkHistoryNames, linkRecordNames, relationshipNames } from "./names.ts";

export interface Outline {
  readonly entities: readonly { readonly id: string }[];
  readonly relationships: readonly Pick<Relationship, "id" | "source" | "target">[];
}

/** The model's tables, views and functions in the target schema, each with the entities whose rows it shows. */
export function readableNames(model: Outline): ReadonlyMap<string, readonly string[]> {
  const histories = linkHistoryNames(model);
  const showing = (entities: readonly string[], ...names: readonly string[]) =>
    names.map((name) => [name, entities] as const);
  return new Map([
    ...model.entities.flatMap(({ id }) => {
      const names = entityNames(id);
      const targets = model.relationships.filter(({ source }) => source === id).map(({ target }) => target);
      return [
        ...showing([id], names.view, names.historyView, names.descView, names.timelineView, names.asOfFunction),
        ...showing([id], names.desc, names.focal, names.idfr),
        ...showing([id, ...targets], names.withRelView, names.withRelFunction),
      ];
    }),
    ...model.relationships.flatMap(({ id, source, target }) => {
      const { table, view } = linkRecordNames(source, target);
      return showing([source], ...Object.values(relationshipNames(id)), histories.get(id) as string, table, view);
    }),
  ]);
}

/** Each after those that it reads, and otherwise by id. */
export function martsInOrder({ marts = [] }: Pick<Definition, "marts">): Mart[] {
  const byId = marts.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  return inReadingOrder(byId, (mart) => byId.filter(({ id }) => mart.reads.marts.includes(id)));
}

/** The items and all that they read, each after what it reads. A cycle is broken anywhere. */
export function inReadingOrder<Item>(items: readonly Item[], readBy: (item: Item) => readonly Item[]): Item[] {
  const [seen, ordered] = [new Set<Item>(), [] as Item[]];
  function visit(item: Item): void {
    if (seen.has(item)) return;
    seen.add(item);
    readBy(item).forEach(visit);
    ordered.push(item);
  }
  items.forEach(visit);
  return ordered;
}

/** The marts that pass the test, and those that read them, in order. */
export function withReaders(definition: Pick<Definition, "marts">, test: (mart: Mart) => boolean): Mart[] {
  const ids = new Set<string>();
  return martsInOrder(definition).filter(
    (mart) => (test(mart) || mart.reads.marts.some((id) => ids.has(id))) && ids.add(mart.id),
  );
}

/** The marts that pass the test, and those that they read, in order. */
export function withInputs({ marts = [] }: Pick<Definition, "marts">, test: (mart: Mart) => boolean): Mart[] {
  return inReadingOrder(marts.filter(test), (mart) => marts.filter(({ id }) => mart.reads.marts.includes(id)));
}

/** The entities whose rows reach a mart, through other marts too. */
export function entitiesBehind(definition: Pick<Definition, "marts">, { id }: Pick<Mart, "id">): string[] {
  return [...new Set(withInputs(definition, (mart) => mart.id === id).flatMap(({ reads }) => reads.entities))];
}
