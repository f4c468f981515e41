import pico from "picocolors";
import { changedLines } from "../diagnostics/edits.ts";
import type { Finding, Span, TextEdit } from "../diagnostics/finding.ts";
import { position } from "../diagnostics/finding.ts";
import { Lines } from "../diagnostics/lines.ts";

export interface FindingsView {
  /** A file that is not here gets no excerpt. */
  readonly sources?: ReadonlyMap<string, string>;
  readonly displayPath: (file: string) => string;
  readonly color?: boolean;
}

const EXCERPT_WIDTH = 140;

/** Each finding as a compiler shows one: where, why, the line, and the way out. */
export function renderFindings(findings: readonly Finding[], view: FindingsView): string {
  const style = pico.createColors(view.color ?? false);
  const linesOf = new Map([...(view.sources ?? [])].map(([file, text]) => [file, new Lines(text)]));
  return findings
    .map(({ rule, severity, span, message, help, fix }) => {
      const paint = severity === "error" ? style.red : style.yellow;
      return [
        `${style.bold(position(span, view.displayPath))}: ${paint(`${severity}[${rule}]`)}: ${message.replace(/\s*\n\s*/g, " ")}`,
        ...excerpt(span, linesOf.get(span.file), style, paint),
        ...(help ? [`  ${style.bold("help:")} ${help}`] : []),
        ...(fix ? fixed(fix, span, linesOf.get(fix.span.file), style, view) : []),
      ].join("\n");
    })
    .join("\n\n");
}

type Style = ReturnType<typeof pico.createColors>;

function gutter(style: Style, label: number | string = ""): string {
  return style.dim(`${String(label).padStart(5)} |`);
}

function excerpt(
  { start, end }: Span,
  lines: Lines | undefined,
  style: Style,
  paint: (text: string) => string,
): string[] {
  const line = lines?.line(start.line);
  if (!line) return [];
  const from = clipStart(start.column);
  const length = Math.min(end.line === start.line ? end.column : line.length + 1, from + EXCERPT_WIDTH) - start.column;
  // Tabs and wide characters are kept in the padding, so that the marks line up.
  const padding = clip(line.slice(0, start.column - 1), from).replace(/[^\t]/gu, (character) =>
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u.test(character) ? "  " : " ",
  );
  return [
    `${gutter(style, start.line)} ${clip(line, from)}`,
    `${gutter(style)} ${padding}${paint("^".repeat(Math.max(1, length)))}`,
  ];
}

function fixed(
  fix: TextEdit,
  at: Span,
  lines: Lines | undefined,
  style: Style,
  { displayPath }: FindingsView,
): string[] {
  if (!lines) return [];
  const { firstLine, before, after } = changedLines(lines, fix);
  const onlyAdds = after.length > 1 && after[0] === before[0];
  const where = ` ${onlyAdds ? "after" : "in"} ${displayPath(fix.span.file)} line ${firstLine}`;
  const isHere = fix.span.file === at.file && firstLine === at.start.line;
  const from = onlyAdds ? 0 : clipStart(fix.span.start.column);
  const shown = after.slice(onlyAdds ? 1 : 0).filter((line) => line.trim() !== "");
  if (shown.length === 0) return [];
  return [
    `  ${style.bold("fix:")}${isHere ? "" : where}`,
    ...shown.map(
      (line, index) =>
        `${gutter(style, onlyAdds || index > 0 ? "+" : firstLine)} ${style.green(clip(line, index === 0 ? from : 0))}`,
    ),
  ];
}

/** With every path as the reader would type it. */
export function withDisplayPaths(findings: readonly Finding[], displayPath: (file: string) => string): Finding[] {
  const moved = (span: Span) => ({ ...span, file: displayPath(span.file) });
  return findings.map(({ fix, ...finding }) => ({
    ...finding,
    span: moved(finding.span),
    ...(fix && { fix: { ...fix, span: moved(fix.span) } }),
  }));
}

function clipStart(column: number): number {
  return column > EXCERPT_WIDTH - 20 ? column - EXCERPT_WIDTH / 2 : 0;
}

function clip(line: string, from: number): string {
  return (
    (from > 0 ? "…" : "") + line.slice(from, from + EXCERPT_WIDTH) + (line.length > from + EXCERPT_WIDTH ? "…" : "")
  );
}
