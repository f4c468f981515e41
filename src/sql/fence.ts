import { Sql } from "./fragment.ts";
import { identifier } from "./quote.ts";
import { statementsOf } from "./statements.ts";
import { oneLine, tokenize } from "./tokens.ts";
import { type Node, nodesOf } from "./tree.ts";

/**
 * The query of a CREATE VIEW statement as the server prints it, with every table in a schema read by a subquery that no
 * planner looks into.
 */
export function fenceTables(definition: string): Sql {
  const [statement] = statementsOf(new Sql(definition));
  const view = statement && "ViewStmt" in statement.tree ? statement.tree.ViewStmt : {};
  const tables = nodesOf(view.query as Node).flatMap((node) =>
    "RangeVar" in node && node.RangeVar.schemaname ? node.RangeVar : [],
  );
  let text = definition;
  for (const { location = 0, relname = "", alias } of tables.sort((a, b) => (b.location ?? 0) - (a.location ?? 0))) {
    const start = Buffer.from(text).toString("utf8", 0, location).length;
    const end = start + (tokenize(text.slice(start))[2]?.end ?? 0);
    const fenced = `(SELECT * FROM ${text.slice(start, end)} OFFSET 0)${alias ? "" : ` ${identifier(relname)}`}`;
    text = text.slice(0, start) + fenced + text.slice(end);
  }
  const tokens = tokenize(text).filter((token) => token.text !== ";");
  return new Sql(oneLine(tokens.slice(tokens.findIndex((token) => token.text === "AS") + 1)));
}
