import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  unicodeEscape
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/harmless.ts
init_define_navigator();
var URL_PASSWORD = /(postgres(?:ql)?:\/\/[^\s:/@]*:)(?!password@|\$\{)\S+@/gi;
var CONTROL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
function harmless(text) {
  return text.replaceAll("\r\n", "\n").replace(CONTROL, unicodeEscape);
}
function withoutRunnerCommands(text) {
  return text.replace(/(?<=^[^\S\n]*:):|(?<=##(?:vso)?)\[/gim, unicodeEscape);
}
function withoutPasswords(text) {
  return text.replace(URL_PASSWORD, "$1***@");
}

export {
  harmless,
  withoutRunnerCommands,
  withoutPasswords
};
