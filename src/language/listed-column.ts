// Reads the text of a column whose type a mapping gives, in any spelling that a seed may have.
import { type Doubt, dateReaders, numberReaders, type SourceType, type Spelling, type Value } from "./column-survey.ts";

/** The value as PostgreSQL reads it. Nothing if the text is not of the type. */
export type Reading = string | { readonly doubt: Doubt["about"] } | undefined;

type Reader = (text: string) => Pick<Value, "type" | "text" | "doubt"> | undefined;

const DAY = String.raw`[1-9]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))`;
const TIME = String.raw`[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?`;
const ZONE = String.raw`(?:Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)`;

/** Texts that need no reader, since they have one meaning, and PostgreSQL knows it. Most values are such. */
const PLAIN: Readonly<Partial<Record<SourceType, RegExp>>> = {
  boolean: /^(?:true|false|t|f|yes|no|y|n|on|off|1|0)$/i,
  bigint: /^[+-]?\d{1,18}$/,
  numeric: /^[+-]?\d+$/,
  date: new RegExp(`^${DAY}$`),
  timestamp: new RegExp(`^${DAY}(?:${TIME})?$`),
  timestamptz: new RegExp(`^${DAY}(?:${TIME}${ZONE}?)?$`),
  uuid: /^[\da-f]{8}-?(?:[\da-f]{4}-?){3}[\da-f]{12}$/i,
};

/** With other than three digits after it, a point cannot stand between thousands. */
const WITH_DECIMAL_POINT = /^[+-]?\d+\.(?:\d\d?|\d{4,})$/;

/** One for each file, since each may have its own date order and decimal mark. */
export class ListedColumn {
  /** The spellings that fit every value so far. */
  #readers: Reader[];
  #plain: RegExp | undefined;
  #hasShownPoint = false;

  /** `commasAreLikely` says that the file comes from a place where 1.234 can mean a thousand and more. */
  constructor(
    readonly type: SourceType,
    spelling: Spelling,
    commasAreLikely = false,
  ) {
    this.#readers = readersFor(type, spelling, commasAreLikely);
    this.#plain = PLAIN[type];
  }

  /** A doubt may be gone once the column's other values have been read. */
  read(written: string): Reading {
    if (this.type === "text" || this.#plain?.test(written)) return written;
    const hasPoint = this.type === "numeric" && WITH_DECIMAL_POINT.test(written);
    if (hasPoint && this.#hasShownPoint) return written;
    const text = written.trim();
    if (this.#plain?.test(text)) return text;

    const values = this.#readers.map((read) => read(text));
    const [first, second] = values.filter((value) => value !== undefined);
    if (!first) return undefined;
    this.#readers = this.#readers.filter((_, index) => values[index]);
    this.#hasShownPoint ||= hasPoint;
    if (!second || second.text === first.text) return first.doubt ? { doubt: first.doubt } : first.text;
    return { doubt: /^(date|time)/.test(this.type) ? "date order" : "decimal mark" };
  }
}

function readersFor(type: SourceType, spelling: Spelling, commasAreLikely: boolean): Reader[] {
  switch (type) {
    case "bigint":
      return numberReaders(spelling, commasAreLikely).map((read) => narrowed(anyNumber(read), asBigint));
    case "numeric":
      return numberReaders(spelling, commasAreLikely).map(anyNumber);
    case "date":
      return dateReaders(spelling).map((read) =>
        narrowed(read, (text) => /^(.{10})( 00:00:00(\.0+)?)?$/.exec(text)?.[1]),
      );
    case "timestamp":
      // PostgreSQL would drop a zone without a word.
      return dateReaders(spelling).map((read) =>
        narrowed(read, (text) => /^(.{10}(?: [\d:.]+)?)(Z|UTC|\+00(:?00)?)?$/i.exec(text)?.[1]),
      );
    case "timestamptz":
      return dateReaders(spelling);
    case "jsonb":
      return [(text) => (isJson(text) ? { type, text } : undefined)];
    default:
      return [];
  }
}

function narrowed(read: Reader, narrow: (text: string) => string | undefined): Reader {
  return (written) => {
    const value = read(written);
    const text = value && narrow(value.text);
    return value && text ? { ...value, text } : undefined;
  };
}

/** Adds the forms that a seed keeps as text, because nobody has said that they are numbers: +5, 007.5, .5 and 1e5. */
function anyNumber(read: Reader): Reader {
  return (text) => {
    const [, sign = "", digits = "", exponent = ""] =
      /^(?:\+|([-−]))?(?:0+(?=\d))?(.+?)(e[+-]?\d{1,3})?$/i.exec(text) ?? [];
    const value = /^[.,]?\d/.test(digits) ? read(digits.replace(/^(?=[.,])/, "0")) : undefined;
    return value && { ...value, text: (sign && "-") + value.text + exponent };
  };
}

/** A program that has no empty integers writes 12.0. */
function asBigint(text: string): string | undefined {
  const whole = /^(-?\d+)(\.0+)?$/.exec(text)?.[1];
  return whole && BigInt.asIntN(64, BigInt(whole)) === BigInt(whole) ? whole : undefined;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
