// Parquet's types as PostgreSQL's. The library would make floats of decimals, and keep only milliseconds of times.
import type { ParquetParsers, SchemaElement } from "hyparquet";
import type { FileColumnType } from "../../language/column-survey.ts";

export interface Decoding {
  /** Absent for a column that is always NULL. */
  readonly type?: FileColumnType;
  /** What the library is told that the column is. Raw values take the least memory while their page waits. */
  readonly element: SchemaElement;
  text(value: never): string;
}

const DAY_SECONDS = 86_400;
const [FIRST_DAY, LAST_DAY] = [-719_162, 2_932_896];

/** For the values that the library converts itself: nested ones, and times of the old INT96 kind. */
export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (count) => timeText(count, 1000n),
  timestampFromMicroseconds: (count) => timeText(count, 1_000_000n),
  timestampFromNanoseconds: (count) => timeText(count, 1_000_000_000n),
  dateFromDays: dayText,
};

export function decodingOf(element: SchemaElement): Decoding {
  const { type: physical, converted_type: converted, logical_type: logical } = element;
  const raw = { ...element, converted_type: undefined, logical_type: undefined };
  const is = (name: string) => converted?.startsWith(name) || logical?.type === name;
  const as = (type: FileColumnType | undefined, told = element, text: Decoding["text"] = String) => ({
    type,
    element: told,
    text,
  });
  const asText: SchemaElement = { ...raw, converted_type: "UTF8" };

  if (is("NULL")) return as(undefined);
  if (is("DECIMAL")) {
    const scale = logical?.type === "DECIMAL" ? logical.scale : (element.scale ?? 0);
    return as("numeric", raw, (value: number | bigint | Uint8Array) => decimalText(value, scale));
  }
  if (physical === "INT96") return as("timestamp");
  if (is("TIME") || is("TIMESTAMP")) {
    const given = logical?.type === "TIME" || logical?.type === "TIMESTAMP" ? logical : undefined;
    const unit = given?.unit ?? converted?.split("_")[1];
    const perSecond = unit === "MILLIS" ? 1000n : unit === "MICROS" ? 1_000_000n : 1_000_000_000n;
    const text = (count: number | bigint) => timeText(BigInt(count), perSecond);
    if (!is("TIMESTAMP")) return as("time", raw, (count: number | bigint) => text(count).slice(11));
    return as(given?.isAdjustedToUTC === false ? "timestamp" : "timestamptz", raw, text);
  }
  if (is("DATE")) return as("date", raw, dayText);
  if (is("JSON")) return as("jsonb", asText);
  if (is("UTF8") || is("STRING") || is("ENUM")) return as("text", asText);
  if (is("UUID")) return as("uuid");
  if (is("FLOAT16")) return as("real");
  const isUnsigned = is("UINT_32") || is("UINT_64") || (logical?.type === "INTEGER" && !logical.isSigned);
  switch (physical) {
    case "BOOLEAN":
      return as("boolean");
    case "INT32":
      return as(isUnsigned ? "bigint" : "integer");
    case "INT64":
      return as(isUnsigned ? "numeric" : "bigint");
    case "FLOAT":
      return as("real", element, shortestFloat);
    case "DOUBLE":
      return as("double precision");
    default:
      return as("bytea", raw, (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}`);
  }
}

/** For lists, maps and structures. */
export function jsonText(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (value === null || typeof value !== "object" || value instanceof Date) return JSON.stringify(value ?? null);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, jsonText)}]`;
  return `{${Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${jsonText(member)}`)}}`;
}

function decimalText(value: number | bigint | Uint8Array, scale: number): string {
  const unscaled =
    typeof value === "object"
      ? BigInt.asIntN(value.length * 8, BigInt(`0x0${Buffer.from(value).toString("hex")}`))
      : value;
  if (scale <= 0) return String(unscaled);
  const digits = String(unscaled < 0 ? -unscaled : unscaled).padStart(scale + 1, "0");
  return `${unscaled < 0 ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** 0.1, and not 0.10000000149011612, also where another file makes the column wider. */
function shortestFloat(value: number): string {
  const short = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return String(short.find((one) => Math.fround(one) === value) ?? value);
}

function timeText(count: bigint, perSecond: bigint): string {
  const fraction = ((count % perSecond) + perSecond) % perSecond;
  const seconds = Number((count - fraction) / perSecond);
  const days = Math.floor(seconds / DAY_SECONDS);
  const day = dayText(days);
  if (day.endsWith("infinity")) return day;
  const ofDay = seconds - days * DAY_SECONDS;
  const whole = `${day}T${twoDigits(ofDay / 3600)}:${twoDigits((ofDay / 60) % 60)}:${twoDigits(ofDay % 60)}`;
  return fraction === 0n ? whole : `${whole}.${String(perSecond + fraction).slice(1)}`;
}

function twoDigits(value: number): string {
  return `${value < 10 ? "0" : ""}${Math.floor(value)}`;
}

/** Writing a day is slow, and a file has few of them. */
const dayTexts = new Map<number, string>();

/** Programs write their largest number for infinity, and no other time lies outside the years 1 to 9999. */
function dayText(days: number): string {
  if (days > LAST_DAY || days < FIRST_DAY) return days > 0 ? "infinity" : "-infinity";
  let text = dayTexts.get(days);
  if (text === undefined) {
    text = new Date(days * DAY_SECONDS * 1000).toISOString().slice(0, 10);
    if (dayTexts.size < 100_000) dayTexts.set(days, text);
  }
  return text;
}
