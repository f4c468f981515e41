import { sha256 } from "../diagnostics/digest.ts";

const MAX_NAME_BYTES = 63;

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
  return { view: generated(`view_${fullId}`), rawView: generated(`v_${fullId}`) };
}

/** The key index that a table's first load builds. No id can hold a `$`, so it collides with nothing. */
export function keyIndexName(table: string): string {
  return shorten(`${table}$key`);
}
