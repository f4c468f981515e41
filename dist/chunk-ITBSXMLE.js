import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  TARGET_SCHEMA,
  entityNames,
  linkRecordNames
} from "./chunk-ZPWLHA7U.js";
import {
  dollarQuoted
} from "./chunk-K4MNPNS7.js";
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/relations.ts
init_define_navigator();
var DEFAULT_SCHEMAS = { target: TARGET_SCHEMA, stage: "daana_stage", metadata: "daana_metadata" };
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
    linkPeriods: inStage(names.linkPeriods)
  };
}
function linkRecordTable(schemas, source, target) {
  const names = linkRecordNames(source, target);
  return {
    table: identifier(schemas.target, names.table),
    sourceColumn: identifier(names.sourceColumn),
    targetColumn: identifier(names.targetColumn)
  };
}
function metadataObject(schemas, name) {
  return identifier(schemas.metadata, name);
}
function isWhole(schemas, entity) {
  return sql`${identifier(schemas.metadata)}.is_whole(${dollarQuoted(entityTables(schemas, entity).current)})`;
}

export {
  DEFAULT_SCHEMAS,
  entityTables,
  linkRecordTable,
  metadataObject,
  isWhole
};
