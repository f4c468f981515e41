import { parser } from "./parser.ts";
import { identifier, literal } from "./quote.ts";

export interface Token {
  readonly kind: "comment" | "string" | "parameter" | "other";
  readonly text: string;
  /** Offsets into the text, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
}

const KINDS: Readonly<Record<string, Token["kind"]>> = {
  C_COMMENT: "comment",
  SQL_COMMENT: "comment",
  SCONST: "string",
  PARAM: "parameter",
};

export function tokenize(text: string): Token[] {
  let end = 0;
  // The scanner counts bytes. Only white space lies between tokens, so searching finds each at its place.
  return parser()
    .scanSync(text)
    .tokens.map((token) => {
      const start = text.indexOf(token.text, end);
      end = start + token.text.length;
      return { kind: KINDS[token.tokenName] ?? "other", text: token.text, start, end };
    });
}

/** The tokens without comments and line breaks. How the text was wrapped or indented leaves no trace. */
export function oneLine(tokens: readonly Token[]): string {
  const code = tokens.filter((token) => token.kind !== "comment");
  let line = "";
  let previous: Token | undefined;
  for (let index = 0; index < code.length; index++) {
    const token = code[index] as Token;
    const spaced = previous && previous.end < token.start && previous.text !== "(" && ![")", ","].includes(token.text);
    if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(token.text)) {
      const length = code[index + 1]?.text.toLowerCase() === "uescape" ? 3 : 1;
      // N'…' is short for NCHAR '…', which unlike it may precede an escape string.
      if (!spaced && previous?.text.toLowerCase() === "n") line += "CHAR";
      line += (previous && previous.text !== "(" ? " " : "") + escaped(code.slice(index, index + length));
      index += length - 1;
    } else {
      line += (spaced ? " " : "") + token.text;
    }
    previous = code[index];
  }
  return line;
}

/** Writes a constant or a name again, with escapes for its line breaks. */
function escaped(tokens: readonly Token[]): string {
  const statement = parser().parseSync(`SELECT WHERE ${tokens.map((token) => token.text).join(" ")}`).stmts?.[0]?.stmt;
  const node = statement && "SelectStmt" in statement ? statement.SelectStmt.whereClause : undefined;
  if (node && "A_Const" in node) {
    const bits = node.A_Const.bsval?.bsval;
    return bits ? `${bits[0]}'${bits.slice(1).replace(/\W/g, "?")}'` : String(literal(node.A_Const.sval?.sval ?? ""));
  }
  const name = node && "ColumnRef" in node ? node.ColumnRef.fields?.[0] : undefined;
  return String(identifier(name && "String" in name ? (name.String.sval ?? "") : ""));
}

/** A word as a column's name, quoted only if it would otherwise be read as a keyword or a number. */
export function columnReference(word: string): string {
  const keyword = /^[a-z_]\w*$/i.test(word) ? parser().scanSync(word).tokens[0]?.keywordName : "";
  const isPlain = ["NO_KEYWORD", "UNRESERVED_KEYWORD", "COL_NAME_KEYWORD"].includes(keyword ?? "");
  return isPlain ? word : String(identifier(word.toLowerCase()));
}

/** A name from the database's catalogue as a person would write it: quoted only if it has to be. */
export function writtenName(...parts: readonly string[]): string {
  return parts.map((part) => (/^[a-z_][a-z\d_]*$/.test(part) ? columnReference(part) : identifier(part))).join(".");
}
