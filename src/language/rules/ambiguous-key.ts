import { ownNodes } from "../../sql/functions.ts";
import { builtInName, lastName, locationOf, type Node, withoutCast } from "../../sql/tree.ts";
import type { Rule } from "./rule.ts";

export const ambiguousKey: Rule = {
  id: "ambiguous-key",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      if (role !== "key" || !parsed) continue;
      const nodes = ownNodes(parsed.tree);
      const concat = nodes.find((node) => "FuncCall" in node && builtInName(node.FuncCall) === "concat");
      const culprit = concat ?? nodes.find(joinsWithoutSeparator);
      if (!culprit) continue;
      const { start, end } = parsed.tokenAt(locationOf(culprit));
      yield {
        span: field.spanOf(start, end),
        message: concat
          ? "concat treats NULL as empty text, so different rows can get the same key"
          : "This key joins its parts with no separator, so 1 and 23 give the same key as 12 and 3",
        help: "List the parts as separate primary_keys. They are joined safely, and a NULL part stops the load.",
      };
    }
  },
};

function joinsWithoutSeparator(node: Node): boolean {
  if ("FuncCall" in node && builtInName(node.FuncCall) === "concat_ws")
    return constantOf(node.FuncCall.args?.[0]) === "";
  const parts = partsOf(node)
    .map(constantOf)
    .filter((constant) => constant !== "");
  return parts.some((constant, index) => index > 0 && constant === undefined && parts[index - 1] === undefined);
}

function partsOf(node: Node): Node[] {
  if (!("A_Expr" in node) || lastName(node.A_Expr.name) !== "||") return [node];
  return [node.A_Expr.lexpr, node.A_Expr.rexpr].flatMap((side) => (side ? partsOf(side) : []));
}

function constantOf(node: Node | undefined): string | undefined {
  const value = node && withoutCast(node);
  return value && "A_Const" in value ? (value.A_Const.sval ? (value.A_Const.sval.sval ?? "") : "0") : undefined;
}
