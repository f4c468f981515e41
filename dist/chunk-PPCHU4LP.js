import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  requireOwnWarehouse,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  openProfiles
} from "./chunk-TJZMHQJK.js";
import {
  locateProject
} from "./chunk-CG5OHJHY.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/target.ts
init_define_navigator();
async function onTarget(options, use) {
  const { profiles, connection, folder } = await openProfiles(options);
  return withTarget(profiles, { connection: options.connection ?? connection, folder }, use);
}
function onOwnTarget(options, use) {
  return onTarget(options, async (target) => {
    await requireOwnWarehouse(target, locateProject(options));
    return use(target);
  });
}

export {
  onTarget,
  onOwnTarget
};
