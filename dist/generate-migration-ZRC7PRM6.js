import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  generateMigration
} from "./chunk-52YIJUD5.js";
import {
  otherDatabases,
  planMigrations,
  renderPlan
} from "./chunk-55POYKSN.js";
import {
  explain,
  renderGenerated
} from "./chunk-O5SZQB2E.js";
import "./chunk-JV6UPTJW.js";
import "./chunk-J6FEPRYW.js";
import "./chunk-TX6BO2Q2.js";
import "./chunk-5K4YUQB2.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-3OTQCOA5.js";
import "./chunk-EZAQSXLZ.js";
import "./chunk-OXD5VBL4.js";
import "./chunk-2VVK2VYY.js";
import "./chunk-CFO7YDMV.js";
import {
  openProject
} from "./chunk-BVUINDP6.js";
import "./chunk-BCGXRSG3.js";
import "./chunk-7EWG53B6.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import {
  loadParser
} from "./chunk-SISB2XQD.js";
import "./chunk-YQVFHA4U.js";
import "./chunk-QQPB74RY.js";
import "./chunk-FWL4I4U4.js";
import "./chunk-QH35ISIB.js";
import "./chunk-K3XW3Y4V.js";
import "./chunk-3GMG6K7O.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  report
} from "./chunk-FH5CA3NP.js";
import {
  gitFiles
} from "./chunk-UYINAVNQ.js";
import {
  diskFiles,
  shownFrom
} from "./chunk-FSSGS55Y.js";
import {
  readHistory,
  soundChain
} from "./chunk-DEMUIVL5.js";
import {
  pathOf
} from "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-K6AG6CUD.js";
import "./chunk-W6Y5KOPW.js";
import "./chunk-KCLPO2B7.js";
import "./chunk-6ZSTRVKF.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/run/generate-migration.ts
init_define_navigator();

// src/commands/migrating/plan.ts
init_define_navigator();
async function plan({
  folder,
  definition,
  base
}) {
  const head = soundChain(await readHistory(diskFiles(folder)));
  const earlier = base === void 0 ? head : soundChain(await readHistory(await gitFiles(folder, base)), base);
  const { after, changes, warnings, mappings, marts, migrations, missing, replaced, chain } = planMigrations(
    earlier,
    head,
    definition
  );
  await loadParser();
  return {
    changes,
    warnings,
    mappings,
    marts,
    otherDatabases: otherDatabases(after),
    migrations: [...migrations, ...missing?.migrations ?? []].map((migration) => ({
      path: pathOf(migration),
      hash: migration.hash,
      written: migrations.includes(migration),
      ...explain(migration, chain),
      sql: migration.text
    })),
    accept: missing?.breaking ?? [],
    replaced: replaced.map(({ name }) => name)
  };
}

// src/cli/run/generate-migration.ts
async function runGenerate(options) {
  const { project, folder } = await openProject(options);
  const { chain: _, ...generated } = await generateMigration({ ...options, folder, definition: project.definition });
  report(options, generated, (data) => renderGenerated(data, shownFrom(folder)));
}
async function runPlan(options) {
  const { project, folder } = await openProject(options);
  report(options, await plan({ folder, definition: project.definition, base: options.base }), renderPlan);
}
export {
  runGenerate,
  runPlan
};
