import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  probeFiles,
  probeTable
} from "./chunk-XJAK4UGS.js";
import {
  perform
} from "./chunk-KSRKC6PN.js";
import {
  transaction
} from "./chunk-45LZKC2M.js";
import {
  mapTables
} from "./chunk-QQPB74RY.js";
import {
  nextBlueprint
} from "./chunk-W6Y5KOPW.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/source-check.ts
init_define_navigator();
async function checkSources(target, project, locked) {
  const fresh = nextBlueprint(void 0, project.definition);
  const targetProfiles = [...fresh.layout.targetProfiles, ...locked?.layout.targetProfiles ?? []];
  const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles } };
  function* probeAll() {
    const problems2 = [];
    for (const entity of blueprint.definition.entities) {
      for (const table of mapTables(blueprint, entity, target.profile)) {
        problems2.push(...yield* table.defined.files ? probeFiles(table, table.defined.files) : probeTable(table));
      }
    }
    return problems2;
  }
  const problems = await transaction(target.database, { readOnly: true }, () => perform(target, probeAll()));
  return problems.flatMap(({ place, ...problem }) => {
    const span = project.locate(place);
    return span ? [{ ...problem, severity: "error", span }] : [];
  });
}

export {
  checkSources
};
