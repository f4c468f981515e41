import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  asCsv,
  asJson,
  asTable
} from "./chunk-S4YEEEPY.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/export.ts
init_define_navigator();
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
var TEXT_FORMATS = { table: asTable, csv: asCsv, json: asJson };
function exportRows(path, format, batches) {
  return writeWhole(path, (draft) => writeRows(draft, format, batches));
}
async function writeRows(path, format, batches) {
  if (format === "parquet") await (await import("./parquet-LBW7GGYX.js")).writeParquet(path, batches);
  else await writeFile(path, TEXT_FORMATS[format](batches));
}
async function writeWhole(path, fill) {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.part`;
  try {
    await fill(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export {
  TEXT_FORMATS,
  exportRows,
  writeRows,
  writeWhole
};
