// The library takes hundreds of bytes for each token and a stack frame for each level, so it is given only so many.
import { Composer, CST, type Document, Lexer, Parser, YAMLParseError } from "yaml";

const MAX_DEPTH = 100;
/** In one list or map. */
const MAX_ITEMS = 100_000;
/** A model of 10 MB has about three quarters of this. */
const MAX_TOKENS = 3_000_000;
/** Counting all tokens takes a pass of its own, so it waits until one long list would have been refused. */
const COUNT_AFTER = 8 * MAX_ITEMS;
/** Only the first is reported, but they are not found in order. */
const MAX_ERRORS = 100;

export class TooLarge extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly help = "Split the file, or move data to a seed.",
  ) {
    super(message);
  }
}

/** The first document, with its errors. Throws `TooLarge`. */
export function readDocument(text: string): Document.Parsed {
  // The library's own check for duplicate keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, schema: "core", merge: false });
  limitErrors(composer);
  const [first, second] = composer.compose(syntaxOf(text), true, text.length);
  const document = first as Document.Parsed;
  if (second) document.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", ""));
  return document;
}

/** The lexer's markers stand for no text. */
export function isMarker(token: string): boolean {
  return token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END;
}

function countTokens(text: string): void {
  let [count, offset] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (isMarker(token)) continue;
    if (!/^[ \t]*$/.test(token) && ++count > MAX_TOKENS) {
      throw new TooLarge("This file has more than 3 million values, punctuation marks and lines", offset);
    }
    offset += token.length;
  }
}

function* syntaxOf(text: string): Iterable<CST.Token> {
  const parser = new Parser();
  let [lexemes, errors] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (++lexemes === COUNT_AFTER && text.length > MAX_TOKENS) countTokens(text);
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++errors > MAX_ERRORS) return;
    }
    // Besides lists and maps, the stack holds the document and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) {
      const help = "Check its indentation and its brackets.";
      throw new TooLarge(`This is nested too deeply: the limit is ${MAX_DEPTH} levels`, parser.offset, help);
    }
    const innermost = parser.stack.at(-1);
    // The parser may have opened the next item already.
    if (CST.isCollection(innermost) && innermost.items.length > MAX_ITEMS + 1) {
      throw new TooLarge("This list or map has more than 100,000 items", innermost.offset);
    }
  }
  yield* parser.end();
}

/** Each error costs a stack trace, and one value can hold millions. The library has no option for this. */
function limitErrors(composer: Composer): void {
  const inner = composer as unknown as { onError(...error: unknown[]): void };
  const report = inner.onError;
  const counts = new Map<unknown, number>();
  inner.onError = (source, code, ...rest) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    if (count <= MAX_ERRORS) report(source, code, ...rest);
  };
}
