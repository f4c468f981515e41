import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openProfiles
} from "./chunk-VIXZOXLQ.js";
import {
  withTarget
} from "./chunk-TVAXE4ST.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/target.ts
init_define_navigator();
async function onTarget(options, use) {
  const { profiles, connection, folder } = await openProfiles(options);
  return withTarget(profiles, { connection: options.connection ?? connection, folder }, use);
}

export {
  onTarget
};
