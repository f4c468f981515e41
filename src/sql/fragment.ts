/** SQL text that is safe to embed. Only this folder makes one from a string. */
export class Sql {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }
}

export type Slot = Sql | number;

export const nothing = new Sql("");

/**
 * Joins literal SQL and fragments, dropping the source code's indentation and the lines that empty fragments leave.
 * Re-indenting is safe because no literal or expression ever holds a raw line break.
 */
export function sql(parts: TemplateStringsArray, ...slots: readonly Slot[]): Sql {
  return interleave(unindented.get(parts) ?? unindent(parts), slots);
}

/** A template is the same array each time that its line runs, which is once for each entity or attribute. */
const unindented = new WeakMap<TemplateStringsArray, readonly string[]>();

function unindent(parts: TemplateStringsArray): readonly string[] {
  const margin = /^\n( *)/.exec(parts.raw[0] ?? "")?.[1] ?? "";
  const texts = parts.raw.map((part) => part.replaceAll(`\n${margin}`, "\n"));
  unindented.set(parts, texts);
  return texts;
}

/** Fills the `{{name}}` slots of a file from migrations-templates/. */
export function fillTemplate(template: string, slots: Readonly<Record<string, Slot>>): Sql {
  const pieces = template.split(/\{\{(\w+)\}\}/);
  const values = pieces
    .filter((_, index) => index % 2 === 1)
    .map((name) => {
      const slot = slots[name];
      if (slot === undefined) throw new Error(`The template slot {{${name}}} has no value`);
      return slot;
    });
  return interleave(
    pieces.filter((_, index) => index % 2 === 0),
    values,
  );
}

function interleave(parts: readonly string[], slots: readonly Slot[]): Sql {
  let text = parts[0] ?? "";
  for (const [index, slot] of slots.entries()) {
    const value = String(slot);
    const after = parts[index + 1] ?? "";
    if (value !== "" && !value.includes("\n")) {
      text += value + after;
      continue;
    }
    const line = text.slice(text.lastIndexOf("\n") + 1);
    const indent = line.slice(0, line.length - line.trimStart().length);
    if (value === "" && line === indent && after.startsWith("\n")) text = text.slice(0, -line.length - 1);
    text += value.replace(/\n(?!\n)/g, `\n${indent}`) + after;
  }
  return new Sql(text.trim());
}

type Separator =
  ", " | ",\n" | "\n" | "\n\n" | " AND " | "\nAND " | " OR " | "\nOR " | "\nUNION ALL\n" | "\nUNION\n" | " || ";

/** Joins the fragments that are not empty. */
export function join(fragments: readonly Slot[], separator: Separator = ", "): Sql {
  return new Sql(
    fragments
      .map(String)
      .filter((text) => text !== "")
      .join(separator),
  );
}

export function when(condition: unknown, fragment: Sql): Sql {
  return condition ? fragment : nothing;
}

export function flag(value: unknown): Sql {
  return value ? sql`true` : sql`false`;
}
