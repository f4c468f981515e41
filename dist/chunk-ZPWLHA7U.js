import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sha256
} from "./chunk-NOATPKVF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/names.ts
init_define_navigator();
var MAX_NAME_BYTES = 63;
var TARGET_SCHEMA = "daana_dw";
function shorten(name) {
  if (name.length <= MAX_NAME_BYTES) return name;
  const hash = sha256(name).slice(0, 8);
  return `${name.slice(0, MAX_NAME_BYTES - hash.length - 1)}_${hash}`;
}
function generated(name) {
  return shorten(name.toLowerCase());
}
function entityNames(id) {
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
    linkPeriods: generated(`${id}_pairs`)
  };
}
function linkRecordNames(source, target) {
  return {
    table: generated(`${source}_${target}_x`),
    view: generated(`view_${source}_${target}_x`),
    sourceColumn: generated(`${source}_key`),
    targetColumn: generated(source === target ? `related_${target}_key` : `${target}_key`)
  };
}
function relationshipNames(fullId) {
  return {
    view: generated(`view_${fullId}`),
    rawView: generated(`v_${fullId}`),
    asOfFunction: generated(`f_${fullId}`)
  };
}
function martNames(id) {
  return { relation: generated(id), query: generated(`${id}$query`) };
}
function testedColumn(name, columns) {
  return columns.includes(name) ? name : columns.find((column) => column.toLowerCase() === name.toLowerCase());
}
function asOfFunctionNames({ entities, relationships }) {
  return [
    ...entities.map(({ id }) => entityNames(id)).flatMap((names) => [names.asOfFunction, names.withRelFunction]),
    ...relationships.map(({ id }) => relationshipNames(id).asOfFunction)
  ];
}
function linkHistoryNames({
  entities,
  relationships
}) {
  const taken = new Set([...entities, ...relationships].map(({ id }) => generated(`view_${id}`)));
  const ids = relationships.map(({ id }) => id).sort();
  return new Map(ids.map((id) => [id, claim(`view_${id}_hist`, taken)]));
}
function rowDeletedName(columns) {
  return claim("row_deleted", new Set(columns.map(({ id }) => generated(id))));
}
function claim(wanted, taken) {
  let name = generated(wanted);
  for (let n = 2; taken.has(name); n++) name = generated(`${wanted}_${n}`);
  taken.add(name);
  return name;
}
function keyIndexName(table) {
  return shorten(`${table}$key`);
}

export {
  TARGET_SCHEMA,
  shorten,
  entityNames,
  linkRecordNames,
  relationshipNames,
  martNames,
  testedColumn,
  asOfFunctionNames,
  linkHistoryNames,
  rowDeletedName,
  keyIndexName
};
