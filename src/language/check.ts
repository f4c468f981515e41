import type { Finding } from "../diagnostics/finding.ts";
import * as rules from "./rules/index.ts";
import type { ProjectSyntax } from "./syntax/project.ts";

/** Every finding, once, in the order of the files and their lines. */
export function findingsOf(project: ProjectSyntax): Finding[] {
  const found = Object.values(rules).flatMap((rule) =>
    [...rule.check(project)].map((problem): Finding => ({ rule: rule.id, severity: rule.severity, ...problem })),
  );
  const ignored = ignoredLines(project);
  const isShown = ({ rule, severity, span }: Finding) =>
    severity === "error" || !ignored.has(`${span.file}:${span.start.line}:${rule}`);
  // A fault under an anchor is found once for each alias.
  const distinct = new Map(found.filter(isShown).map((one) => [JSON.stringify([one.span, one.message]), one]));
  const order = new Map([...project.files, ...(project.read.queries ?? [])].map((file, index) => [file.path, index]));
  const rank = ({ span }: Finding) => order.get(span.file) ?? order.size;
  return [...distinct.values()].sort(
    (a, b) => rank(a) - rank(b) || a.span.start.line - b.span.start.line || a.span.start.column - b.span.start.column,
  );
}

const IGNORE = /dmdl-ignore:\s*([\w-]+(?:\s*,\s*[\w-]+)*)/;

function ignoredLines({ files, read, marts }: ProjectSyntax): Set<string> {
  const inSql = marts.flatMap(({ comments }) => comments);
  const comments = [...[...files, ...read.unlisted].flatMap((file) => file.comments(IGNORE)), ...inSql];
  return new Set(
    comments.flatMap(({ text, span: { file, start } }) =>
      (IGNORE.exec(text)?.[1] ?? "")
        .split(",")
        .flatMap((rule) => [start.line, start.line + 1].map((line) => `${file}:${line}:${rule.trim()}`)),
    ),
  );
}
