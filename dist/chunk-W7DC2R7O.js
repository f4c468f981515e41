import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  failureAnnotations
} from "./chunk-LZCER6MA.js";
import {
  readSettings
} from "./chunk-IDFQCQQ7.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/ci.ts
init_define_navigator();
async function ci(host, inputs) {
  let folder = ".";
  try {
    const settings = readSettings(inputs, host.event);
    folder = settings.folder;
    for (const url of [settings.databaseUrl, settings.rehearsalUrl]) if (url) host.mask(url);
    if (settings.mode === "doctor") return await (await import("./doctor-D2S3ZRME.js")).doctor(host, settings);
    if (settings.mode !== "review") return await (await import("./deliver-M3RYA5UF.js")).deliver(host, settings);
    return await (await import("./review-JXIWOL4P.js")).review(host, settings);
  } catch (error) {
    await host.annotate(failureAnnotations(error, folder));
    return false;
  }
}

export {
  ci
};
