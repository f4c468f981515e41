import type { Node, SelectStmt } from "libpg-query";
import { Sql } from "./fragment.ts";
import { parser } from "./parser.ts";
import type { Expression } from "./quote.ts";
import { oneLine, type Token, tokenize } from "./tokens.ts";
import { columnName, depthOf, withoutTextCast } from "./tree.ts";

export { loadParser } from "./parser.ts";

export interface ParsedExpression {
  readonly text: Expression;
  readonly tree: Node;
  /** As written, comments included. */
  readonly tokens: readonly Token[];
  /** The token that a `location` in the tree stands for. */
  tokenAt(location: number | undefined): Token;
}

/** Offsets count UTF-16 units of the text as written. */
export interface SqlFault {
  readonly fault: string;
  readonly start: number;
  readonly end: number;
}

// Nothing but one expression fits between WHERE and GROUP BY. Parentheses would also take a list or a query.
const BEFORE = "SELECT WHERE ";
const AFTER = "\nGROUP BY 1";

/** About 500 operators in a row. Much more would overflow the stack, here or on the server. */
export const MAX_DEPTH = 1000;

/** Checks, plans and loads each ask about the same expressions, and the parser is their slowest part. */
const known = new Map<string, ParsedExpression | SqlFault>();

export function parseExpression(source: string): ParsedExpression | SqlFault {
  const result = known.get(source) ?? parseAnew(source);
  known.set(source, result);
  return result;
}

function parseAnew(source: string): ParsedExpression | SqlFault {
  const select = parseSelect(BEFORE, source, AFTER);
  if ("fault" in select) return semicolonBefore(select.end, source) ?? select;
  if (!select.whereClause) {
    const several = { fault: "this is more than one expression", start: 0, end: source.length };
    return semicolonBefore(source.length, source) ?? several;
  }
  const tokens = tokenize(source);
  if (tokens.length > MAX_DEPTH / 10 && depthOf(select.whereClause) > MAX_DEPTH) {
    return { fault: "it is nested too deeply", start: 0, end: source.length };
  }
  return {
    text: oneLine(tokens) as Expression,
    tree: select.whereClause,
    tokens,
    tokenAt(location = 0) {
      const offset = Buffer.from(source).toString("utf8", 0, Math.max(0, location - BEFORE.length)).length;
      return tokens.find((token) => token.end > offset) ?? (tokens[0] as Token);
    },
  };
}

/** The parser takes one for the end of a statement, and finds fault only with what follows. */
function semicolonBefore(end: number, source: string): SqlFault | undefined {
  try {
    const token = tokenize(source.slice(0, end)).find(({ text }) => text === ";");
    return token && { fault: "a semicolon ends a statement", start: token.start, end: token.end };
  } catch {
    return undefined;
  }
}

/** The parts of a table's name, folded as SQL folds them. */
export function parseTableName(source: string): readonly string[] | undefined {
  const select = parseSelect("SELECT FROM ", source, "\nAS source");
  const [from] = "fault" in select ? [] : (select.fromClause ?? []);
  if (!from || !("RangeVar" in from)) return undefined;
  const { catalogname, schemaname, relname } = from.RangeVar;
  const parts = [catalogname, schemaname, relname].filter((part) => part !== undefined);
  const words = tokenize(source).filter((token) => token.kind !== "comment");
  return words.length === parts.length * 2 - 1 ? parts : undefined;
}

/** Gives an empty statement for anything but one SELECT. */
export function parseSelect(before: string, source: string, after: string): SelectStmt | SqlFault {
  try {
    const [first, ...others] = parser().parseSync(before + source + after).stmts ?? [];
    return others.length === 0 && first?.stmt && "SelectStmt" in first.stmt ? first.stmt.SelectStmt : {};
  } catch (error) {
    if (!parser().hasSqlDetails(error)) throw error;
    // The cursor counts code points.
    const cursor = Math.max(0, (error.sqlDetails?.cursorPosition ?? 0) - before.length);
    const start = [...source].slice(0, cursor).join("").length;
    const end = source.trimEnd().length;
    if (start >= end) return { fault: "it ends too early", start: Math.max(0, end - 1), end };
    const fault = error.message.replace(after, "");
    const near = / at or near "(.*)"$/s.exec(fault)?.[1] ?? source.slice(start);
    return { fault, start, end: Math.min(end, start + near.length) };
  }
}

/** The expression in parentheses, with `values[0]` for `$1` and so on. */
export function bindParameters(text: Expression, values: readonly Sql[]): Sql {
  const bound = tokenize(text).map((token) => {
    if (token.kind !== "parameter") return token;
    const value = values[Number(token.text.slice(1)) - 1];
    if (value === undefined) throw new Error(`The parameter ${token.text} has no value`);
    return { ...token, text: `(${value})` };
  });
  return new Sql(`(${oneLine(bound)})`);
}

/** The column that an expression is, perhaps qualified or cast to text of any length. The name is folded. */
export function bareColumn(text: Expression): string | undefined {
  const parsed = parseExpression(text);
  return "fault" in parsed ? undefined : columnName(withoutTextCast(parsed.tree));
}
