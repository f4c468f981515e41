import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/json-report.ts
init_define_navigator();
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
async function writeJsonReport(host, report) {
  const path = join(await mkdtemp(join(host.outputFolder, "dmdl-")), "report.json");
  await writeFile(path, `${JSON.stringify(report, null, 2)}
`);
  return path;
}

// src/report/markdown.ts
init_define_navigator();
var WORD_JOINER = "\u2060";
function oneLine(value) {
  return value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replace(new RegExp("\\p{Bidi_Control}", "gu"), "\uFFFD").trim();
}
function escapeMarkup(value) {
  return value.replace(/[\\`*_[\]~$!%@]|^[-+=#/]|(?<=^\d+)[.)]|:(?=\S)|(?<=www)\./gi, "\\$&").replace(/[&<>|]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function inert(line) {
  return escapeMarkup(line.replace(/[@#](?=\w)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`));
}
function text(value) {
  return inert(oneLine(value));
}
function message(value) {
  const pieces = oneLine(value).split(/(?<!`)`([^`]+)`(?!`)/);
  return pieces.map((piece, index) => index % 2 === 1 ? code(piece) : inert(piece)).join("");
}
function code(value) {
  const line = oneLine(value);
  return line === "" || /[`|<]/.test(line) ? `<code>${escapeMarkup(line)}</code>` : `\`${line}\``;
}
function fenced(content, info = "") {
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${info}
${content === "" || content.endsWith("\n") ? content : `${content}
`}${fence}`;
}
function link(label, url) {
  return url === void 0 ? label : `[${label}](<${url}>)`;
}
function table(headings, rows) {
  const titles = headings.map((heading) => heading.replace(/:$/, ""));
  const rules = headings.map((heading) => heading.endsWith(":") ? "--:" : "---");
  return [titles, rules, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function folded(title, body) {
  return `<details><summary>${title}</summary>

${body}

</details>`;
}
function blocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

export {
  text,
  message,
  code,
  fenced,
  link,
  table,
  folded,
  blocks,
  writeJsonReport
};
