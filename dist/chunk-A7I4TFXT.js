import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/column-survey.ts
init_define_navigator();

// src/language/dates.ts
init_define_navigator();
var MONTHS = "january february march april may june july august september october november december".split(" ");
var YEAR_FIRST = /^(?<y>\d{4})([-/.])(?<m>\d\d?)\2(?<d>\d\d?)(?!\d)/;
var DOTTED = /^(?<d>\d\d?)\.(?<m>\d\d?)\.(?<y>\d{4})/;
var DAY_THEN_NAME = /^(?<d>\d\d?)\.?[ -](?<m>[a-z]{3,9})\.?,?[ -](?<y>\d{4}|\d\d)/i;
var NAME_THEN_DAY = /^(?<m>[a-z]{3,9})\.? (?<d>\d\d?),? (?<y>\d{4})/i;
var UNAMBIGUOUS = [YEAR_FIRST, DOTTED, DAY_THEN_NAME, NAME_THEN_DAY];
var SPELLINGS = {
  dmy: [...UNAMBIGUOUS, /^(?<d>\d\d?)([-/])(?<m>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/],
  mdy: [...UNAMBIGUOUS, /^(?<m>\d\d?)([-/])(?<d>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/]
};
var TIME = /^(?:T|,? )(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d{1,6})?))?\s?([ap]m)?\s?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
function readMoment(text, order) {
  for (const spelling of SPELLINGS[order]) {
    const match = spelling.exec(text);
    if (!match) continue;
    const { y = "", m = "", d = "" } = match.groups ?? {};
    const shortYear = y.length === 2;
    const date = isoDate(Number(shortYear ? `20${y}` : y), monthNumber(m), Number(d));
    const rest = text.slice(match[0].length);
    if (!date) return void 0;
    if (rest === "") return { type: "date", iso: date, shortYear };
    const time = readTime(rest);
    return time && { type: time.type, iso: `${date} ${time.iso}`, shortYear };
  }
  return void 0;
}
function monthNumber(text) {
  return Number(text) || MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}
function isoDate(year, month, day) {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (year < 1 || day < 1 || day > days) return void 0;
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}
function readTime(text) {
  const [, hours, minutes, seconds = "00", half, zone] = TIME.exec(text) ?? [];
  if (hours === void 0 || Number(hours) > (half ? 12 : 23)) return void 0;
  const hour = half ? Number(hours) % 12 + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  return { type: zone ? "timestamptz" : "timestamp", iso: `${pad(hour)}:${minutes}:${seconds}${zone ?? ""}` };
}
function pad(value, digits = 2) {
  return String(value).padStart(digits, "0");
}

// src/language/column-survey.ts
var SOURCE_TYPES = [
  "boolean",
  "bigint",
  "numeric",
  "date",
  "timestamp",
  "timestamptz",
  "text",
  "jsonb",
  "uuid"
];
var NUMBERS = {
  point: { mark: ".", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.(\d+))?$/ },
  comma: { mark: ",", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/ }
};
var ColumnSurvey = class {
  #candidates;
  #disagreement;
  /** `commasAreLikely` says that the file comes from a place where 1.234 can mean a thousand and more. */
  constructor(spelling = {}, commasAreLikely = false) {
    const readers = [readBoolean, ...numberReaders(spelling, commasAreLikely), ...dateReaders(spelling)];
    this.#candidates = readers.map((read) => ({ read }));
  }
  see(text, line) {
    if (this.#candidates.length === 0) return;
    let first;
    this.#candidates = this.#candidates.filter((candidate) => {
      const value = candidate.read(text);
      if (!value) return false;
      first ??= value.text;
      if (value.text !== first) {
        this.#disagreement ??= {
          about: value.type.match(/^(date|time)/) ? "date order" : "decimal mark",
          value: text,
          line
        };
      }
      if (value.doubt) candidate.doubt ??= { about: value.doubt, value: text, line };
      candidate.type = wider(candidate.type, value.type);
      if (value.unconvincing !== void 0) candidate.convincing ||= !value.unconvincing;
      return true;
    });
  }
  conclude() {
    const [chosen, rival] = this.#candidates;
    if (rival && this.#disagreement) return this.#disagreement;
    if (!chosen || chosen.convincing === false) return { type: "text", convert: (text) => text };
    return chosen.doubt ?? { type: chosen.type, convert: (text) => chosen.read(text)?.text ?? text };
  }
};
function wider(one, other) {
  return one === other || one && SOURCE_TYPES.indexOf(one) > SOURCE_TYPES.indexOf(other) ? one : other;
}
function readBoolean(text) {
  return /^(true|false)$/i.test(text) ? { type: "boolean", text } : void 0;
}
function numberReaders({ decimal }, commasAreLikely) {
  const marks = decimal ? [decimal] : ["point", "comma"];
  return marks.map((mark) => numberReader(mark, decimal !== void 0, commasAreLikely));
}
function dateReaders({ dateOrder }) {
  return (dateOrder ? [dateOrder] : ["dmy", "mdy"]).map(dateReader);
}
function numberReader(name, isGiven, commasAreLikely) {
  const { mark, pattern } = NUMBERS[name];
  const isUnlikely = name === "comma" && !isGiven && !commasAreLikely;
  return (text) => {
    const [, whole, fraction] = pattern.exec(text) ?? [];
    if (whole === void 0 || text === "-0") return void 0;
    const digits = whole.replace(/\D/g, "");
    if (fraction === void 0 && digits === whole) return { type: digits.length > 18 ? "numeric" : "bigint", text };
    if (isUnlikely && fraction === void 0 && whole.includes(".")) return void 0;
    return {
      type: fraction === void 0 && digits.length <= 18 ? "bigint" : "numeric",
      text: `${text.startsWith("-") ? "-" : ""}${digits}${fraction === void 0 ? "" : `.${fraction}`}`,
      doubt: isUnlikely && digits === whole ? "decimal mark" : void 0,
      unconvincing: !isGiven && !text.includes(mark)
    };
  };
}
function dateReader(order) {
  return (text) => {
    const moment = readMoment(text, order);
    return moment && { type: moment.type, text: moment.iso, doubt: moment.shortYear ? "century" : void 0 };
  };
}

export {
  readMoment,
  SOURCE_TYPES,
  ColumnSurvey,
  numberReaders,
  dateReaders
};
