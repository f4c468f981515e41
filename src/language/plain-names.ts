// From what a file or a header is called to a name that a mapping can write without quotes.

const SYMBOLS: Readonly<Record<string, string>> = {
  "%": "percent",
  $: "dollar",
  "€": "euro",
  "£": "pound",
  "¥": "yen",
  "#": "number",
  "&": "and",
  "+": "plus",
  "-": "minus",
  "<": "under",
  ">": "over",
  "=": "equal",
};

/** A hyphen between two words is only a space. */
const SYMBOL = /[\p{S}%‰#&]|(?<![\p{L}\p{N}])-|-(?![\p{L}\p{N}])/gu;

/** `Order Date` becomes `order_date`. */
export function sqlName(text: string): string {
  const folded = text.normalize().toLowerCase();
  return folded.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("_") ?? "";
}

/** Symbols are left out, unless they are what tells two columns apart, as in `Margin %` and `Margin $`. */
export function namesOfColumns(header: readonly string[]): string[] {
  const names = header.map((cell, index) => sqlName(cell) || `column_${index + 1}`);
  const inWords = (symbol: string) => ` ${SYMBOLS[symbol] ?? `u${symbol.codePointAt(0)?.toString(16)}`} `;
  return names.map((name, index) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return (isShared && sqlName(header[index]?.replace(SYMBOL, inWords) ?? "")) || name;
  });
}
