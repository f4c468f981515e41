import { adviceForValue } from "../other-spellings.ts";
import type { Violation } from "../yaml/file.ts";
import { listed, notFound, type Problem, type Rule, replaceValue, violationsOf } from "./rule.ts";

export const wrongType: Rule = {
  id: "wrong-type",
  severity: "error",
  check: (project) =>
    violationsOf(project, "type", "value", "comma").map((violation) => {
      if (violation.kind === "type") return wrongShape(violation);
      if (violation.kind === "value") return wrongChoice(violation);
      const message = `A comma ends the value of '${violation.name}' early`;
      const help = "Between { and }, a value that holds a comma needs double quotes, and each colon a space after it.";
      return { span: violation.field.span, message, help };
    }),
};

const SHAPES: Readonly<Record<string, string>> = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a map of fields",
};

function wrongShape({ field, name, schema }: Violation): Problem {
  const { span, text, contents } = field;
  const [type = ""] = [schema.type ?? []].flat();
  const subject = field.key ? `'${name}'` : name ? `Each item of '${name}'` : "The file";
  if (type === "array" && contents.items) return { span, message: `${subject} must have at least one item` };
  const found = contents.items ? "a list" : contents.entries ? "a map" : contents.data === undefined ? "empty" : "text";
  const message = `${subject} must be ${SHAPES[type]}, not ${found}`;
  const [count, period] = [field.get("count"), field.get("period")];
  if (count && period) return { span, message, help: `Write it as ${count.text} ${period.text}s.` };
  const translation = adviceForValue(name, text);
  if (translation) return { span, message, help: translation };
  const truth = /^(?:(true|yes|on|y|1)|false|no|off|n|0)$/i.exec(text);
  if (type === "boolean" && truth) return { span, message, fix: { span, text: String(truth[1] !== undefined) } };
  if (type === "array" && /^\w+(, *\w+)*$/.test(text)) return { span, message, fix: { span, text: `[${text}]` } };
  if (type === "string" && found !== "empty") {
    return { span, message, help: `Text that holds ": " or starts with [ or { needs double quotes around it.` };
  }
  return { span, message, help: schema.description };
}

const TYPE_ADVICE: readonly [RegExp, string, string][] = [
  [/^DAY$|^DATE_?(ONLY|\d+)$|^LOCAL_?DATE$/, "DATE", "Use DATE for a day without a time."],
  [/DATE|TIME/, "START_TIMESTAMP", "Use START_TIMESTAMP for any point in time, or END_TIMESTAMP for a period's end."],
  [/^BOOL|^(BIT|FLAG|LOGICAL)$/, "BOOLEAN", "Use BOOLEAN for true or false."],
  [/^(BIG|SMALL|TINY)?INT(EGER|\d*)$|^(DEC|NUM|FLOAT|DOUBLE|REAL|MONEY|LONG)/, "NUMBER", "Use NUMBER for any number."],
  [/CHAR|TEXT|^STR|UUID|JSON|ENUM/, "STRING", "Use STRING for text of any length."],
];

function wrongChoice({ field, name, schema }: Violation): Problem {
  const choices = schema.anyOf?.[0]?.enum ?? [];
  const message = `'${field.text}' is not valid for '${name}'`;
  const translation = adviceForValue(name, field.text);
  if (translation) return { span: field.span, message, help: translation };
  const advice = name === "type" && TYPE_ADVICE.find(([pattern]) => pattern.test(field.text.toUpperCase()));
  const help = `Use ${listed(choices.includes("not_null") ? [...choices, "{accepted_values: [...]}", "{expression: ...}"] : choices)}.`;
  const problem = notFound(field, message, choices, help);
  if (!advice || problem.fix) return problem;
  const types = `the types are ${listed(choices, "and")}`;
  return { span: field.span, message: `${message}: ${types}`, help: advice[2], fix: replaceValue(field, advice[1]) };
}
