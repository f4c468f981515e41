import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  dateReaders,
  numberReaders
} from "./chunk-TJZMHQJK.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/listed-column.ts
init_define_navigator();
var DAY = String.raw`[1-9]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))`;
var TIME = String.raw`[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?`;
var ZONE = String.raw`(?:Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)`;
var PLAIN = {
  boolean: /^(?:true|false|t|f|yes|no|y|n|on|off|1|0)$/i,
  bigint: /^[+-]?\d{1,18}$/,
  numeric: /^[+-]?\d+$/,
  date: new RegExp(`^${DAY}$`),
  timestamp: new RegExp(`^${DAY}(?:${TIME})?$`),
  timestamptz: new RegExp(`^${DAY}(?:${TIME}${ZONE}?)?$`),
  uuid: /^[\da-f]{8}-?(?:[\da-f]{4}-?){3}[\da-f]{12}$/i
};
var WITH_DECIMAL_POINT = /^[+-]?\d+\.(?:\d\d?|\d{4,})$/;
var ListedColumn = class {
  /** `commasAreLikely` says that the file comes from a place where 1.234 can mean a thousand and more. */
  constructor(type, spelling, commasAreLikely = false) {
    this.type = type;
    this.#readers = readersFor(type, spelling, commasAreLikely);
    this.#plain = PLAIN[type];
  }
  type;
  /** The spellings that fit every value so far. */
  #readers;
  #plain;
  #hasShownPoint = false;
  /** A doubt may be gone once the column's other values have been read. */
  read(written) {
    if (this.type === "text" || this.#plain?.test(written)) return written;
    const hasPoint = this.type === "numeric" && WITH_DECIMAL_POINT.test(written);
    if (hasPoint && this.#hasShownPoint) return written;
    const text = written.trim();
    if (this.#plain?.test(text)) return text;
    const values = this.#readers.map((read) => read(text));
    const [first, second] = values.filter((value) => value !== void 0);
    if (!first) return void 0;
    this.#readers = this.#readers.filter((_, index) => values[index]);
    this.#hasShownPoint ||= hasPoint;
    if (!second || second.text === first.text) return first.doubt ? { doubt: first.doubt } : first.text;
    return { doubt: /^(date|time)/.test(this.type) ? "date order" : "decimal mark" };
  }
};
function readersFor(type, spelling, commasAreLikely) {
  switch (type) {
    case "bigint":
      return numberReaders(spelling, commasAreLikely).map((read) => narrowed(anyNumber(read), asBigint));
    case "numeric":
      return numberReaders(spelling, commasAreLikely).map(anyNumber);
    case "date":
      return dateReaders(spelling).map(
        (read) => narrowed(read, (text) => /^(.{10})( 00:00:00(\.0+)?)?$/.exec(text)?.[1])
      );
    case "timestamp":
      return dateReaders(spelling).map(
        (read) => narrowed(read, (text) => /^(.{10}(?: [\d:.]+)?)(Z|UTC|\+00(:?00)?)?$/i.exec(text)?.[1])
      );
    case "timestamptz":
      return dateReaders(spelling);
    case "jsonb":
      return [(text) => isJson(text) ? { type, text } : void 0];
    default:
      return [];
  }
}
function narrowed(read, narrow) {
  return (written) => {
    const value = read(written);
    const text = value && narrow(value.text);
    return value && text ? { ...value, text } : void 0;
  };
}
function anyNumber(read) {
  return (text) => {
    const [, sign = "", digits = "", exponent = ""] = /^(?:\+|([-−]))?(?:0+(?=\d))?(.+?)(e[+-]?\d{1,3})?$/i.exec(text) ?? [];
    const value = /^[.,]?\d/.test(digits) ? read(digits.replace(/^(?=[.,])/, "0")) : void 0;
    return value && { ...value, text: (sign && "-") + value.text + exponent };
  };
}
function asBigint(text) {
  const whole = /^(-?\d+)(\.0+)?$/.exec(text)?.[1];
  return whole && BigInt.asIntN(64, BigInt(whole)) === BigInt(whole) ? whole : void 0;
}
function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

// src/workspace/files/listed-values.ts
init_define_navigator();
var WAYS_OUT = {
  "date order": "Give the table date_order: dmy or mdy, or write dates as 2024-12-31.",
  century: "Write dates as 2024-12-31, or take the column out of `columns` and read it with to_date.",
  "decimal mark": "Give the table decimal: point or comma."
};
var HINTS = {
  date: "A column with times of day is a timestamp. All of a file's dates must have the same order.",
  timestamp: "A column with zones is a timestamptz. All of a file's dates must have the same order.",
  bigint: "A column with decimals is numeric.",
  numeric: "All of a file's numbers must have the same decimal mark."
};
function faultOfValue(column, type, text, reading) {
  const sample = `The value is '${text.slice(0, 100)}'`;
  if (reading) {
    const message = `The ${reading.doubt} of a value in column '${column}' is ambiguous`;
    return { message, help: WAYS_OUT[reading.doubt], sample };
  }
  return {
    message: `A value in column '${column}' is not of type ${type}`,
    help: `Correct the file, or take the column out of \`columns\` and convert its text in the expression. ${HINTS[type] ?? ""}`.trim(),
    sample
  };
}

export {
  ListedColumn,
  faultOfValue
};
