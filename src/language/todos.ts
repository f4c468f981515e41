import type { TextEdit } from "../diagnostics/finding.ts";
import type { ProjectSyntax } from "./syntax/project.ts";
import type { Comment, YamlFile } from "./yaml/file.ts";

/** What `generate mapping` and `merge mapping` write beside a guess. */
export const PLACEHOLDERS = {
  attribute: "TODO: New attribute - update transformation",
  relationship: "TODO: New relationship - update transformation",
  table: "TODO: New mapping - name the source table",
  key: "TODO: New mapping - name the key column",
};

export interface Todo extends Comment {
  readonly file: Pick<YamlFile, "lines" | "isSecret">;
  readonly isPlaceholder: boolean;
  /** Deletes the comment. */
  readonly removal: TextEdit;
}

const MARK = /\b(TODO|FIXME)\b/i;

/** In YAML comments, and in SQL comments inside expressions and marts. */
export function todosOf({ files, code, marts }: ProjectSyntax): Todo[] {
  const inYaml = files.flatMap((file) => file.comments(MARK).map((comment) => todo(file, comment)));
  const inSql = code.flatMap(({ field, parsed }) =>
    (parsed?.tokens ?? [])
      .filter(({ kind, text }) => kind === "comment" && MARK.test(text))
      .map(({ text, start, end }) => todo(field.file, { text, span: field.spanOf(start, end) })),
  );
  const inMarts = marts.flatMap(({ lines, comments }) => comments.map((one) => todo({ lines, isSecret: false }, one)));
  // In lower case it is a mark only as the first word, since "todo" is also Spanish and Portuguese.
  return [...inYaml, ...inSql, ...inMarts].filter(
    ({ text }) => /\b(TODO|FIXME)\b/.test(text) || /^(todo|fixme)(:|$)/i.test(text),
  );
}

function todo(file: Todo["file"], { text, span }: Comment): Todo {
  const column =
    file.lines
      .line(span.start.line)
      .slice(0, span.start.column - 1)
      .trimEnd().length + 1;
  const followed = text.startsWith("/*");
  return {
    file,
    span,
    text: text.replace(/^[#/*\s-]+|\s*\*\/$/g, ""),
    isPlaceholder: Object.values(PLACEHOLDERS).some((placeholder) => text.includes(placeholder)),
    removal: { span: followed ? span : { ...span, start: { line: span.start.line, column } }, text: "" },
  };
}
