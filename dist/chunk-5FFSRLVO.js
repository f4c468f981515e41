import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/diff/origins.ts
init_define_navigator();
function tableName({ name }) {
  return name.join(".");
}
function originsOfColumn(entity, { id }) {
  return entity.defined.tables.flatMap((table) => columnOrigins(table, id));
}
function originsOfLink({ from, id }) {
  return from.defined.tables.flatMap((table) => linkOrigins(table, id));
}
function columnOrigins(table, id) {
  return table.attributes.flatMap(({ values, clock, where, strategy, priority }) => {
    const value = values.find(({ column }) => column === id);
    if (!value) return [];
    const at = clock && `at ${clock === "load" ? "the load time" : clock.expression}`;
    const settings = [at, where && `where ${where}`, strategy, ...ownPriority(priority)].filter(
      (setting) => setting !== void 0
    );
    return [{ table: tableName(table), expression: value.expression, settings }];
  });
}
function linkOrigins(table, id) {
  return table.links.filter(({ relationship }) => relationship === id).map(({ target, many, priority }) => ({
    table: tableName(table),
    expression: target,
    settings: [...many ? ["cardinality: many"] : [], ...ownPriority(priority)]
  }));
}
function ownPriority(priority) {
  return priority === void 0 ? [] : [`priority: ${priority}`];
}
function isPriority(setting) {
  return setting.startsWith("priority: ");
}
function sameOrigins(one, other) {
  const sources = (origins) => JSON.stringify(origins.map(({ table, expression }) => [table, expression]));
  return one.length > 0 && sources(one) === sources(other);
}

export {
  tableName,
  originsOfColumn,
  originsOfLink,
  columnOrigins,
  linkOrigins,
  isPriority,
  sameOrigins
};
