import type { Scalar } from "yaml";

const ESCAPE_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/**
 * Where `value.slice(start, end)` stands in the file. Scalar styles differ in their white space and their escapes, but
 * keep all other characters in order, so counting those finds the place.
 */
export function sourceRange(
  text: string,
  node: Scalar.Parsed,
  value: string,
  start: number,
  end: number,
): [number, number] {
  const visible = (upTo: number) => value.slice(0, upTo).replace(/\s/g, "").length;
  const places = visibleCharacters(text, node);
  const first = places[visible(start)];
  const last = places[visible(end) - 1];
  return first && last ? [first[0], Math.max(first[1], last[1])] : [node.range[0], node.range[1]];
}

/** The range in the file of each UTF-16 unit of the value that is not white space. */
function visibleCharacters(text: string, { type, range }: Scalar.Parsed): [number, number][] {
  const quoted = type === "QUOTE_DOUBLE" || type === "QUOTE_SINGLE";
  const block = type === "BLOCK_FOLDED" || type === "BLOCK_LITERAL";
  const places: [number, number][] = [];
  let at = block ? text.indexOf("\n", range[0]) + 1 : range[0] + Number(quoted);
  while (at < range[1] - Number(quoted)) {
    let character = text.charAt(at);
    let length = type === "QUOTE_SINGLE" && character === "'" ? 2 : 1;
    if (type === "QUOTE_DOUBLE" && character === "\\") {
      const kind = text.charAt(at + 1);
      length = 2 + (ESCAPE_DIGITS[kind] ?? 0);
      if (length > 2) character = String.fromCodePoint(Number.parseInt(text.slice(at + 2, at + length), 16));
      else character = "tnvfr_LP".includes(kind) ? " " : kind;
    }
    for (const _ of character.trim().split("")) places.push([at, at + length]);
    at += length;
  }
  return places;
}
