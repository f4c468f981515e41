import { PROFILE_TYPES } from "../schemas/connections.ts";
import { faultOfPath, plainPath } from "../syntax/file-set.ts";
import { type Rule, repeats } from "./rule.ts";

export const invalidExport: Rule = {
  id: "invalid-export",
  severity: "error",
  *check({ marts, profiles }) {
    const exports = marts.flatMap(({ id, field }) => {
      const [connection, file] = ["connection", "file"].map((name) => field.get("export")?.get(name));
      return connection && file ? { id, connection, file } : [];
    });
    for (const { connection, file } of exports) {
      if (PROFILE_TYPES.includes(profiles.byName.get(connection.text)?.type ?? "")) {
        yield {
          span: connection.span,
          message: `An export needs a profile of type files, and '${connection.text}' is a database`,
          help: "Add one to connections.yaml, such as lake: {type: files, location: exports}.",
        };
      }
      const path = plainPath(file.text);
      const fault =
        faultOfPath(path) ??
        (/[*{]/.test(path) ? "must be one fixed name" : undefined) ??
        (/\.(csv|parquet)$/i.test(path) ? undefined : "must end in .parquet or .csv");
      if (fault)
        yield { span: file.span, message: `'${path}' ${fault}`, help: "Write a path such as model/sales.parquet." };
    }
    for (const [again, first] of repeats(
      exports,
      ({ connection, file }) => `${connection.text}:${plainPath(file.text)}`,
    )) {
      yield {
        span: again.file.span,
        message: `Mart '${first.id.text}' is exported to this file too`,
        help: "Give each mart a file of its own.",
      };
    }
  },
};
