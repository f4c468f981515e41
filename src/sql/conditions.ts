// What the form of a condition shows.
import { lastName, type Node } from "./tree.ts";

const OPPOSITES = new Map<string | undefined, string>([
  ["=", "<>"],
  ["<>", "="],
]);

/** The conditions that AND joins. */
export function conjunctsOf(node: Node): Node[] {
  if (!("BoolExpr" in node) || node.BoolExpr.boolop !== "AND_EXPR") return [node];
  return node.BoolExpr.args?.flatMap(conjunctsOf) ?? [];
}

/** The `x` of `x IS NULL`. */
export function testedForNull(node: Node): Node | undefined {
  return "NullTest" in node && node.NullTest.nulltesttype === "IS_NULL" ? node.NullTest.arg : undefined;
}

/** A condition that is not true wherever this one is, for the usual ways to write that. */
export function negationOf(node: Node): Node | undefined {
  if ("BoolExpr" in node) return node.BoolExpr.boolop === "NOT_EXPR" ? node.BoolExpr.args?.[0] : undefined;
  if ("BooleanTest" in node) {
    return /^IS_(FALSE|NOT_TRUE)$/.test(node.BooleanTest.booltesttype ?? "") ? node.BooleanTest.arg : undefined;
  }
  if ("NullTest" in node) {
    return { NullTest: { ...node.NullTest, nulltesttype: testedForNull(node) ? "IS_NOT_NULL" : "IS_NULL" } };
  }
  if (!("A_Expr" in node) || !/^AEXPR_(OP|IN)$/.test(node.A_Expr.kind ?? "")) return undefined;
  const sval = OPPOSITES.get(lastName(node.A_Expr.name));
  return sval ? { A_Expr: { ...node.A_Expr, name: [{ String: { sval } }] } } : undefined;
}
