// Whether an expression gives the same result for the same row on any day, as far as its text tells.
import type { Node } from "libpg-query";
import { parseExpression } from "./expression.ts";
import { words } from "./functions.ts";
import type { Expression } from "./quote.ts";
import { builtInName, columnName, lastName, nodesOf } from "./tree.ts";

/** The names in such expressions. Only the server knows whether each means a plain column or something built in. */
export interface NamesUsed {
  readonly columns: readonly string[];
  /** Those that are cast to a time. A text could then hold "today". */
  readonly timeColumns: readonly string[];
  /** Of functions, operators and types. */
  readonly builtIns: readonly string[];
}

/** Their text depends on no catalogue, as an enum's does, and on no setting that a load leaves open but `lc_monetary`. */
export const PLAIN_TYPES = words(`bool int2 int4 int8 numeric float4 float8 money text varchar bpchar name char uuid
  date timestamp timestamptz interval json jsonb bytea inet cidr macaddr`) as ReadonlySet<string>;

const TIME_TYPES = words("date timestamp timestamptz");

/** Some of these are only "stable" to PostgreSQL, because they depend on settings. A load pins those. */
const FUNCTIONS = words(`abs array_length array_to_string ascii btrim cardinality ceil ceiling char_length chr concat
  concat_ws date_bin date_part date_trunc decode div encode exp extract floor format initcap json_extract_path_text
  jsonb_array_length jsonb_extract_path_text jsonb_typeof left length like_escape ln log lower lpad ltrim make_date
  make_interval make_timestamp md5 mod octet_length overlay position power regexp_match regexp_replace regexp_substr
  repeat replace reverse right round rpad rtrim sha256 sign similar_to_escape split_part sqrt starts_with
  string_to_array strpos substr substring timezone to_char to_date to_hex to_number to_timestamp translate trim_scale
  trunc upper`);

const OPERATORS = words(`= <> < <= > >= + - * / % ^ || ~ ~* !~ !~* ~~ ~~* !~~ !~~* -> ->> #> #>> ? ?| ?& @> <@ && & |`);

const PLAIN_NODES = words(`A_ArrayExpr A_Indices BoolExpr BooleanTest CaseExpr CaseWhen CoalesceExpr List MinMaxExpr
  NamedArgExpr NullTest String`);

/** As a time, a text with one of these words means another each day. */
const RELATIVE_TIME = /(?<![a-z])(now|today|tomorrow|yesterday)(?![a-z])/i;

/** Gives nothing if a result could depend on the time, on other rows or on anything not built in. */
export function namesUsedBy(expressions: readonly Expression[]): NamesUsed | undefined {
  const nodes: Node[] = [];
  for (const text of new Set(expressions)) {
    const parsed = parseExpression(text);
    if ("fault" in parsed) return undefined;
    nodes.push(...nodesOf(parsed.tree));
  }
  if (!nodes.every(isRowOnly)) return undefined;
  const namesBy = (name: (node: Node) => string | undefined) => [...new Set(nodes.flatMap((node) => name(node) ?? []))];
  return {
    columns: namesBy(columnName),
    timeColumns: namesBy((node) => {
      const operand = castToTime(node);
      return operand && columnName(operand);
    }),
    builtIns: namesBy(builtInOf),
  };
}

function isRowOnly(node: Node): boolean {
  if ("ColumnRef" in node) return columnName(node) !== undefined;
  if ("A_Const" in node) return !RELATIVE_TIME.test(node.A_Const.sval?.sval ?? "");
  if ("A_Indirection" in node) return (node.A_Indirection.indirection ?? []).every((step) => "A_Indices" in step);
  if ("FuncCall" in node) return !node.FuncCall.over && FUNCTIONS.has(builtInName(node.FuncCall));
  if ("A_Expr" in node) {
    return node.A_Expr.name?.length === 1 && (OPERATORS.has(builtInOf(node)) || /BETWEEN/.test(node.A_Expr.kind ?? ""));
  }
  if (!("TypeCast" in node)) return PLAIN_NODES.has(Object.keys(node)[0]);
  const schema = lastName(node.TypeCast.typeName?.names?.slice(0, -1)) ?? "pg_catalog";
  const operand = castToTime(node);
  const isNoText = !operand || "A_Const" in operand || "ColumnRef" in operand;
  return schema === "pg_catalog" && PLAIN_TYPES.has(builtInOf(node) ?? "") && isNoText;
}

function castToTime(node: Node): Node | undefined {
  return "TypeCast" in node && TIME_TYPES.has(builtInOf(node)) ? node.TypeCast.arg : undefined;
}

function builtInOf(node: Node): string | undefined {
  if ("FuncCall" in node) return lastName(node.FuncCall.funcname);
  if ("A_Expr" in node) return lastName(node.A_Expr.name);
  return "TypeCast" in node ? lastName(node.TypeCast.typeName?.names) : undefined;
}
