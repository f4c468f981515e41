import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/words.ts
init_define_navigator();
function counted(count, noun) {
  return `${figure(count)} ${count === 1 ? noun : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`}`;
}
function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function some(items, most, conjunction = "and") {
  const all = items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} ${conjunction} ${all.at(-1)}` : all.join("");
}

export {
  counted,
  figure,
  some
};
