// `now()` is when the transaction began, which in a load is before the time that it gives its own rows.
import { parseChecked, type Query } from "./query.ts";
import { builtInName, locationOf, type Node, nodesOf, withoutCast } from "./tree.ts";

const BY_KEYWORD: Readonly<Record<string, string>> = {
  SVFOP_CURRENT_TIMESTAMP: "statement_timestamp()",
  SVFOP_LOCALTIMESTAMP: "statement_timestamp()::timestamp",
  SVFOP_CURRENT_DATE: "statement_timestamp()::date",
};

/** Makes the present mean the start of the statement. A column that takes its name from such a call stays as it is. */
export function atStatementTime(text: Query): Query {
  const parsed = parseChecked(text);
  const nodes = nodesOf({ SelectStmt: parsed.tree });
  const naming = nodes.flatMap((node) =>
    "ResTarget" in node && !node.ResTarget.name && node.ResTarget.val ? withoutCast(node.ResTarget.val) : [],
  );
  const calls = nodes.filter((node) => replacementFor(node) && !naming.includes(node));
  let result: string = text;
  for (const node of calls.sort((a, b) => (locationOf(b) ?? 0) - (locationOf(a) ?? 0))) {
    const first = parsed.tokenAt(locationOf(node));
    const closing = parsed.tokens.find((token) => token.start > first.start && token.text === ")");
    const { end } = ("FuncCall" in node && closing) || first;
    result = `${result.slice(0, first.start)}${replacementFor(node)}${result.slice(end)}`;
  }
  return result as Query;
}

function replacementFor(node: Node): string | undefined {
  if ("SQLValueFunction" in node) return BY_KEYWORD[node.SQLValueFunction.op ?? ""];
  const isNow = "FuncCall" in node && ["now", "transaction_timestamp"].includes(builtInName(node.FuncCall) ?? "");
  return isNow ? BY_KEYWORD.SVFOP_CURRENT_TIMESTAMP : undefined;
}
