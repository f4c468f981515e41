import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NEEDS,
  StatementFailure,
  attempt,
  classify,
  convert,
  shownTypeOf,
  wantedFor
} from "./chunk-VFSKRRV7.js";
import {
  expression,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/mend/probe.ts
init_define_navigator();
function asValue(stored, type) {
  return sql`(SELECT ${stored}::text::${shownTypeOf(type)} AS value) v`;
}
function describeRepair(using, type) {
  return sql`SELECT ${expression(using)} FROM ${asValue(sql`(SELECT NULL)`, type)} LIMIT 0`;
}
function storedResult(using, { fields }, type) {
  return convert(expression(using), classify(fields[0]?.typeId ?? 0).type, wantedFor(type));
}
function* probeRepairs(entity, { columns }, locked) {
  const lines = entity.tables.flatMap(
    ({ attributes }, table) => attributes.flatMap(({ values }) => values.map((value) => ({ ...value, table })))
  );
  const written = (locked?.mends ?? []).filter((mend) => mend.kind === "repair");
  const problems = [];
  for (const { table, column, repairUsing: using } of lines) {
    const key = locked?.columns.find(({ id }) => id === column)?.key;
    const { type } = written.findLast((mend) => mend.column === key && mend.using === using) ?? columns.find(({ id }) => id === column) ?? {};
    if (!using || !type) continue;
    const answer = yield* attempt(describeRepair(using, type));
    const hasFailed = answer instanceof StatementFailure;
    if (!hasFailed && storedResult(using, answer, type)) continue;
    const fault = hasFailed ? `cannot be evaluated: ${answer.message}` : `does not give ${NEEDS[wantedFor(type)]}`;
    problems.push({
      rule: hasFailed ? "source-expression" : "source-type",
      place: { kind: "mapped-column", entity: entity.id, table, column, field: "repairUsing" },
      message: `The repair_using of ${entity.id}.${column} ${fault}`,
      help: `In it, value has the type ${shownTypeOf(type)}, and so should the result.`
    });
  }
  return problems;
}

export {
  asValue,
  describeRepair,
  storedResult,
  probeRepairs
};
