import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  generateMigration
} from "./chunk-NYJZPWYT.js";
import {
  otherDatabases,
  planMigrations,
  renderPlan
} from "./chunk-XW5PE3Q6.js";
import {
  explain,
  renderGenerated
} from "./chunk-W4ZK5CC4.js";
import "./chunk-LTXOHSQ6.js";
import "./chunk-FXARBCD3.js";
import "./chunk-LGADA5HW.js";
import "./chunk-IKTRLTKQ.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-WVRZCPMY.js";
import "./chunk-ZQUWMLZY.js";
import "./chunk-NT7WH2LS.js";
import "./chunk-5SVBYQI6.js";
import "./chunk-RZBQUTXC.js";
import {
  openProject
} from "./chunk-BAZDPAIL.js";
import "./chunk-F3J5QGMW.js";
import "./chunk-Q6CPM4AS.js";
import "./chunk-S43CCYN2.js";
import "./chunk-CO2GICKB.js";
import "./chunk-DILIBQW5.js";
import {
  loadParser
} from "./chunk-FI3UZMUZ.js";
import "./chunk-IDCNMDG2.js";
import "./chunk-BBKU5BBJ.js";
import "./chunk-AYAQXF2Y.js";
import "./chunk-QH35ISIB.js";
import "./chunk-SCCWS6O2.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  report
} from "./chunk-IGXFS47T.js";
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
} from "./chunk-RNKLVTVP.js";
import {
  pathOf
} from "./chunk-MUISGKJW.js";
import "./chunk-EJPUXG5Z.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-KIZX4AJF.js";
import "./chunk-RRCLDH3B.js";
import "./chunk-DK35FHQM.js";
import "./chunk-ARHFIPVR.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-5JKKG3DM.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-EWKSDQXK.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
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
  const { after, changes, warnings, mappings, migrations, missing, replaced, chain } = planMigrations(
    earlier,
    head,
    definition
  );
  await loadParser();
  return {
    changes,
    warnings,
    mappings,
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
