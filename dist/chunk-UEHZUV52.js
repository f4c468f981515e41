import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sha256
} from "./chunk-NQ7KBZWV.js";
import {
  identifier
} from "./chunk-KZ5VIBYK.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/warehouse/relations.ts
init_define_navigator();

// src/language/names.ts
init_define_navigator();
var MAX_NAME_BYTES = 63;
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
    newest: generated(`${id}_newest`),
    earlier: generated(`${id}_earlier`),
    current: generated(`${id}_current`),
    past: generated(`${id}_past`),
    links: generated(`${id}_links`),
    linkEvents: generated(`${id}_pairs`)
  };
}
function pairNames(source, target) {
  return {
    table: generated(`${source}_${target}_x`),
    view: generated(`view_${source}_${target}_x`),
    sourceColumn: generated(`${source}_key`),
    targetColumn: generated(source === target ? `related_${target}_key` : `${target}_key`)
  };
}
function relationshipNames(fullId) {
  return { view: generated(`view_${fullId}`), rawView: generated(`v_${fullId}`) };
}
function keyIndexName(table) {
  return shorten(`${table}$key`);
}

// src/warehouse/relations.ts
var DEFAULT_SCHEMAS = { target: "daana_dw", stage: "daana_stage", metadata: "daana_metadata" };
function entityTables(schemas, entity) {
  const names = entityNames(entity);
  const inTarget = (name) => identifier(schemas.target, name);
  const inStage = (name) => identifier(schemas.stage, name);
  return {
    keyColumn: identifier(names.keyColumn),
    identifierColumn: identifier(names.idfr),
    desc: inTarget(names.desc),
    focal: inTarget(names.focal),
    idfr: inTarget(names.idfr),
    newest: inStage(names.newest),
    earlier: inStage(names.earlier),
    current: inStage(names.current),
    past: inStage(names.past),
    links: inStage(names.links),
    linkEvents: inStage(names.linkEvents)
  };
}
function pairTable(schemas, source, target) {
  const names = pairNames(source, target);
  return {
    table: identifier(schemas.target, names.table),
    sourceColumn: identifier(names.sourceColumn),
    targetColumn: identifier(names.targetColumn)
  };
}
function metadataObject(schemas, name) {
  return identifier(schemas.metadata, name);
}

export {
  shorten,
  entityNames,
  pairNames,
  relationshipNames,
  keyIndexName,
  DEFAULT_SCHEMAS,
  entityTables,
  pairTable,
  metadataObject
};
