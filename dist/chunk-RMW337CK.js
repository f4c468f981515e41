import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/review/report.ts
init_define_navigator();
function isTodo({ rule }) {
  return rule.startsWith("todo-");
}
function breakingChanges(plan) {
  return plan?.changes.filter((change) => change.class === "breaking") ?? [];
}
function touchedEntities(changes) {
  return new Set(changes.flatMap(({ subject, isMart }) => !isMart && subject.split(".")[0] || []));
}

export {
  isTodo,
  breakingChanges,
  touchedEntities
};
