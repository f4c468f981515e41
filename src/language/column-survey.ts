// Chooses a type for a column of text, such that nothing is lost and nothing is guessed.
import { type DateOrder, readMoment } from "./dates.ts";

export const SOURCE_TYPES = [
  "boolean",
  "bigint",
  "numeric",
  "date",
  "timestamp",
  "timestamptz",
  "text",
  "jsonb",
  "uuid",
] as const;

export type SourceType = (typeof SOURCE_TYPES)[number];

/** Parquet has a few more. */
export type FileColumnType = SourceType | "integer" | "real" | "double precision" | "time" | "bytea";

export interface Spelling {
  readonly dateOrder?: DateOrder;
  readonly decimal?: "point" | "comma";
}

export interface ColumnReading {
  /** Unknown for a column without values. */
  readonly type?: SourceType;
  /** The value as PostgreSQL reads it. */
  convert(text: string): string;
}

export interface Doubt {
  readonly about: "date order" | "century" | "decimal mark";
  readonly value: string;
  readonly line: number;
}

export interface Value {
  readonly type: SourceType;
  readonly text: string;
  readonly doubt?: Doubt["about"];
  /** Digits in groups and nothing else may as well be a list, an address or a telephone number. */
  readonly unconvincing?: boolean;
}

interface Candidate {
  readonly read: (text: string) => Value | undefined;
  type?: SourceType;
  convincing?: boolean;
  doubt?: Doubt;
}

const NUMBERS = {
  point: { mark: ".", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.(\d+))?$/ },
  comma: { mark: ",", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/ },
};

/** Sees each value once, and keeps the ways of reading the column that fit them all. */
export class ColumnSurvey {
  #candidates: Candidate[];
  #disagreement: Doubt | undefined;

  /** `commasAreLikely` says that the file comes from a place where 1.234 can mean a thousand and more. */
  constructor(spelling: Spelling = {}, commasAreLikely = false) {
    const readers = [readBoolean, ...numberReaders(spelling, commasAreLikely), ...dateReaders(spelling)];
    this.#candidates = readers.map((read) => ({ read }));
  }

  see(text: string, line: number): void {
    if (this.#candidates.length === 0) return;
    let first: string | undefined;
    this.#candidates = this.#candidates.filter((candidate) => {
      const value = candidate.read(text);
      if (!value) return false;
      first ??= value.text;
      if (value.text !== first) {
        this.#disagreement ??= {
          about: value.type.match(/^(date|time)/) ? "date order" : "decimal mark",
          value: text,
          line,
        };
      }
      if (value.doubt) candidate.doubt ??= { about: value.doubt, value: text, line };
      candidate.type = wider(candidate.type, value.type);
      if (value.unconvincing !== undefined) candidate.convincing ||= !value.unconvincing;
      return true;
    });
  }

  conclude(): ColumnReading | Doubt {
    const [chosen, rival] = this.#candidates;
    if (rival && this.#disagreement) return this.#disagreement;
    if (!chosen || chosen.convincing === false) return { type: "text", convert: (text) => text };
    return chosen.doubt ?? { type: chosen.type, convert: (text) => chosen.read(text)?.text ?? text };
  }
}

function wider(one: SourceType | undefined, other: SourceType): SourceType {
  return one === other || (one && SOURCE_TYPES.indexOf(one) > SOURCE_TYPES.indexOf(other)) ? one : other;
}

function readBoolean(text: string): Value | undefined {
  return /^(true|false)$/i.test(text) ? { type: "boolean", text } : undefined;
}

/** One for each decimal mark that a file may have. */
export function numberReaders({ decimal }: Spelling, commasAreLikely: boolean) {
  const marks = decimal ? [decimal] : (["point", "comma"] as const);
  return marks.map((mark) => numberReader(mark, decimal !== undefined, commasAreLikely));
}

export function dateReaders({ dateOrder }: Spelling) {
  return (dateOrder ? [dateOrder] : (["dmy", "mdy"] as const)).map(dateReader);
}

function numberReader(name: keyof typeof NUMBERS, isGiven: boolean, commasAreLikely: boolean) {
  const { mark, pattern } = NUMBERS[name];
  const isUnlikely = name === "comma" && !isGiven && !commasAreLikely;
  return (text: string): Value | undefined => {
    const [, whole, fraction] = pattern.exec(text) ?? [];
    if (whole === undefined || text === "-0") return undefined;
    const digits = whole.replace(/\D/g, "");
    if (fraction === undefined && digits === whole) return { type: digits.length > 18 ? "numeric" : "bigint", text };
    // Unless commas are to be expected, a point is a decimal point.
    if (isUnlikely && fraction === undefined && whole.includes(".")) return undefined;
    return {
      type: fraction === undefined && digits.length <= 18 ? "bigint" : "numeric",
      text: `${text.startsWith("-") ? "-" : ""}${digits}${fraction === undefined ? "" : `.${fraction}`}`,
      doubt: isUnlikely && digits === whole ? "decimal mark" : undefined,
      unconvincing: !isGiven && !text.includes(mark),
    };
  };
}

function dateReader(order: DateOrder) {
  return (text: string): Value | undefined => {
    const moment = readMoment(text, order);
    return moment && { type: moment.type, text: moment.iso, doubt: moment.shortYear ? "century" : undefined };
  };
}
