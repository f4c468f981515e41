import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  stringWidth
} from "./chunk-PFTJMTEW.js";
import {
  harmless
} from "./chunk-23AZP4U3.js";
import {
  asCsv,
  asJson,
  isNumeric
} from "./chunk-VFSKRRV7.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/export.ts
init_define_navigator();
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

// src/report/rows-table.ts
init_define_navigator();
var MAX_PADDING = 60;
async function* asTable(batches) {
  let widths;
  let count = 0;
  for await (const { columns, rows, changed } of batches) {
    if (changed !== void 0) return yield `(${counted(changed, "row")} changed)
`;
    const line = (cells2) => {
      const padded = columns.map((column, index) => {
        const cell = cells2[index] ?? "";
        const padding = " ".repeat(Math.max(0, (widths?.[index] ?? 0) - widthOf(cell)));
        return isNumeric(column) ? padding + cell : cell + padding;
      });
      return `${padded.join(" | ").trimEnd()}
`;
    };
    const cells = rows.map((row) => row.map(tableCell));
    if (!widths) {
      const names = columns.map(({ name }) => tableCell(name));
      const widest = (index) => Math.max(...[names, ...cells].map((row) => widthOf(row[index] ?? "")));
      widths = names.map((_, index) => Math.min(MAX_PADDING, widest(index)));
      yield `${line(names)}${widths.map((width) => "-".repeat(width)).join("-+-")}
`;
    }
    yield cells.map(line).join("");
    count += rows.length;
  }
  yield `(${counted(count, "row")})
`;
}
function tableCell(value) {
  return value === null ? "NULL" : harmless(value).replaceAll("\n", "\\n").replaceAll("	", "\\t");
}
function widthOf(text) {
  if (text.length > 10 * MAX_PADDING) return text.length;
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

// src/workspace/export.ts
var TEXT_FORMATS = { table: asTable, csv: asCsv, json: asJson };
function exportRows(path, format, batches) {
  return writeWhole(path, (draft) => writeRows(draft, format, batches));
}
async function writeRows(path, format, batches) {
  if (format === "parquet") await (await import("./parquet-JAAU24KQ.js")).writeParquet(path, batches);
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
