import { FILE_COLUMNS, FILE_FIELDS, faultOfPath, listedColumns } from "../syntax/file-set.ts";
import type { TableSyntax } from "../syntax/mapping.ts";
import type { ProjectSyntax } from "../syntax/project.ts";
import { type Problem, type Rule, repeats } from "./rule.ts";

export const invalidFiles: Rule = {
  id: "invalid-files",
  severity: "error",
  *check(project) {
    for (const table of project.mappings.flatMap((mapping) => mapping.tables)) {
      if (table.field.doubts("files", "connection")) continue;
      yield* table.files ? ofFiles(project, table, table.files.glob) : ofDatabaseTable(project, table);
    }
  },
};

function* ofDatabaseTable({ profiles }: ProjectSyntax, { field }: TableSyntax): Iterable<Problem> {
  const connection = field.get("connection");
  const stray = FILE_FIELDS.find((name) => field.get(name));
  if (connection && profiles.byName.get(connection.text)?.type === "files") {
    yield {
      span: connection.span,
      message: `Profile '${connection.text}' holds files, and this table does not say which`,
      help: "Give it a glob under the profile's location, such as files: orders/*.csv.",
    };
  } else if (stray) {
    yield {
      span: (field.get(stray) ?? field).keySpan,
      message: `'${stray}' is for a table that is read from files`,
      help: "Remove it, or give the table `files` and a connection of type files.",
    };
  }
}

function* ofFiles({ profiles }: ProjectSyntax, { field }: TableSyntax, glob: string): Iterable<Problem> {
  const { span } = field.get("files") ?? field;
  const connection = field.get("connection");
  if (!connection || (profiles.byName.get(connection.text)?.type ?? "files") !== "files") {
    yield {
      span: connection?.span ?? span,
      message: "A table that has `files` needs a connection whose profile has type files",
      help: "Add one to connections.yaml, such as lake: {type: files, location: drops}, and write connection: lake.",
    };
  }
  const fault = faultOfPath(glob);
  if (fault) yield { span, message: `'${glob}' ${fault}`, help: "Write a glob such as orders/*.csv." };

  const watermark = field.get("batch_expression", "effective_datetime", "lookback");
  if (watermark) {
    yield {
      span: watermark.keySpan,
      message: "A table that is read from files has no watermark",
      help: "Remove this field. INCREMENTAL and TRANSACTIONAL read the files that are new or changed.",
    };
  }
  const columns = listedColumns(field);
  for (const { column, field: type } of columns) {
    if (type.text !== "" && !FILE_COLUMNS.some((own) => own.column === column)) continue;
    const message = type.text === "" ? `Column '${column}' has no type` : `Each row has '${column}' already`;
    yield { span: type.keySpan, message, help: "List a file's own columns, each with a type." };
  }
  for (const [again] of repeats(columns, ({ column }) => column)) {
    yield { span: again.field.keySpan, message: `Column '${again.column}' is listed twice`, help: "Keep one of them." };
  }
}
