import { isAggregate, isSetReturning, isWindowCall, ownNodes } from "../../sql/functions.ts";
import { columnName, locationOf, type Node } from "../../sql/tree.ts";
import type { Role } from "../syntax/code.ts";
import type { Rule } from "./rule.ts";

export const notOneRow: Rule = {
  id: "not-one-row",
  severity: "error",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      if (!parsed) continue;
      const node = ownNodes(parsed.tree).find((candidate) => objectionTo(candidate, role));
      const objection = node && objectionTo(node, role);
      if (objection) {
        const { start, end, text } = parsed.tokenAt(locationOf(node));
        yield { span: field.spanOf(start, end), message: `'${text}' ${objection[0]}`, help: objection[1] };
      }
      const parameter = role !== "batch-filter" && parsed.tokens.find(({ kind }) => kind === "parameter");
      if (parameter) {
        const { start, end, text } = parameter;
        yield { span: field.spanOf(start, end), message: `Nothing fills the parameter ${text}` };
      }
      if (expandsStar(parsed.tree)) {
        yield { span: field.span, message: "'*' stands for many columns, not one value", help: "Name the column." };
      }
    }
  },
};

function objectionTo(node: Node, role: Role): [message: string, help: string] | undefined {
  if (isAggregate(node)) {
    return [
      "is an aggregate, but an expression gives one value for each row",
      "Add OVER (PARTITION BY …), or use a subquery.",
    ];
  }
  if (isSetReturning(node)) {
    return [
      "gives any number of rows, but an expression gives one value for each row",
      "Pick one in a subquery, or expand the rows in a view.",
    ];
  }
  if ((role === "table-filter" || role === "batch-filter") && isWindowCall(node)) {
    return [
      "is a window function, which sees only the rows that this filter lets pass",
      "Move the condition to the attributes' where, or into a view.",
    ];
  }
  if (role === "conversion" && (columnName(node) ?? "value") !== "value") {
    return ["is not known here: a conversion sees only the stored value", "Call it value."];
  }
  if (role === "repair" && (columnName(node) ?? "value") !== "value") {
    return [
      "is not known here: a repair sees only the stored value",
      "Call it value. If the right value needs the source's columns, use dmdl generate migration --restate instead.",
    ];
  }
  return "SetToDefault" in node
    ? ["has no meaning outside INSERT and UPDATE", `Quote a column of that name: '"default"'.`]
    : undefined;
}

function expandsStar(tree: Node): boolean {
  const path =
    "ColumnRef" in tree ? tree.ColumnRef.fields : "A_Indirection" in tree ? tree.A_Indirection.indirection : [];
  return path?.some((step) => "A_Star" in step) ?? false;
}
