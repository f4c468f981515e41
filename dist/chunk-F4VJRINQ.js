import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  groupBy
} from "./chunk-7YXSBGJU.js";
import {
  some
} from "./chunk-NQY3DM7B.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/step.ts
init_define_navigator();
var WORDING = {
  deletes: ["Deletes the data of", " for good"],
  cascades: ["Drops whatever depends on", ", unasked"],
  archives: ["Moves all rows of", " to archives, and the views are empty until the next load"],
  withdraws: ["At the next load, withdraws all that came from", ": what the source no longer has leaves the views"],
  repairs: ["Changes the history of", " during the deploy, in time that grows with the rows concerned"],
  rewrites: ["Rewrites", " under an exclusive lock: readers wait for as long as that takes"],
  scans: ["Reads all of", " while it holds a lock"],
  fills: ["Fills", " before the deploy commits. If its columns change, its readers wait until then"],
  updates: ["Updates rows in", ", in time that grows with their number"],
  drops: ["Drops", ", and stops if an object of yours depends on that"],
  renames: ["Renames", ", so queries that use an old name fail"],
  relabels: ["Renames columns of", ", so queries that use an old name fail"],
  unindexes: ["Drops the key index of", " until the next load"],
  locks: ["Locks readers out of", " until the deploy commits"],
  hides: ["Runs", ", whose statements are not checked"]
};
function step(sql, ...hazards) {
  return { sql, isBookkeeping: false, hazards };
}
function bookkeeping(sql, hazards = []) {
  return { sql, isBookkeeping: true, hazards };
}
function hazard(kind, objects) {
  return { kind, objects };
}
function hazardsOf(steps) {
  const all = steps.filter(({ sql }) => String(sql) !== "").flatMap(({ hazards }) => hazards);
  const byKind = groupBy(all, ({ kind }) => kind);
  const objectsOf = (kind) => (byKind.get(kind) ?? []).flatMap(({ objects }) => objects);
  const implied = new Set(["rewrites", "drops", "renames", "relabels"].flatMap(objectsOf));
  return Object.keys(WORDING).map(
    (kind) => hazard(
      kind,
      [...new Set(objectsOf(kind))].filter((name) => kind !== "locks" || !implied.has(name))
    )
  ).filter(({ objects }) => objects.length > 0);
}
var MOST_NAMED = 4;
function describeHazard({ kind, objects }, quote = (name) => name) {
  const [before, after] = WORDING[kind];
  return `${before} ${some(objects.map(quote), MOST_NAMED)}${after}`;
}

export {
  step,
  bookkeeping,
  hazard,
  hazardsOf,
  describeHazard
};
