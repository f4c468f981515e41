/** `1 entity`, `2 entities`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${count === 1 ? noun : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`}`;
}

/** A whole number with thousands separators. `toLocaleString` would cost each command the loading of locale data. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `a`, `a and b`, `a, b and 7 more`. */
export function some(items: readonly string[], most: number, conjunction = "and"): string {
  const all = items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} ${conjunction} ${all.at(-1)}` : all.join("");
}
