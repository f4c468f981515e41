// One SELECT that a user wrote in a file of its own.
import type { Node, SelectStmt } from "libpg-query";
import { MAX_DEPTH, parseSelect, type SqlFault } from "./expression.ts";
import { Sql } from "./fragment.ts";
import { oneLine, type Token, tokenize } from "./tokens.ts";
import { depthOf, locationOf, nodesOf } from "./tree.ts";

declare const parsed: unique symbol;

/** Exactly one SELECT, as the parser confirmed. It has no comment, no blank line, and no line break in a constant. */
export type Query = string & { readonly [parsed]: true };

export interface ParsedQuery {
  readonly text: Query;
  readonly tree: SelectStmt;
  /** As written, comments included. */
  readonly tokens: readonly Token[];
  /** The token that a `location` in the tree stands for. */
  tokenAt(location: number | undefined): Token;
}

export function query(text: Query): Sql {
  return new Sql(text);
}

export function parseQuery(written: string): ParsedQuery | SqlFault {
  // A space in the place of a byte-order mark keeps every offset.
  const source = written.replace(/^\uFEFF/, " ");
  const pasted = noBreakSpaceIn(source);
  if (pasted) return pasted;
  const select = source.trim() === "" ? {} : parseSelect("", source, "");
  if ("fault" in select) return select;
  const tokens = source.trim() === "" ? [] : tokenize(source);
  const code = tokens.filter(({ kind, text }) => kind !== "comment" && text !== ";");
  const faultAt = (fault: string, { start, end }: Pick<Token, "start" | "end"> = { start: 0, end: 0 }) => ({
    fault,
    start,
    end,
  });
  if (!select.op) {
    const end = tokens.find(({ text, start }) => text === ";" && start > Number(code[0]?.start));
    const second = end && code.find(({ start }) => start > end.start);
    if (second) return faultAt("a second statement starts here", second);
    return faultAt(code[0] ? "it is another kind of statement" : "it is empty", code[0]);
  }
  if (depthOf({ SelectStmt: select }) > MAX_DEPTH) return faultAt("it is nested too deeply", code[0]);

  const bytes = Buffer.from(source);
  const tokenAt = (location = 0) => {
    const offset = bytes.toString("utf8", 0, location).length;
    return code.find((token) => token.end > offset) ?? (code[0] as Token);
  };
  if (select.intoClause) return faultAt("INTO would create a table", tokenAt(select.intoClause.rel?.location));
  for (const node of nodesOf({ SelectStmt: select })) {
    const objection = objectionTo(node);
    if (objection) return faultAt(objection, tokenAt(locationOf(node)));
  }
  return { text: laidOut(source, code), tree: select, tokens, tokenAt };
}

export function parseChecked(text: Query): ParsedQuery {
  const result = parseQuery(text);
  if ("fault" in result) throw new Error(`A checked query does not parse: ${result.fault}`);
  return result;
}

/** PostgreSQL takes one for a letter, and then complains of a name that looks right. */
function noBreakSpaceIn(source: string): SqlFault | undefined {
  if (!source.includes("\u00A0")) return undefined;
  try {
    const token = tokenize(source).find(({ kind, text }) => kind === "other" && /^[^"]*\u00A0/.test(text));
    const start = token && source.indexOf("\u00A0", token.start);
    return start === undefined ? undefined : { fault: "this is a no-break space", start, end: start + 1 };
  } catch {
    return undefined;
  }
}

function objectionTo(node: Node): string | undefined {
  if ("ParamRef" in node) return "nothing fills this parameter";
  if ("LockingClause" in node) return "FOR UPDATE and FOR SHARE would lock rows";
  const inner = "CommonTableExpr" in node ? node.CommonTableExpr.ctequery : undefined;
  return inner && !("SelectStmt" in inner) ? "this would change rows" : undefined;
}

/** Keeps the lines and their indentation, since reviewers read them in the migration. */
function laidOut(source: string, code: readonly Token[]): Query {
  const lines: { indent: string; tokens: Token[] }[] = [];
  let end = 0;
  for (const token of code) {
    const gap = source.slice(end, token.start).split(/[\r\n]/);
    // UESCAPE belongs to the constant before it, which `oneLine` may have to write anew.
    const isJoined = [token, lines.at(-1)?.tokens.at(-1)].some((one) => one?.text.toLowerCase() === "uescape");
    if (lines.length === 0) lines.push({ indent: "", tokens: [] });
    else if (gap.length > 1 && !isJoined)
      lines.push({ indent: /^[ \t]*/.exec(gap.at(-1) ?? "")?.[0] ?? "", tokens: [] });
    lines.at(-1)?.tokens.push(token);
    end = token.end;
  }
  return lines.map(({ indent, tokens }) => indent.replaceAll("\t", "  ") + oneLine(tokens)).join("\n") as Query;
}
