import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/layout/parts.ts
init_define_navigator();
var SPLIT_LISTS = {
  definition: /* @__PURE__ */ new Set(["entities", "relationships", "marts", "attributes", "tables", "links"]),
  layout: /* @__PURE__ */ new Set(["entities", "relationships", "contexts", "columns", "withRel"])
};
var PASSING_FIELDS = /* @__PURE__ */ new Set(["renamedFrom", "convertUsing", "repairUsing"]);
function partsOf(blueprint) {
  const parts = /* @__PURE__ */ new Map();
  const add = (root, path, node) => {
    const rest = { ...node };
    for (const field of SPLIT_LISTS[root]) {
      const list = rest[field];
      if (!list) continue;
      rest[field] = [];
      for (const [index, item] of list.entries()) {
        const name = root === "definition" || field === "entities" ? nameOf(item) : void 0;
        let child = `${path}/${field}/${name ?? String(index).padStart(4, "0")}`;
        while (parts.has(child)) child += "+";
        add(root, child, item);
      }
    }
    parts.set(path, canonicalJson(rest));
  };
  if (blueprint?.definition) add("definition", "definition", blueprint.definition);
  if (blueprint?.layout) add("layout", "layout", blueprint.layout);
  return parts;
}
function blueprintOf(parts) {
  const nodes = /* @__PURE__ */ new Map();
  for (const [path, json] of sorted(parts)) {
    const node = JSON.parse(json);
    nodes.set(path, node);
    const steps = path.split("/");
    const list = nodes.get(steps.slice(0, -2).join("/"))?.[steps.at(-2) ?? ""];
    if (Array.isArray(list)) list.push(node);
  }
  if (parts.size === 0) return void 0;
  return { definition: nodes.get("definition"), layout: nodes.get("layout") };
}
function changedParts(before, after) {
  const gone = [...before.keys()].filter((path) => !after.has(path)).map((path) => [path, "null"]);
  return new Map([...gone, ...[...after].filter(([path, json]) => before.get(path) !== json)]);
}
function applyChanges(changes) {
  const all = new Map(changes.flatMap((parts) => [...parts]));
  return new Map([...all].filter(([, json]) => json !== "null"));
}
function sameDefinition(one, other) {
  return changedParts(partsOf({ definition: one }), partsOf({ definition: other })).size === 0;
}
function partLines(parts) {
  return sorted(parts).map(
    ([path, json], index) => `${JSON.stringify(path)}: ${json}${index + 1 < parts.size ? "," : ""}`
  );
}
function parseParts(members) {
  return new Map(Object.entries(members).map(([path, node]) => [path, canonicalJson(node)]));
}
function canonicalJson(value) {
  return JSON.stringify(value, (field, node) => {
    if (PASSING_FIELDS.has(field)) return void 0;
    if (node === null || typeof node !== "object") return node;
    if (!Array.isArray(node)) return Object.fromEntries(sorted(Object.entries(node)));
    return node.length > 1 && nameOf(node[0]) ? sorted(node.map((item) => [nameOf(item) ?? "", item])).map(([, item]) => item) : node;
  });
}
function nameOf(node) {
  const name = node.id ?? node.attribute ?? node.relationship ?? node.column;
  return typeof name === "string" ? name : void 0;
}
function sorted(entries) {
  return [...entries].sort(([one], [other]) => one < other ? -1 : Number(one > other));
}

export {
  partsOf,
  blueprintOf,
  changedParts,
  applyChanges,
  sameDefinition,
  partLines,
  parseParts,
  canonicalJson
};
