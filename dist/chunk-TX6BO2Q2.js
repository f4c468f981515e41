import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  withUnchangedRows
} from "./chunk-3OTQCOA5.js";
import {
  clockTerm,
  isTime,
  termNamed
} from "./chunk-2VVK2VYY.js";
import {
  tableStateOf
} from "./chunk-CFO7YDMV.js";
import {
  secondsIn
} from "./chunk-7EWG53B6.js";
import {
  isNothing
} from "./chunk-QQPB74RY.js";
import {
  refusalFor
} from "./chunk-FWL4I4U4.js";
import {
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/tests/freshness.ts
init_define_navigator();
function* readNewest({ run, state }, source) {
  const { table, terms, changes } = source;
  const mark = termNamed(terms, "mark");
  const byMark = mark !== void 0 && isTime(mark);
  const columns = byMark ? ["mark"] : table.feeds.filter(({ policy }) => policy.clock).map(clockTerm);
  if (columns.length === 0) return void 0;
  const stored = tableStateOf(state, table.dataKey).newest ?? void 0;
  const found = yield* newestIn(run, source, columns);
  if (stored === void 0 || found !== void 0 && found >= stored) return found;
  if (changes?.hasLostRows) return (yield* newestIn(run, yield* withUnchangedRows(run, source), columns)) ?? stored;
  const isPartial = changes || run.options.batch || table.staged?.isPartial || !byMark && !isNothing(source.filter);
  return isPartial ? stored : found ?? stored;
}
function* newestIn(run, { rows }, columns) {
  const highest = columns.map((name) => identifier(name)).map((column) => sql`max(${column}) FILTER (WHERE ${column} BETWEEN '0001-01-01' AND ${run.horizon})`);
  const { newest } = yield* queryRow(sql`
    SELECT to_char(greatest(${join(highest)}), 'YYYY-MM-DD HH24:MI:SS') AS newest FROM (
      ${rows}
    ) r`);
  return newest ?? void 0;
}
function ageOf({ warnAfter, errorAfter }, seen, now) {
  const newest = seen ?? void 0;
  const instant = (time) => Date.parse(`${time.slice(0, 19).replace(" ", "T")}Z`) / 1e3;
  const isPast = (limit) => limit !== void 0 && (newest === void 0 || instant(now) - instant(newest) > Number(secondsIn(limit)));
  if (isPast(errorAfter)) return { newest, past: "error_after", limit: errorAfter };
  return isPast(warnAfter) ? { newest, past: "warn_after", limit: warnAfter } : { newest };
}
function describeAge(table, { newest, past, limit }) {
  const seen = newest === void 0 ? "has shown no row with a time" : `has no row newer than ${newest} UTC`;
  return past ? `${table} is stale: it ${seen}, and its ${past} is ${limit}` : `${table} ${seen}`;
}
function staleSources({ entities }, definition) {
  return entities.flatMap(
    ({ entity, tables }) => tables.flatMap(({ table, age }) => {
      if (age?.past !== "error_after") return [];
      const mapped = definition.entities.find(({ id }) => id === entity)?.tables ?? [];
      const index = mapped.findIndex(({ name, freshness }) => freshness && name.join(".") === table);
      return refusalFor({
        place: { kind: "table", entity, table: index, field: "freshness" },
        message: describeAge(table, age),
        help: "It was loaded all the same. Look at the job that fills it."
      });
    })
  );
}

export {
  readNewest,
  ageOf,
  describeAge,
  staleSources
};
