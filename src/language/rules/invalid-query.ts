import { isSqlPath } from "../syntax/marts.ts";
import type { Rule } from "./rule.ts";

export const invalidQuery: Rule = {
  id: "invalid-query",
  severity: "error",
  *check({ marts }) {
    for (const { field, id, file, fault, spanOf } of marts) {
      const entry = field.get("sql");
      if (entry && !isSqlPath(entry)) {
        const help = `Put the SELECT in a file, and write sql: marts/${id.text}.sql`;
        yield { span: entry.span, message: "'sql' must be the path of a file that ends in .sql", help };
      }
      if (!file || !fault) continue;
      const message = `Mart '${id.text}' is not one SELECT: ${fault.fault}`;
      yield { span: spanOf(fault), message, help: adviceFor(file.text.slice(fault.start), fault.fault) };
    }
  },
};

function adviceFor(rest: string, fault: string): string {
  if (fault.includes("UTF-8")) return "Save it as UTF-8.";
  if (fault.includes("no-break")) return "Type a plain space there.";
  if (/^\{[{%#]/.test(rest))
    return "Marts have no templating. For ref('x') or source(…), write the view's or the mart's name. Settings go in the workflow.";
  return "Write the query alone. dmdl creates the view or the table from it.";
}
