import type { TextEdit } from "./finding.ts";
import { Lines } from "./lines.ts";

/** The edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const lines = new Lines(text);
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => lines.offset(a.span.start) - lines.offset(b.span.start))) {
    result += text.slice(done, lines.offset(edit.span.start)) + edit.text;
    done = lines.offset(edit.span.end);
  }
  return result + text.slice(done);
}

/** An edit as whole lines, which is how a terminal shows a fix and how a review suggests one. */
export interface LineChange {
  readonly firstLine: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export function changedLines(lines: Lines, { span: { start, end }, text }: TextEdit): LineChange {
  const before = Array.from({ length: end.line - start.line + 1 }, (_, index) => lines.line(start.line + index));
  const edited = lines.line(start.line).slice(0, start.column - 1) + text + lines.line(end.line).slice(end.column - 1);
  return { firstLine: start.line, before, after: edited.split(/\r?\n/) };
}
