import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  probeRepairs
} from "./chunk-HE7CJ6P7.js";
import {
  nextBlueprint
} from "./chunk-Y5GCYTNN.js";
import {
  mapTables,
  perform,
  probeFiles,
  probeTable,
  transaction
} from "./chunk-VFSKRRV7.js";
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
    for (const entity of project.definition.entities) {
      for (const table of mapTables(blueprint, entity, target.profile)) {
        problems2.push(...yield* table.defined.files ? probeFiles(table, table.defined.files) : probeTable(table));
      }
      const [layout, before] = [blueprint, locked].map(
        (one) => one?.layout.entities.find(({ id }) => id === entity.id)
      );
      if (layout) problems2.push(...yield* probeRepairs(entity, layout, before));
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
