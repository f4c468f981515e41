// Source values to ours, exactly. The transaction has pinned every setting that these casts depend on.
import type { ColumnType } from "../../language/definition.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { atMidnight, isoTime } from "../../sql/iso-time.ts";
import { isNarrowed, storageOf } from "../../warehouse/slots.ts";
import type { Spelling } from "../plan/state.ts";

/** The kinds of PostgreSQL type that are converted alike. */
export type ValueType = "boolean" | "integer" | "numeric" | "float" | "money" | "time" | "text" | "uuid" | "other";

/** A "key" is also a link's target. A "padded key" keeps the zeros at the end of its decimals. */
export type Wanted =
  "key" | "padded key" | "text" | "number" | "time" | "boolean" | "date" | "rank" | "mark" | "condition";

const BY_TYPE_ID: Readonly<Record<number, readonly [ValueType, Spelling?]>> = {
  16: ["boolean"],
  20: ["integer", "integer"],
  21: ["integer", "integer"],
  23: ["integer", "integer"],
  1700: ["numeric", "decimal"],
  700: ["float", "float"],
  701: ["float", "float"],
  790: ["money"],
  1082: ["time", "date"],
  1114: ["time", "timestamp"],
  1184: ["time", "timestamptz"],
  19: ["text"],
  25: ["text"],
  1042: ["text"],
  1043: ["text"],
  2950: ["uuid", "uuid"],
};

export function classify(typeId: number): { type: ValueType; spelling: Spelling } {
  const [type, spelling = "text"] = BY_TYPE_ID[typeId] ?? ["other"];
  return { type, spelling };
}

export const NEEDS: Readonly<Record<Wanted, string>> = {
  key: "text",
  "padded key": "text",
  text: "text",
  number: "a number",
  time: "a date or a timestamp",
  boolean: "true or false",
  date: "a date or a time at midnight",
  rank: "a number or a time",
  mark: "a number or a time",
  condition: "a condition",
};

export function wantedFor(type: ColumnType): Wanted {
  return (isNarrowed(type) ? type.toLowerCase() : storageOf(type).kind) as Wanted;
}

/** Gives nothing when the type cannot become what is wanted. */
export function convert(value: Sql, type: ValueType, wanted: Wanted): Sql | undefined {
  switch (wanted) {
    case "key":
      return convert(type === "numeric" ? sql`trim_scale(${value})` : value, type, "text");
    case "padded key":
    case "text":
      // The source's collation might call different texts equal.
      return sql`${value}::text COLLATE "default"`;
    case "number":
      return toNumber(value, type);
    case "time":
      return toTime(value, type);
    case "boolean":
      return toBoolean(value, type);
    case "date": {
      const time = toTime(value, type);
      return time && atMidnight(time);
    }
    case "rank":
      if (type === "text" || type === "boolean") return undefined;
      return type === "time" ? sql`extract(epoch FROM ${value}::timestamp)` : toNumber(value, type);
    case "mark":
      // Left in its own type, so that an index on it can be used.
      return ["integer", "numeric", "float", "time"].includes(type) ? value : toTime(value, type);
    case "condition":
      return type === "boolean" ? value : undefined;
  }
}

function toNumber(value: Sql, type: ValueType): Sql | undefined {
  if (type === "boolean") return sql`${value}::integer::numeric`;
  // A direct cast keeps only 6 or 15 digits of a float.
  if (type === "float" || type === "text") return sql`${value}::text::numeric`;
  return type === "integer" || type === "numeric" || type === "money" ? sql`${value}::numeric` : undefined;
}

/** As text, which is how it is stored. By way of text too, since a direct cast takes any number but 0 for true. */
function toBoolean(value: Sql, type: ValueType): Sql | undefined {
  if (type === "boolean") return sql`${value}::text`;
  if (type === "time" || type === "money" || type === "uuid") return undefined;
  return sql`${type === "numeric" ? sql`trim_scale(${value})` : value}::text::boolean::text`;
}

function toTime(value: Sql, type: ValueType): Sql | undefined {
  if (type === "time") return sql`${value}::timestamp`;
  return type === "text" ? isoTime(value) : undefined;
}
