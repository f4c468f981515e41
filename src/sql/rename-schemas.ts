import { Sql } from "./fragment.ts";
import { loadParser } from "./parser.ts";
import { identifier } from "./quote.ts";
import { JSON_QUOTE } from "./script.ts";
import { type Token, tokenize } from "./tokens.ts";

/**
 * Gives schemas other names wherever a script uses them as schemas. Quoted strings and comments stay as they are.
 * Dollar-quoted strings count as code, since function bodies are written that way. Throws if it is not SQL.
 */
export async function renameSchemas(source: Sql, names: ReadonlyMap<string, string>): Promise<Sql> {
  await loadParser();
  return new Sql(renamed(String(source), names));
}

function renamed(source: string, names: ReadonlyMap<string, string>): string {
  const folded = source.toLowerCase();
  if (![...names.keys()].some((name) => folded.includes(name))) return source;
  const tokens = tokenize(source);
  const pieces: string[] = [];
  let copied = 0;
  for (const [index, { kind, text, start, end }] of tokens.entries()) {
    const name = names.get(text.startsWith('"') ? text.slice(1, -1) : text.toLowerCase());
    const quote = kind === "string" && text.startsWith("$") ? text.slice(0, text.indexOf("$", 1) + 1) : "";
    let replacement: string;
    if (name !== undefined && namesSchema(tokens, index)) {
      replacement = String(identifier(name));
    } else if (quote && quote !== JSON_QUOTE) {
      replacement = quote + renamedIfSql(text.slice(quote.length, -quote.length), names) + quote;
    } else continue;
    pieces.push(source.slice(copied, start), replacement);
    copied = end;
  }
  return pieces.join("") + source.slice(copied);
}

const BEFORE_SCHEMAS = ["SCHEMA", "SCHEMA IF NOT EXISTS", "SEARCH_PATH =", "SEARCH_PATH TO"];

/** A column or table may have a schema's name too. */
function namesSchema(tokens: readonly Token[], index: number): boolean {
  if (tokens.length === 1) return tokens[0]?.text.startsWith('"') === true;
  if (tokens[index + 1]?.text === ".") return tokens[index - 1]?.text !== ".";
  let first = index;
  while (first > 1 && tokens[first - 1]?.text === ",") first -= 2;
  const before = tokens.slice(Math.max(0, first - 4), first).map(({ text }) => text.toUpperCase());
  return BEFORE_SCHEMAS.some((words) => ` ${before.join(" ")}`.endsWith(` ${words}`));
}

/** Prose, or a function in another language, stays as it is. */
function renamedIfSql(text: string, names: ReadonlyMap<string, string>): string {
  try {
    return renamed(text, names);
  } catch {
    return text;
  }
}
