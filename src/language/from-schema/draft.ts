// A project while a source's tables are being added to it: what its files have, and what they will gain.
import { bareColumn } from "../../sql/expression.ts";
import { columnsRead } from "../../sql/lineage.ts";
import { MAX_COLUMNS } from "../definition.ts";
import type { Code } from "../syntax/code.ts";
import type { GroupSyntax, MappingSyntax, TableSyntax } from "../syntax/mapping.ts";
import type { EntitySyntax } from "../syntax/model.ts";
import type { ProjectSyntax } from "../syntax/project.ts";
import type { Item, MapItem } from "../yaml/append.ts";
import { ObjectNames } from "./ids.ts";
import { columnOf, nameOf, type SourceTable } from "./source.ts";

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

export interface DraftEntity {
  readonly id: string;
  /** The fields of a new one, without its attributes. */
  readonly head?: MapItem;
  readonly syntax?: EntitySyntax;
  readonly mapping?: MappingSyntax;
  /** Of all its attributes and group members, in lower case. */
  readonly ids: Set<string>;
  readonly newAttributes: Item[];
  /** How many columns its `_with_rel` view has at most. */
  width: number;
}

/** A table in an entity's mapping. */
export interface Listing {
  readonly role: "entity" | "link" | "history";
  readonly table: SourceTable;
  readonly entity: DraftEntity;
  /** Unset if the key is more than columns, so that no foreign key can give it. */
  readonly key?: readonly string[];
  /** The fields of a new one, without its attributes. */
  readonly head?: MapItem;
  readonly syntax?: TableSyntax;
  /** Unset in a new mapping. */
  readonly group?: GroupSyntax;
  /** The columns that need no attribute, because they have one or serve in another way. */
  readonly used: Set<string>;
  /** The attribute that each column feeds. */
  readonly feeds: Map<string, string>;
  /** Its relationships, with the columns that each reads. */
  readonly links: { readonly id: string; readonly target: string; readonly columns: readonly string[] }[];
  readonly newValues: Item[];
  readonly newLinks: Item[];
}

export class Draft {
  readonly names: ObjectNames;
  readonly listings: Listing[] = [];
  readonly newRelationships: Item[] = [];
  readonly leftOut: LeftOut[] = [];
  /** The names of the source's tables, columns and foreign keys that the project now has. */
  readonly taken: string[] = [];
  readonly #byTable = new Map<string, Listing[]>();

  constructor(
    project: ProjectSyntax | undefined,
    tables: readonly SourceTable[],
    /** What earlier runs took. If the project lacks one of these, a person has removed it. */
    readonly takenBefore: ReadonlySet<string>,
    /** The profile that its tables name, unless that is the workflow's. */
    readonly connection?: string,
  ) {
    this.names = new ObjectNames(project?.model);
    const own = project?.workflow?.connection?.text;
    for (const mapping of project?.mappings ?? []) {
      const entity = mapping.entity && knownEntity(mapping.entity, mapping, project);
      for (const group of mapping.groups) {
        for (const syntax of group.tables) {
          if ((syntax.field.get("connection")?.text ?? own) !== (connection ?? own)) continue;
          const table = tables.find((candidate) => isListed(candidate, syntax));
          if (entity && table) this.add(knownListing(table, entity, group, syntax));
        }
      }
    }
  }

  add(listing: Listing): Listing {
    this.listings.push(listing);
    const name = nameOf(listing.table);
    this.#byTable.set(name, [...(this.#byTable.get(name) ?? []), listing]);
    return listing;
  }

  /** Its place in the mappings, by its written name. The one that feeds an entity comes first. */
  listingsOf(table: string): Listing[] {
    return (this.#byTable.get(table) ?? []).toSorted(
      (a, b) => Number(b.role === "entity") - Number(a.role === "entity"),
    );
  }

  /** The name as the record of what was taken holds it. */
  recorded(name: string): string {
    return this.connection === undefined ? name : `${this.connection}: ${name}`;
  }

  take(name: string): void {
    this.taken.push(this.recorded(name));
  }

  leaveOut(name: string, reason: string): void {
    this.leftOut.push({ name, reason });
  }

  /** Reports it if so. */
  wasRemoved(name: string): boolean {
    if (!this.takenBefore.has(this.recorded(name))) return false;
    this.leaveOut(name, `you removed it. To get it back, delete its line in ${RECORD_FILE}`);
    return true;
  }
}

export const RECORD_FILE = ".dmdl/from-schema.txt";

export function isListed({ schema, name }: SourceTable, listed: TableSyntax): boolean {
  return listed.name?.at(-1) === name && (listed.name.at(-2) ?? "public") === schema;
}

export function newListing(fields: Omit<Listing, "feeds" | "links" | "newValues" | "newLinks">): Listing {
  return { ...fields, feeds: new Map(), links: [], newValues: [], newLinks: [] };
}

export function widthOf({ columns }: SourceTable): number {
  return Math.min(columns.length, MAX_COLUMNS) + 1;
}

function knownEntity(syntax: EntitySyntax, mapping: MappingSyntax, project: ProjectSyntax | undefined): DraftEntity {
  const ids = [...syntax.attributes, ...syntax.columns.values()].map(({ id }) => id.text.toLowerCase());
  const shown = [syntax, ...syntax.relationships.map(({ target }) => project?.model?.entitiesById.get(target.text))];
  const width = shown.reduce((sum, entity) => sum + (entity?.columns.size ?? 0) + 1, 0);
  return { id: syntax.id.text, syntax, mapping, ids: new Set(ids), newAttributes: [], width };
}

function knownListing(table: SourceTable, entity: DraftEntity, group: GroupSyntax, syntax: TableSyntax): Listing {
  const bare = (code: Code | undefined) => code?.parsed && bareColumn(code.parsed.text);
  const own = (text: string | undefined) =>
    columnsRead(text ?? "NULL", [table.schema, table.name]).flatMap(({ column, isOwn }) => (isOwn ? column : []));
  const read = (code: Code | undefined) => own(code?.parsed?.text);
  const parts = syntax.keys.map((code) => bare(code) ?? "");
  const key = group.field.flag("allow_multiple_identifiers") ? parts.slice(0, 1) : parts;
  const links = group.links.flatMap(({ tables, matches: [match], target }) =>
    match && tables.includes(syntax) ? { id: match.fullId, target: match.target.text, columns: read(target) } : [],
  );
  const ends = ["valid_to", "deleted_when"].flatMap((name) => syntax.field.get(name)?.text ?? []);
  const codes = [...syntax.keys, syntax.clock, syntax.watermark, ...syntax.values.map(({ code }) => code)];
  return {
    role: syntax.field.get("history_of") ? "history" : syntax.values.length > 0 ? "entity" : "link",
    table,
    entity,
    key: key.every((name) => columnOf(table, name)) ? key : undefined,
    syntax,
    group,
    used: new Set([...codes.flatMap(read), ...links.flatMap(({ columns }) => columns), ...ends.flatMap(own)]),
    feeds: new Map(syntax.values.flatMap(({ id, code }) => (id ? [[bare(code) ?? "", id.text]] : []))),
    links,
    newValues: [],
    newLinks: [],
  };
}
