import { loadModule, type ScanToken, scanSync } from "libpg-query";
import { Sql } from "./fragment.ts";
import { identifier } from "./quote.ts";
import { JSON_QUOTE } from "./script.ts";

/**
 * Gives schemas other names wherever a script uses them as schemas. Quoted strings and comments stay as they are.
 * Dollar-quoted strings count as code, since function bodies are written that way.
 */
export async function renameSchemas(source: Sql, names: ReadonlyMap<string, string>): Promise<Sql> {
  await loadModule();
  return new Sql(renamed(String(source), names));
}

function renamed(source: string, names: ReadonlyMap<string, string>): string {
  const folded = source.toLowerCase();
  if (![...names.keys()].some((name) => folded.includes(name))) return source;
  const bytes = Buffer.from(source);
  const tokens = tokensOf(source);
  const textAt = (index: number) =>
    tokens[index] ? bytes.toString("utf8", tokens[index].start, tokens[index].end) : "";
  const pieces: string[] = [];
  let copied = 0;
  for (const [index, { start, end }] of tokens.entries()) {
    const text = textAt(index);
    const name = names.get(text.startsWith('"') ? text.slice(1, -1) : text.toLowerCase());
    const quote = text.startsWith("$") ? text.slice(0, text.indexOf("$", 1) + 1) : "";
    let replacement: string;
    if (name !== undefined && (tokens.length === 1 || namesSchema((offset) => textAt(index + offset)))) {
      replacement = String(identifier(name));
    } else if (quote && quote !== JSON_QUOTE) {
      replacement = quote + renamed(text.slice(quote.length, -quote.length), names) + quote;
    } else continue;
    pieces.push(bytes.toString("utf8", copied, start), replacement);
    copied = end;
  }
  return pieces.join("") + bytes.toString("utf8", copied);
}

/** A column or table may have a schema's name too. */
function namesSchema(near: (offset: number) => string): boolean {
  if (near(1) === ".") return near(-1) !== ".";
  const before = [-4, -3, -2, -1].map((offset) => near(offset).toUpperCase()).join(" ");
  return ["SCHEMA", "SCHEMA IF NOT EXISTS", "SEARCH_PATH =", "SEARCH_PATH TO"].some((words) => before.endsWith(words));
}

/** Text that is not SQL, such as a function in another language, has no tokens and stays as it is. */
function tokensOf(source: string): readonly ScanToken[] {
  try {
    return scanSync(source).tokens;
  } catch {
    return [];
  }
}
