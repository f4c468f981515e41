import type { Rule } from "./rule.ts";

export const invalidExpression: Rule = {
  id: "invalid-expression",
  severity: "error",
  *check({ code }) {
    for (const { field, fault } of code) {
      if (!fault) continue;
      yield {
        span: field.spanOf(fault.start, fault.end),
        message: `This is not one SQL expression: ${fault.fault}`,
        help: adviceFor(field.text, fault.fault),
      };
    }
  },
};

function adviceFor(text: string, fault: string): string {
  const count = (character: string) => text.split(character).length - 1;
  if (fault.includes("semicolon")) return "Remove it, and anything after it.";
  if (/too deeply$|^stack depth|^memory exhausted/.test(fault)) return "Move some of it to a view.";
  if (count("(") !== count(")")) return "Its parentheses do not match.";
  if (fault.includes("unterminated")) return "Close it.";
  if (/"select"$/i.test(fault)) return "Put a subquery in parentheses.";
  if (/^\w+( \w+)?$/.test(text)) return `If this is a column's name, quote it for both YAML and SQL: '"${text}"'.`;
  return "Write what could stand between SELECT and FROM for one column, without AS.";
}
