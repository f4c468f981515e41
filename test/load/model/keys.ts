// Rules 1 and 11.
import { distinct } from "./lists.ts";

/** A load that must fail. The message is its reason, in a word or two. */
export class Refused extends Error {}

/** A row's alternative identifiers by position, or its one key. A NULL is undefined. */
export function identifiersOf(table, row) {
  const parts = (table.key ?? ["id"]).map((column) => row[column]);
  const isNull = (part) => part === undefined;
  if (table.identifiers ? parts.every(isNull) : parts.some(isNull)) throw new Refused("null key");
  if (table.identifiers || parts.length === 1) return parts;
  return [parts.map((part) => part.replace(/[\\|]/g, "\\$&")).join("|")];
}

/** Extends `aliases`, which maps identifiers to keys, until it knows each of the rows' identifiers. */
export function learnAliases(aliases, rows) {
  const known = (row) => row.filter((identifier) => identifier in aliases);
  const first = (row) => row.findIndex((identifier) => identifier !== undefined);
  for (;;) {
    const before = Object.keys(aliases).length;
    for (const row of rows) {
      const instances = distinct(known(row).map((identifier) => aliases[identifier]));
      if (instances.length > 1) throw new Refused("identifiers");
      if (instances.length === 0) continue;
      for (const identifier of row) if (identifier !== undefined) aliases[identifier] = instances[0];
    }
    if (Object.keys(aliases).length > before) continue;

    const unmatched = rows.filter((row) => known(row).length === 0);
    if (unmatched.length === 0) return;
    const position = Math.min(...unmatched.map(first));
    for (const row of unmatched) if (first(row) === position) aliases[row[position]] = row[position];
  }
}
