// A workflow's `read_logic`: a predicate with placeholders for the watermark and the two ends of a batch.
import { type ParsedExpression, parseExpression, type SqlFault } from "./expression.ts";
import type { Expression } from "./quote.ts";
import { oneLine, type Token } from "./tokens.ts";
import { nodesOf } from "./tree.ts";

// Each placeholder becomes a token of the same length, so that faults keep their positions.
const PLACEHOLDER = /\$\{BATCH_(START|END)\}|\{\{\s*batch_(?:column|expression)\s*\}\}/g;
const BOUND = /\$0{10,}([12])/;
const WATERMARK = /^"\{+"$/;

export function parseBatchFilter(source: string): ParsedExpression | SqlFault {
  const parsed = parseExpression(
    source.replace(PLACEHOLDER, ({ length }, bound?: string) =>
      bound ? `$${(bound === "START" ? "1" : "2").padStart(length - 1, "0")}` : `"${"{".repeat(length - 2)}"`,
    ),
  );
  if ("fault" in parsed) return parsed;
  const stray = parsed.tokens.find(
    (token) =>
      (token.kind === "parameter" || (token.kind === "string" && /\$[0{]/.test(token.text))) && !boundOf(token),
  );
  const fault = "a placeholder must be ${BATCH_START} or ${BATCH_END}, bare or alone between quotes";
  return stray ? { fault, start: stray.start, end: stray.end } : parsed;
}

/** With `$1` and `$2` for the batch's start and end. Nothing if it needs a watermark and there is none. */
export function fillBatchFilter(filter: ParsedExpression, watermark: Expression | undefined): Expression | undefined {
  if (!watermark && filter.tokens.some((token) => WATERMARK.test(token.text))) return undefined;
  const replaced = new Map<Token, string>();
  for (const token of filter.tokens) {
    const text = WATERMARK.test(token.text) ? `(${watermark})` : boundOf(token);
    if (text) replaced.set(token, text);
  }
  // `timestamp '…'` takes only a constant, so it becomes a cast.
  for (const node of nodesOf(filter.tree)) {
    if (!("TypeCast" in node && node.TypeCast.arg && "A_Const" in node.TypeCast.arg)) continue;
    const type = filter.tokenAt(node.TypeCast.typeName?.location);
    const value = filter.tokenAt(node.TypeCast.arg.A_Const.location);
    if (!boundOf(value) || type.start > value.start) continue;
    replaced.set(type, `CAST(${boundOf(value)} AS ${type.text}`).set(value, ")");
  }
  return oneLine(filter.tokens.map((token) => ({ ...token, text: replaced.get(token) ?? token.text }))) as Expression;
}

function boundOf(token: Token): string | undefined {
  const match = token.kind === "comment" ? null : BOUND.exec(token.text);
  return match && [match[0], `'${match[0]}'`].includes(token.text) ? `$${match[1]}` : undefined;
}
