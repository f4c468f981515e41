// Rewrites queries that Citus cannot plan as they are.
import { Sql } from "./fragment.ts";
import { identifier } from "./quote.ts";
import { statementsOf } from "./statements.ts";
import { oneLine, tokenize } from "./tokens.ts";
import { lastName, type Node, nodesOf } from "./tree.ts";

/**
 * The query of a CREATE VIEW statement as the server prints it. Each table whose alias `picks` accepts is read by a subquery
 * that no planner looks into, so Citus fetches its rows first and can then join them on any column.
 */
export function fenceTables(definition: string, picks: (alias: string) => boolean): Sql {
  const tree = statementsOf(new Sql(definition))[0]?.tree;
  const nodes = tree && "ViewStmt" in tree ? nodesOf(tree.ViewStmt.query as Node) : [];
  const tables = nodes.flatMap((node) => ("RangeVar" in node && node.RangeVar.schemaname ? node.RangeVar : []));
  let text = definition;
  for (const { location = 0, relname = "", alias } of tables.sort((a, b) => (b.location ?? 0) - (a.location ?? 0))) {
    const name = alias?.aliasname ?? relname;
    if (!picks(name)) continue;
    const start = Buffer.from(text).toString("utf8", 0, location).length;
    const end = start + (tokenize(text.slice(start))[2]?.end ?? 0);
    const columns = alias?.colnames ? "*" : columnsRead(nodes, name);
    const fenced = `(SELECT ${columns} FROM ${text.slice(start, end)} OFFSET 0)${alias ? "" : ` ${identifier(name)}`}`;
    text = text.slice(0, start) + fenced + text.slice(end);
  }
  const tokens = tokenize(text).filter((token) => token.text !== ";");
  return new Sql(oneLine(tokens.slice(tokens.findIndex((token) => token.text === "AS") + 1)));
}

/** A view keeps the columns that it names from being dropped, so this names no others where it can tell. */
function columnsRead(nodes: readonly Node[], alias: string): string {
  const references = nodes.flatMap((node) =>
    "ColumnRef" in node ? [(node.ColumnRef.fields ?? []).map((field) => lastName([field]))] : [],
  );
  const isUnclear =
    references.some(([, column]) => column === undefined) ||
    nodes.some((node) => "JoinExpr" in node && node.JoinExpr.usingClause);
  const columns = new Set(references.flatMap(([table, column = ""]) => (table === alias ? column : [])));
  return isUnclear || columns.size === 0 ? "*" : [...columns].map((column) => identifier(column)).join(", ");
}

/** Gives each `EXISTS (SELECT FROM …)` the column that Citus needs, and a limit, without which it would fetch every row. */
export function limitExists(statement: Sql): Sql {
  let text = String(statement);
  const tokens = tokenize(text);
  const insertions: [at: number, words: string][] = [];
  const open: boolean[] = [];
  for (const [index, { text: word, start }] of tokens.entries()) {
    if (word === ")" && open.pop()) insertions.push([start, " LIMIT 1"]);
    if (word !== "(") continue;
    const [before, , select, from] = tokens.slice(index - 1, index + 3);
    open.push(before?.text === "EXISTS" && select?.text === "SELECT" && from?.text === "FROM");
    if (open.at(-1)) insertions.push([from?.start as number, "1 "]);
  }
  for (const [at, words] of insertions.reverse()) text = text.slice(0, at) + words + text.slice(at);
  return new Sql(text);
}
