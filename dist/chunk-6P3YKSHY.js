import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  probeTable
} from "./chunk-22CQYFTD.js";
import {
  planTables,
  runSteps
} from "./chunk-QQNX322P.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  nextBlueprint
} from "./chunk-IBAXHUH6.js";
import {
  liveById
} from "./chunk-3LYPFI5W.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/source-check.ts
init_define_navigator();
async function checkSources(target, project, locked) {
  const fresh = nextBlueprint(void 0, project.definition);
  const targetProfiles = [...fresh.layout.targetProfiles, ...locked?.layout.targetProfiles ?? []];
  const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles } };
  function* probeAll() {
    const problems2 = [];
    for (const entity of blueprint.definition.entities) {
      const plans = planTables(blueprint, entity, liveById(blueprint.layout.entities, entity.id), target.profile);
      for (const plan of plans) problems2.push(...yield* probeTable(plan));
    }
    return problems2;
  }
  const problems = await transaction(target.database, { readOnly: true }, () => runSteps(target, probeAll()));
  return problems.flatMap(({ place, ...problem }) => {
    const span = project.locate(place);
    return span ? [{ ...problem, severity: "error", span }] : [];
  });
}

export {
  checkSources
};
