import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  harmless,
  withoutRunnerCommands
} from "./chunk-23AZP4U3.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/output.ts
init_define_navigator();
import { fstatSync } from "node:fs";
var color = Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
var STYLE = /(\x1b\[(?:[0124]|2[24]|3[1-69]|90)m)/;
function safe(text) {
  const pieces = color ? text.split(STYLE) : [text];
  const clean = pieces.map((piece, index) => index % 2 === 1 ? piece : harmless(piece)).join("");
  return forRunner(clean);
}
function forRunner(text) {
  return process.env.GITHUB_ACTIONS || process.env.TF_BUILD ? withoutRunnerCommands(text) : text;
}
function print(text) {
  if (text !== "") process.stdout.write(`${safe(text).replace(/\n$/, "")}
`);
}
function note(text) {
  if (text !== "") process.stderr.write(`${safe(text).replace(/\n$/, "")}
`);
}
async function printData(pieces) {
  const { stdout } = process;
  const adapt = stdout.isTTY ? safe : fstatSync(stdout.fd).isFile() ? String : forRunner;
  for await (const piece of pieces) {
    const failure = await new Promise((written) => stdout.write(adapt(piece), written));
    if (failure) return;
  }
}
function report(options, data, render) {
  print(options.format === "json" ? JSON.stringify(data, null, 2) : render(data));
}

export {
  color,
  print,
  note,
  printData,
  report
};
