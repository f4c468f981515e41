// The pieces of a migration file that are neither names nor values.
import { Sql } from "./fragment.ts";
import { unicodeEscape } from "./quote.ts";

/** One line, whatever the text holds. */
export function comment(text: string): Sql {
  return new Sql(`-- ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`.trimEnd());
}

/** Escapes what JSON allows but could end a dollar quote or start a line. */
export function inertJson(json: string): string {
  return json.replace(/[$\p{Cc}\p{Zl}\p{Zp}]/gu, unicodeEscape);
}

export const JSON_QUOTE = "$json$";

/** A JSON object as a string constant, with its members on lines of their own. */
export function jsonLiteral(members: readonly string[]): Sql {
  return new Sql(`${JSON_QUOTE}{\n${members.map((line) => `  ${inertJson(line)}\n`).join("")}}${JSON_QUOTE}`);
}

/** SQL that has been through a review as SQL: a migration file, or a statement of node-pg-migrate's. */
export function script(text: string): Sql {
  return new Sql(text);
}

/** A string constant that a deploy reads as SQL. Its tag gets a number if anything in the text could end it early. */
export function dollarQuoted(body: Sql): Sql {
  return quoted(String(body), "");
}

/** Runs PL/pgSQL, from its BEGIN to its END. */
export function doBlock(tag: string, block: Sql): Sql {
  return new Sql(`DO ${quoted(` ${block} `, tag)};`);
}

function quoted(text: string, tag: string): Sql {
  let quote = `$${tag}$`;
  for (let n = 1; `${text}${quote}`.indexOf(quote) < text.length; n++) quote = `$${tag}_${n}$`;
  return new Sql(quote + text + quote);
}
