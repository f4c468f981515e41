import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/markup.ts
init_define_navigator();
function escapeMarkup(text) {
  return text.replace(/[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF\p{Cs}]/gu, "\uFFFD").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export {
  escapeMarkup
};
