import { sha256 } from "../diagnostics/digest.ts";
import type { Definition } from "./definition.ts";

const MAX_NAME_BYTES = 63;

/** What migrations and marts call the target schema, whatever a profile calls it. */
export const TARGET_SCHEMA = "daana_dw";

/** PostgreSQL silently cuts longer names, which would make them collide. Ids are ASCII, so characters are bytes. */
export function shorten(name: string): string {
  if (name.length <= MAX_NAME_BYTES) return name;
  const hash = sha256(name).slice(0, 8);
  return `${name.slice(0, MAX_NAME_BYTES - hash.length - 1)}_${hash}`;
}

function generated(name: string): string {
  return shorten(name.toLowerCase());
}

export function entityNames(id: string) {
  return {
    keyColumn: generated(`${id}_key`),
    desc: generated(`${id}_desc`),
    focal: generated(`${id}_focal`),
    idfr: generated(`${id}_idfr`),
    view: generated(`view_${id}`),
    historyView: generated(`view_${id}_hist`),
    withRelView: generated(`view_${id}_with_rel`),
    descView: generated(`v_${id}_desc`),
    timelineView: generated(`v_${id}_timeline`),
    asOfFunction: generated(`f_${id}`),
    withRelFunction: generated(`f_${id}_with_rel`),
    newest: generated(`${id}_newest`),
    earlier: generated(`${id}_earlier`),
    current: generated(`${id}_current`),
    past: generated(`${id}_past`),
    links: generated(`${id}_links`),
    linkPeriods: generated(`${id}_pairs`),
  };
}

export function linkRecordNames(source: string, target: string) {
  return {
    table: generated(`${source}_${target}_x`),
    view: generated(`view_${source}_${target}_x`),
    sourceColumn: generated(`${source}_key`),
    targetColumn: generated(source === target ? `related_${target}_key` : `${target}_key`),
  };
}

export function relationshipNames(fullId: string) {
  return {
    view: generated(`view_${fullId}`),
    rawView: generated(`v_${fullId}`),
    asOfFunction: generated(`f_${fullId}`),
  };
}

/** A materialized mart's query is a view in the stage schema. No id can hold a `$`, so it collides with nothing. */
export function martNames(id: string) {
  return { relation: generated(id), query: generated(`${id}$query`) };
}

/** The column that a name in a mart's `tests` stands for. Letter case counts only where it has to. */
export function testedColumn(name: string, columns: readonly string[]): string | undefined {
  return columns.includes(name) ? name : columns.find((column) => column.toLowerCase() === name.toLowerCase());
}

export function asOfFunctionNames({ entities, relationships }: Definition): string[] {
  return [
    ...entities.map(({ id }) => entityNames(id)).flatMap((names) => [names.asOfFunction, names.withRelFunction]),
    ...relationships.map(({ id }) => relationshipNames(id).asOfFunction),
  ];
}

/** The name of each relationship's history view, by full id. It gives way to the view of something whose id ends in `_HIST`. */
export function linkHistoryNames({
  entities,
  relationships,
}: Record<"entities" | "relationships", readonly { readonly id: string }[]>): ReadonlyMap<string, string> {
  const taken = new Set([...entities, ...relationships].map(({ id }) => generated(`view_${id}`)));
  const ids = relationships.map(({ id }) => id).sort();
  return new Map(ids.map((id) => [id, claim(`view_${id}_hist`, taken)]));
}

/** The history view's flag for the periods in which an instance is gone. It gives way to an attribute. */
export function rowDeletedName(columns: readonly { readonly id: string }[]): string {
  return claim("row_deleted", new Set(columns.map(({ id }) => generated(id))));
}

function claim(wanted: string, taken: Set<string>): string {
  let name = generated(wanted);
  for (let n = 2; taken.has(name); n++) name = generated(`${wanted}_${n}`);
  taken.add(name);
  return name;
}

/** The key index that a table's first load builds. No id can hold a `$`, so it collides with nothing. */
export function keyIndexName(table: string): string {
  return shorten(`${table}$key`);
}
