import { indexBy } from "../../diagnostics/collections.ts";
import { entityNames, shorten } from "../../language/names.ts";
import type { WithRelColumn } from "../../warehouse/layout.ts";
import type { ModelEntity } from "../../warehouse/model.ts";

interface Wanted extends WithRelColumn {
  readonly prefix: string;
}

/** Columns keep their names and places, so that users' views over them survive. New ones go last. */
export function nextWithRel(old: ModelEntity | undefined, entity: ModelEntity): WithRelColumn[] {
  const wanted = indexBy(wantedColumns(entity), identityOf);
  const wantedBefore = indexBy(old ? wantedColumns(old) : [], identityOf);
  const staying = (old?.withRel ?? []).filter((column) => wanted.has(identityOf(column)));
  const kept = indexBy(
    staying.filter((column) => wanted.get(identityOf(column))?.name === wantedBefore.get(identityOf(column))?.name),
    identityOf,
  );
  const { keyColumn } = entityNames(entity.id);
  for (const [identity, { name }] of kept) if (name === keyColumn) kept.delete(identity);

  const taken = new Set([keyColumn, ...[...kept.values()].map(({ name }) => name)]);
  const order = new Set([...staying.map(identityOf), ...wanted.keys()]);
  return [...order].flatMap((identity) => {
    const found = wanted.get(identity);
    if (!found) return [];
    const { prefix, ...column } = found;
    const name = kept.get(identity)?.name ?? freeName(column.name, prefix, taken);
    taken.add(name);
    return [{ ...column, name }];
  });
}

function wantedColumns(entity: ModelEntity): Wanted[] {
  return [
    ...entity.shown.map(({ id, key }) => ({ name: id, column: key, prefix: entity.id })),
    ...entity.outgoing.flatMap(({ typeKey: relationship, defined: { name: prefix }, to }) => [
      { name: entityNames(to.id).keyColumn, relationship, prefix },
      ...to.shown.map(({ id, key }) => ({ name: id, column: key, relationship, prefix })),
    ]),
  ];
}

function freeName(name: string, prefix: string, taken: ReadonlySet<string>): string {
  const prefixed = `${prefix.toLowerCase()}_${name}`;
  let free = shorten(name);
  for (let n = 1; taken.has(free); n++) free = shorten(n === 1 ? prefixed : `${prefixed}_${n}`);
  return free;
}

function identityOf({ relationship, column }: WithRelColumn): string {
  return `${relationship} ${column}`;
}
