import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  failureAnnotations
} from "./chunk-PJ5ZPOZT.js";
import {
  readSettings
} from "./chunk-2KDM7BHB.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/ci.ts
init_define_navigator();
async function ci(host, inputs) {
  let folder = ".";
  try {
    const settings = readSettings(inputs, host.event);
    folder = settings.folder;
    for (const url of [settings.databaseUrl, settings.rehearsalUrl]) if (url) host.mask(url);
    if (settings.mode !== "review") return await (await import("./deliver-CU2XKMWZ.js")).deliver(host, settings);
    return await (await import("./review-UHZSJKFQ.js")).review(host, settings);
  } catch (error) {
    await host.annotate(failureAnnotations(error, folder));
    return false;
  }
}

export {
  ci
};
