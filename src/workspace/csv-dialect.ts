// Finds a CSV file's separator from its first rows.
import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";

/** In order of preference. A comma comes last because it is also common inside values. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 50;
export const LENIENT: Options = { relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };

export interface Dialect {
  readonly separator: string;
  readonly width: number;
  /** A space follows each separator. */
  readonly padded: boolean;
  /** The first line may as well name the only column, whose values hold the separator. */
  readonly isDoubtful?: boolean;
}

type Rows = readonly (readonly string[])[];

/** A comment, or the hint that some programs write for Excel. */
export const NOTE = /^(#|sep=)/;

const ONE_COLUMN: Dialect = { separator: ",", width: 1, padded: false };

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** The separator is the one that splits the most rows alike. */
export function dialectOf(start: string): Dialect {
  const candidates = SEPARATORS.map((separator) => {
    const rows: Rows = parse(start, {
      ...LENIENT,
      delimiter: separator,
      ltrim: true,
      skip_records_with_error: true,
      to: 1000,
    });
    const sample = rows.filter((row) => row.some(isFilled)).slice(0, SAMPLE_ROWS);
    const ofWidth = (width: number) => sample.filter((row) => row.length === width);
    const widths = sample.map((row) => row.length);
    const [width = 1] = widths.sort((a, b) => ofWidth(b).length - ofWidth(a).length || b - a);
    const padded = start.includes(ofWidth(width)[0]?.join(`${separator} `) ?? "");
    return { dialect: { separator, width, padded }, rows, sample, score: width > 1 ? ofWidth(width).length : 0 };
  });
  const { dialect, rows, sample, score } = candidates.reduce((best, next) => (next.score > best.score ? next : best));
  if (score === 0) return ONE_COLUMN;
  const firstLine = firstLineOf(dialect, rows, sample);
  return firstLine === "only column" ? ONE_COLUMN : { ...dialect, isDoubtful: firstLine === "either" };
}

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*([ -][\p{L}\p{M}\p{N}_]+){0,2}$/u;
const LOWER_CASE_NAME = /^[\p{Ll}\p{M}\p{N}_]+$/u;
const COMMON_NAME = /(^|[_ ])(id|key|name)$/i;
const NUMBER_OR_DATE = /^[-+]?\d/;

/** Above rows that split, a line that does not is a title, or else the header of a single column. */
function firstLineOf({ separator, width, padded }: Dialect, rows: Rows, sample: Rows) {
  const [header = [], ...body] = sample.slice(sample.findIndex((row) => row.length > 1));
  const above = rows.slice(0, rows.indexOf(header)).map(([cell = ""]) => cell.trim());
  const line = above.slice(above.lastIndexOf("") + 1).find((text) => NAME.test(text));
  if (line === undefined) return "of a table";

  const full = body.filter((row) => row.length === width);
  const names = header.filter(isFilled);
  const couldBeHeader = !NUMBER_OR_DATE.test(header[0] ?? "") && new Set(names).size === names.length;
  const isSurelyName = (cell: string, index: number) => {
    const values = full.map((row) => row[index] ?? "").filter(isFilled);
    const isAboveNumbers = values.length > 0 && values.every((value) => NUMBER_OR_DATE.test(value));
    return COMMON_NAME.test(cell) || (isAboveNumbers && isFilled(cell) && !NUMBER_OR_DATE.test(cell));
  };
  if (couldBeHeader && header.some(isSurelyName)) return "of a table";

  // Programs put quotes around a value with a comma, and none around one with any other separator.
  if (separator === ",") return padded || LOWER_CASE_NAME.test(line) ? "either" : "of a table";
  const couldBeTable = couldBeHeader && header.length === width && full.length === body.length;
  const isFirst = above.find((text) => text !== "" && !NOTE.test(text)) === line;
  return isFirst && (LOWER_CASE_NAME.test(line) || !couldBeTable) ? "only column" : "either";
}
