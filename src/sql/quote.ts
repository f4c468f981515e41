import { Sql } from "./fragment.ts";

/** Always quoted, so that keywords and letter case need no special care. */
export function identifier(...parts: readonly string[]): Sql {
  return new Sql(parts.map(quotePart).join("."));
}

function quotePart(name: string): string {
  const doubled = name.replaceAll('"', '""');
  if (!/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name)) return `"${doubled}"`;
  return `U&"${doubled.replace(/[\\\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => `\\${hexCode(character)}`)}"`;
}

/**
 * Stays on one line, so that users' text cannot form a node-pg-migrate marker or be changed by indenting, and reads
 * the same whatever `standard_conforming_strings` says.
 */
export function literal(value: string | null): Sql {
  if (value === null) return new Sql("NULL");
  const doubled = value.replaceAll("'", "''");
  const escaped = doubled.replace(/[\\\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => {
    if (character === "\\") return "\\\\";
    return character === "\n" ? "\\n" : unicodeEscape(character);
  });
  return new Sql(escaped === doubled ? `'${doubled}'` : `E'${escaped}'`);
}

/** As JSON and PostgreSQL's escape strings both write it. */
export function unicodeEscape(character: string): string {
  return `\\u${hexCode(character)}`;
}

function hexCode(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, "0");
}

declare const parsed: unique symbol;

/** Exactly one PostgreSQL expression, as the parser confirmed: on one line, with no comments. */
export type Expression = string & { readonly [parsed]: true };

export function expression(text: Expression): Sql {
  return new Sql(`(${text})`);
}

export function timestamp(text: string): Sql {
  return new Sql(`${literal(text)}::timestamp`);
}

export function timestamps(texts: readonly string[]): Sql {
  return new Sql(`ARRAY[${texts.map(literal).join(", ")}]::timestamp[]`);
}

export function textArray(texts: Iterable<string>): Sql {
  return new Sql(`ARRAY[${[...texts].map(literal).join(", ")}]::text[]`);
}
