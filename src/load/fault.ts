import type { Span } from "../diagnostics/finding.ts";
import { Refusal, type RefusalDetails } from "../diagnostics/refusal.ts";
import type { Place } from "../language/project.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import { readsFiles } from "./read/file-rows.ts";
import { byKeyRow, type Work } from "./requests.ts";

export const SAMPLE_SIZE = 5;

export interface Fault {
  readonly place: Place;
  /** Holds no keys or values. */
  readonly message: string;
  readonly help: string;
  readonly keys?: readonly (string | null)[] | null;
  /** What the server said, when that may quote a value. */
  readonly said?: string;
  readonly query?: Sql;
}

export function refusalFor(fault: Fault): Refusal {
  const keys = (fault.keys ?? []).slice(0, SAMPLE_SIZE).map((key) => (key === null ? "NULL" : `'${key}'`));
  const sample = [
    keys.length > 0 && `For example, the ${keys.length === 1 ? "key" : "keys"} ${keys.join(", ")}`,
    fault.said,
  ]
    .filter(Boolean)
    .join("\n");
  const details: RefusalDetails = {
    help: fault.help,
    place: fault.place,
    sample: sample || undefined,
    // The rows of files are gone with the load, so nobody could run a query on them.
    query: fault.query && !readsFiles(fault.query) ? `${fault.query};` : undefined,
  };
  return new Refusal(fault.message, details);
}

/** It may read the project's files only when it is first asked. */
export type Locate = (place: Place) => Span | undefined | Promise<Span | undefined>;

/** Gives a load's refusal, and those beside it, the lines of their places. */
export async function addSpans({ details }: Refusal, locate: Locate): Promise<void> {
  if (details.place) Object.assign(details, { span: await locate(details.place as Place) });
  for (const other of details.others ?? []) await addSpans(other, locate);
}

/** A few of the keys that a query gives, as an array. */
export function sampleOf(keys: Sql): Sql {
  return sql`ARRAY(SELECT DISTINCT left(key, 100) COLLATE "C" FROM (${keys}) k (key) ORDER BY 1 LIMIT ${SAMPLE_SIZE})`;
}

export function* readSample(keys: Sql): Work<string[]> {
  return (yield* byKeyRow<{ sample: string[] }>(sql`SELECT ${sampleOf(keys)} AS sample`)).sample;
}
