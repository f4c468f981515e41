// The parts that the review's sections share. All are bounded, so that a comment can be made to fit.

import { figure } from "../../diagnostics/words.ts";
import { blocks, code, folded, link, message, table } from "../markdown.ts";
import type { ReviewFinding } from "./report.ts";

const ROWS_IN_VIEW = 12;
const LONGEST = { name: 160, sentence: 1000 };

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…`;
}

export function name(text: string): string {
  return code(clipped(text, LONGEST.name));
}

export function sentence(text: string): string {
  return message(clipped(text, LONGEST.sentence).replace(/(?<=\brun: )dmdl [^`]*$/i, "`$&`"));
}

export function whereIs({ span, url }: ReviewFinding): string {
  return link(name(`${span.file}:${span.start.line}`), url && url.length < LONGEST.sentence ? url : undefined);
}

export function describeFinding({ message, help }: ReviewFinding): string {
  return [sentence(message).replace(/(?<![.?)])$/, help ? "." : ""), help && sentence(help)].filter(Boolean).join(" ");
}

/** The first rows in view, the rest folded, and no more than `most`. */
export function longList<Row>(rows: readonly Row[], most: number, render: (rows: readonly Row[]) => string): string {
  const inView = rows.slice(0, Math.min(most, ROWS_IN_VIEW));
  const rest = rows.slice(inView.length, most);
  return blocks(
    inView.length > 0 && render(inView),
    rest.length > 0 && folded(`${figure(rest.length)} more`, render(rest)),
    rows.length > most && `${figure(rows.length - most)} more did not fit. The job's summary or JSON report has them.`,
  );
}

export function longTable(headings: readonly string[], rows: readonly (readonly string[])[], most: number): string {
  return longList(rows, most, (part) => table(headings, part));
}

export function section(title: string, body: string): string {
  return body && `#### ${title}\n\n${body}`;
}
