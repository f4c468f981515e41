// What is known of PostgreSQL's own functions without a database.
import type { Node } from "libpg-query";
import { builtInName, nodesOf, withoutCast } from "./tree.ts";

export const words = (text: string) => new Set<string | undefined>(text.split(/\s+/));

const AGGREGATES = words(`any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop
  covar_samp every json_agg json_object_agg jsonb_agg jsonb_object_agg max min range_agg range_intersect_agg stddev
  stddev_pop stddev_samp string_agg sum var_pop var_samp variance xmlagg`);

const SET_RETURNING = words(`generate_series generate_subscripts json_array_elements json_array_elements_text json_each
  json_each_text json_object_keys jsonb_array_elements jsonb_array_elements_text jsonb_each jsonb_each_text
  jsonb_object_keys jsonb_path_query regexp_matches regexp_split_to_table string_to_table unnest`);

const NOW = words("now transaction_timestamp statement_timestamp clock_timestamp");

const COMPARISONS = words("= <> < <= > >=");

const VOLATILE = words(`currval gen_random_uuid lastval nextval pg_backend_pid pg_current_xact_id random random_normal
  timeofday txid_current uuid_generate_v1 uuid_generate_v4 uuidv4 uuidv7`);

/** The nodes that are evaluated on the table's own row, so not those of subqueries. */
export function ownNodes(tree: Node): Node[] {
  return nodesOf(tree, (_, field) => field !== "subselect");
}

export function isAggregate(node: Node): boolean {
  if ("JsonArrayAgg" in node) return !node.JsonArrayAgg.constructor?.over;
  if ("JsonObjectAgg" in node) return !node.JsonObjectAgg.constructor?.over;
  if (!("FuncCall" in node)) return "GroupingFunc" in node;
  const call = node.FuncCall;
  const looksLikeOne = call.agg_star || call.agg_distinct || call.agg_order || call.agg_filter;
  return !call.over && (Boolean(looksLikeOne) || AGGREGATES.has(builtInName(call)));
}

export function isSetReturning(node: Node): boolean {
  return "FuncCall" in node && SET_RETURNING.has(builtInName(node.FuncCall));
}

export function isWindowCall(node: Node): boolean {
  return "FuncCall" in node && node.FuncCall.over !== undefined;
}

/** Gives another result on each run. */
export function isVolatile(node: Node): boolean {
  if ("SQLValueFunction" in node) return /TIME|DATE/.test(node.SQLValueFunction.op ?? "");
  if (!("FuncCall" in node)) return false;
  const name = builtInName(node.FuncCall);
  return NOW.has(name) || VOLATILE.has(name) || (name === "age" && node.FuncCall.args?.length === 1);
}

/** `now()`, `CURRENT_TIMESTAMP` and their other spellings. */
export function isNow(tree: Node): boolean {
  const node = withoutCast(tree, (type) => type === "timestamp" || type === "timestamptz");
  if ("SQLValueFunction" in node) return /TIMESTAMP/.test(node.SQLValueFunction.op ?? "");
  return "FuncCall" in node && NOW.has(builtInName(node.FuncCall));
}

/** Its form alone shows that it is true or false. */
export function isCondition(node: Node): boolean {
  if ("A_Const" in node) return "boolval" in node.A_Const;
  if (!("A_Expr" in node)) return "BoolExpr" in node || "NullTest" in node || "BooleanTest" in node;
  const { kind, name: [operator] = [] } = node.A_Expr;
  if (kind !== "AEXPR_OP") return kind !== "AEXPR_NULLIF";
  return operator !== undefined && "String" in operator && COMPARISONS.has(operator.String.sval);
}
