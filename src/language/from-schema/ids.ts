// Valid ids for a source's names, none of which makes two objects of the warehouse collide.
import { entityNames, linkRecordNames, relationshipNames } from "../names.ts";
import { namesOfColumns, sqlName } from "../plain-names.ts";
import { STORAGE_KEYS } from "../rules/name-collision.ts";
import type { ModelSyntax } from "../syntax/model.ts";
import type { SourceTable } from "./source.ts";

/** Ids are ASCII. Accents are dropped, and any other letter is written as its code. */
function ascii(name: string): string {
  const bare = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return bare.replace(/\W/gu, (letter) => LATIN[letter] ?? `u${letter.codePointAt(0)?.toString(16)}`);
}

const LATIN: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

export function upperId(name: string): string {
  return ascii(sqlName(name)).toUpperCase();
}

/** The first of the names that is free, or else the last with a number. */
export function firstFree(names: readonly string[], isFree: (name: string) => boolean): string {
  let found = names.find((name) => name !== "" && isFree(name));
  for (let n = 2; found === undefined; n++) found = [`${names.at(-1)}_${n}`].find(isFree);
  return found;
}

/** For each of the table's columns, as a seed would name it. */
export function columnIds({ columns }: SourceTable, entity: string): Map<string, string> {
  const names = namesOfColumns(columns.map(({ name }) => name)).map(ascii);
  const reserved = [entityNames(entity).keyColumn, "eff_tmstp", "eff_to_tmstp", "row_deleted"];
  return new Map(
    columns.map(({ name }, index) => {
      const id = names[index] ?? name;
      return [name, reserved.includes(id) ? `source_${id}` : id];
    }),
  );
}

/** The names of a warehouse's objects, and who has each. */
export class ObjectNames {
  readonly #owners = new Map<string, string>();

  constructor(model: ModelSyntax | undefined) {
    for (const { id } of model?.entities ?? []) this.claimEntity(id.text);
    for (const { source, name, target } of model?.relationships ?? []) {
      this.claimPair(source.text, target.text);
      this.claimRelationship(source.text, name.text, target.text);
    }
  }

  claimEntity(id: string): boolean {
    const { keyColumn, ...objects } = entityNames(id);
    return !STORAGE_KEYS.includes(keyColumn) && this.#claim(Object.values(objects));
  }

  /** All relationships from one entity to another share these. */
  claimPair(source: string, target: string): boolean {
    const { table, view } = linkRecordNames(source, target);
    const pair = `${source} ${target}`;
    return this.#owners.get(table) === pair || this.#claim([table, view], pair);
  }

  claimRelationship(source: string, name: string, target: string): boolean {
    return this.#claim(Object.values(relationshipNames(`${source}_${name}_${target}`)));
  }

  #claim(names: readonly string[], owner = ""): boolean {
    if (names.some((name) => this.#owners.has(name))) return false;
    for (const name of names) this.#owners.set(name, owner);
    return true;
  }
}
