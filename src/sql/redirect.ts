import { type ParsedExpression, parseExpression } from "./expression.ts";
import { ownNodes } from "./functions.ts";
import { parseChecked, type Query } from "./query.ts";
import { type Expression, identifier } from "./quote.ts";
import { columnName, lastName, nodesOf } from "./tree.ts";

function parsed(text: Expression): ParsedExpression {
  const result = parseExpression(text);
  if ("fault" in result) throw new Error(`A checked expression does not parse: ${result.fault}`);
  return result;
}

/** Puts each table that an expression names in the schema that `schemaFor` gives for it, if it gives one. */
export function redirectTables(
  text: Expression,
  schemaFor: (name: readonly string[]) => string | undefined,
): Expression {
  return redirected(text, parsed(text), schemaFor) as Expression;
}

export function redirectQuery(text: Query, schemaFor: (name: readonly string[]) => string | undefined): Query {
  const result = parseChecked(text);
  return redirected(text, { ...result, tree: { SelectStmt: result.tree } }, schemaFor) as Query;
}

function redirected(
  text: string,
  { tree, tokens, tokenAt }: Omit<ParsedExpression, "text">,
  schemaFor: (name: readonly string[]) => string | undefined,
): string {
  const tables = nodesOf(tree).flatMap((node) => {
    if ("RangeVar" in node) {
      const { catalogname, schemaname, relname, location } = node.RangeVar;
      return { name: [catalogname, schemaname, relname].filter((part) => part !== undefined), location };
    }
    const { fields = [], location } = "ColumnRef" in node ? node.ColumnRef : {};
    return fields.length < 3 ? [] : { name: fields.slice(0, -1).map((field) => lastName([field]) ?? ""), location };
  });

  let result = text;
  for (const { name, location } of tables.sort((a, b) => (b.location ?? 0) - (a.location ?? 0))) {
    const schema = schemaFor(name);
    const first = tokenAt(location);
    const own = tokens[tokens.indexOf(first) + (name.length - 1) * 2];
    if (schema && own) result = `${result.slice(0, first.start)}${identifier(schema)}.${result.slice(own.start)}`;
  }
  return result;
}

/** The columns that an expression reads outside its subqueries. */
export function columnsRead(text: Expression): string[] {
  return ownNodes(parsed(text).tree).flatMap((node) => columnName(node) ?? []);
}
