// What is wrong with a value in a column whose type the mapping gives. Only the sample may quote it.
import type { RefusalDetails } from "../../diagnostics/refusal.ts";
import type { Doubt, SourceType } from "../../language/column-survey.ts";
import type { Reading } from "../../language/listed-column.ts";

const WAYS_OUT: Record<Doubt["about"], string> = {
  "date order": "Give the table date_order: dmy or mdy, or write dates as 2024-12-31.",
  century: "Write dates as 2024-12-31, or take the column out of `columns` and read it with to_date.",
  "decimal mark": "Give the table decimal: point or comma.",
};

/** What else may be wrong with a value that looks right. */
const HINTS: Partial<Record<SourceType, string>> = {
  date: "A column with times of day is a timestamp. All of a file's dates must have the same order.",
  timestamp: "A column with zones is a timestamptz. All of a file's dates must have the same order.",
  bigint: "A column with decimals is numeric.",
  numeric: "All of a file's numbers must have the same decimal mark.",
};

export function faultOfValue(
  column: string,
  type: SourceType,
  text: string,
  reading: Exclude<Reading, string>,
): RefusalDetails & { message: string } {
  const sample = `The value is '${text.slice(0, 100)}'`;
  if (reading) {
    const message = `The ${reading.doubt} of a value in column '${column}' is ambiguous`;
    return { message, help: WAYS_OUT[reading.doubt], sample };
  }
  return {
    message: `A value in column '${column}' is not of type ${type}`,
    help: `Correct the file, or take the column out of \`columns\` and convert its text in the expression. ${HINTS[type] ?? ""}`.trim(),
    sample,
  };
}
