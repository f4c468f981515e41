import type { Rule } from "./rule.ts";

const NUMBER = String.raw`\d+(\.\d+)?`;
const UNIT =
  "(micro|milli)seconds?|[um]s(ecs?)?|s|sec(ond)?s?|m|min(ute)?s?|h|hrs?|hours?|d|days?|w|weeks?|mon(th)?s?|y|yrs?|years?";
const CLOCK = String.raw`\d+:[0-5]?\d(:[0-5]?\d(\.\d+)?)?`;
const ISO = String.raw`P(?=.*\d)(${NUMBER}[YMWD])*(T(${NUMBER}[HMS])+)?`;
const LOOKBACK = new RegExp(`^(${NUMBER}|(${NUMBER} *(${UNIT}) *)+(${CLOCK})?|${CLOCK}|${ISO})$`, "i");

export const invalidLookback: Rule = {
  id: "invalid-lookback",
  severity: "error",
  *check({ mappings }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      const lookback = table.field.get("lookback");
      if (!lookback || LOOKBACK.test(lookback.text.trim())) continue;
      yield {
        span: lookback.span,
        message: `'${lookback.text}' is not a lookback`,
        help: "Give a length of time, such as 2 hours, or for a numeric watermark a number. Neither can be negative.",
      };
    }
  },
};
