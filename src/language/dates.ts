// Dates and times as people and spreadsheets write them.

export type DateOrder = "dmy" | "mdy";

export interface Moment {
  readonly type: "date" | "timestamp" | "timestamptz";
  readonly iso: string;
  /** The year had two digits, so `iso` only guesses its century. */
  readonly shortYear: boolean;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");

const YEAR_FIRST = /^(?<y>\d{4})([-/.])(?<m>\d\d?)\2(?<d>\d\d?)(?!\d)/;
const DOTTED = /^(?<d>\d\d?)\.(?<m>\d\d?)\.(?<y>\d{4})/;
const DAY_THEN_NAME = /^(?<d>\d\d?)\.?[ -](?<m>[a-z]{3,9})\.?,?[ -](?<y>\d{4}|\d\d)/i;
const NAME_THEN_DAY = /^(?<m>[a-z]{3,9})\.? (?<d>\d\d?),? (?<y>\d{4})/i;
const UNAMBIGUOUS = [YEAR_FIRST, DOTTED, DAY_THEN_NAME, NAME_THEN_DAY];

/** With dashes and a short year it is more often a code, such as a bank's sort code. */
const SPELLINGS = {
  dmy: [...UNAMBIGUOUS, /^(?<d>\d\d?)([-/])(?<m>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/],
  mdy: [...UNAMBIGUOUS, /^(?<m>\d\d?)([-/])(?<d>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/],
};

const TIME = /^(?:T|,? )(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d{1,6})?))?\s?([ap]m)?\s?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

export function readMoment(text: string, order: DateOrder): Moment | undefined {
  for (const spelling of SPELLINGS[order]) {
    const match = spelling.exec(text);
    if (!match) continue;
    const { y = "", m = "", d = "" } = match.groups ?? {};
    const shortYear = y.length === 2;
    const date = isoDate(Number(shortYear ? `20${y}` : y), monthNumber(m), Number(d));
    const rest = text.slice(match[0].length);
    if (!date) return undefined;
    if (rest === "") return { type: "date", iso: date, shortYear };
    const time = readTime(rest);
    return time && { type: time.type, iso: `${date} ${time.iso}`, shortYear };
  }
  return undefined;
}

function monthNumber(text: string): number {
  return Number(text) || MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (year < 1 || day < 1 || day > days) return undefined;
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}

function readTime(text: string): Pick<Moment, "type" | "iso"> | undefined {
  const [, hours, minutes, seconds = "00", half, zone] = TIME.exec(text) ?? [];
  if (hours === undefined || Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  return { type: zone ? "timestamptz" : "timestamp", iso: `${pad(hour)}:${minutes}:${seconds}${zone ?? ""}` };
}

function pad(value: number, digits = 2): string {
  return String(value).padStart(digits, "0");
}
