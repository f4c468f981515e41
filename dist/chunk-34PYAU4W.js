import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  changedLines
} from "./chunk-3GAEELFJ.js";
import {
  Lines
} from "./chunk-CG5OHJHY.js";
import {
  position
} from "./chunk-M4AH3HLL.js";
import {
  __commonJS,
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    init_define_navigator();
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/report/findings.ts
init_define_navigator();
var import_picocolors = __toESM(require_picocolors(), 1);
var EXCERPT_WIDTH = 140;
function renderFindings(findings, view) {
  const style = import_picocolors.default.createColors(view.color ?? false);
  const linesOf = new Map([...view.sources ?? []].map(([file, text]) => [file, new Lines(text)]));
  return findings.map(({ rule, severity, span, message, help, fix }) => {
    const paint = severity === "error" ? style.red : style.yellow;
    return [
      `${style.bold(position(span, view.displayPath))}: ${paint(`${severity}[${rule}]`)}: ${message.replace(/\s*\n\s*/g, " ")}`,
      ...excerpt(span, linesOf.get(span.file), style, paint),
      ...help ? [`  ${style.bold("help:")} ${help}`] : [],
      ...fix ? fixed(fix, span, linesOf.get(fix.span.file), style, view) : []
    ].join("\n");
  }).join("\n\n");
}
function gutter(style, label = "") {
  return style.dim(`${String(label).padStart(5)} |`);
}
function excerpt({ start, end }, lines, style, paint) {
  const line = lines?.line(start.line);
  if (!line) return [];
  const from = clipStart(start.column);
  const length = Math.min(end.line === start.line ? end.column : line.length + 1, from + EXCERPT_WIDTH) - start.column;
  const padding = clip(line.slice(0, start.column - 1), from).replace(
    /[^\t]/gu,
    (character) => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u.test(character) ? "  " : " "
  );
  return [
    `${gutter(style, start.line)} ${clip(line, from)}`,
    `${gutter(style)} ${padding}${paint("^".repeat(Math.max(1, length)))}`
  ];
}
function fixed(fix, at, lines, style, { displayPath }) {
  if (!lines) return [];
  const { firstLine, before, after } = changedLines(lines, fix);
  const onlyAdds = after.length > 1 && after[0] === before[0];
  const where = ` ${onlyAdds ? "after" : "in"} ${displayPath(fix.span.file)} line ${firstLine}`;
  const isHere = fix.span.file === at.file && firstLine === at.start.line;
  const from = onlyAdds ? 0 : clipStart(fix.span.start.column);
  const shown = after.slice(onlyAdds ? 1 : 0).filter((line) => line.trim() !== "");
  if (shown.length === 0) return [];
  return [
    `  ${style.bold("fix:")}${isHere ? "" : where}`,
    ...shown.map(
      (line, index) => `${gutter(style, onlyAdds || index > 0 ? "+" : firstLine)} ${style.green(clip(line, index === 0 ? from : 0))}`
    )
  ];
}
function withDisplayPaths(findings, displayPath) {
  const moved = (span) => ({ ...span, file: displayPath(span.file) });
  return findings.map(({ fix, ...finding }) => ({
    ...finding,
    span: moved(finding.span),
    ...fix && { fix: { ...fix, span: moved(fix.span) } }
  }));
}
function clipStart(column) {
  return column > EXCERPT_WIDTH - 20 ? column - EXCERPT_WIDTH / 2 : 0;
}
function clip(line, from) {
  return (from > 0 ? "\u2026" : "") + line.slice(from, from + EXCERPT_WIDTH) + (line.length > from + EXCERPT_WIDTH ? "\u2026" : "");
}

export {
  require_picocolors,
  renderFindings,
  withDisplayPaths
};
