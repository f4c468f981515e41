/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** `file` is relative to the project folder, with `/` separators. `end` is exclusive. */
export interface Span {
  readonly file: string;
  readonly start: Position;
  readonly end: Position;
}

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

export interface Finding {
  readonly rule: string;
  readonly severity: "error" | "warning";
  readonly span: Span;
  readonly message: string;
  /** The way out, in words. */
  readonly help?: string;
  /** The way out, as an edit that is right when applied. */
  readonly fix?: TextEdit;
}

/** For what has a line at most, such as a whole file. */
export function startOfLine(file: string, line = 1): Span {
  const start = { line, column: 1 };
  return { file, start, end: start };
}

/** As editors and terminals link it. */
export function position({ file, start }: Span, displayPath: (file: string) => string = String): string {
  return `${displayPath(file)}:${start.line}:${start.column}`;
}

export function countErrors(findings: readonly Pick<Finding, "severity">[]): number {
  return findings.filter(({ severity }) => severity === "error").length;
}
