import { inReadingOrder } from "../marts.ts";
import { isInTarget, type MartSyntax, martsReadBy, spanAt } from "../syntax/marts.ts";
import type { Rule } from "./rule.ts";

export const martCycle: Rule = {
  id: "mart-cycle",
  severity: "error",
  *check({ marts }) {
    const read = new Map(marts.map((mart) => [mart, martsReadBy(mart, marts)]));
    const readBy = (mart: MartSyntax) => read.get(mart) ?? [];
    const ordered = inReadingOrder(marts, readBy);
    for (const [index, mart] of ordered.entries()) {
      // Only a cycle can put a mart before one that it reads.
      const other = readBy(mart).find((one) => ordered.indexOf(one) >= index);
      if (!other) continue;
      const reference = mart.references.find((one) => isInTarget(one) && one.name === other.name);
      const what = other === mart ? "itself" : `'${other.id.text}', which in turn depends on '${mart.id.text}'`;
      yield {
        span: spanAt(mart, reference?.location),
        message: `Mart '${mart.id.text}' reads ${what}, and that is a cycle`,
        help: "Move what they share into a mart of its own. For recursion, write WITH RECURSIVE.",
      };
    }
  },
};
