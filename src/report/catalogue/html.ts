import { escapeMarkup } from "../markup.ts";
import type { Statement } from "./statements.ts";

/** Markup that is safe to embed. */
export class Html {
  constructor(readonly text: string) {}
}

type Slot = Html | string | number | false | undefined | readonly Slot[];

/** Escapes every slot that is not itself markup, so that users' text stays text. */
export function html(parts: TemplateStringsArray, ...slots: readonly Slot[]): Html {
  return new Html(parts.map((part, index) => part.replace(/\n\s+/g, "\n") + markup(slots[index])).join(""));
}

function markup(slot: Slot): string {
  if (slot instanceof Html) return slot.text;
  if (typeof slot === "object") return slot.map(markup).join("");
  return slot === undefined || slot === false ? "" : escapeMarkup(String(slot));
}

/** Text that may wrap after a `_` or a `.`, so that a narrow screen never cuts a word of a name. */
export function wrappable(text: string): Html {
  return html`${text.split(/(?<=[_.])(?=[^_.])/).map((part, index) => html`${index > 0 && html`<wbr>`}${part}`)}`;
}

export function code(text: string, kind?: string): Html {
  return html`<code${kind && html` class="${kind}"`}>${wrappable(text)}</code>`;
}

export function prose(definition: string, description: string | undefined): Html {
  return html`<p>${wrappable(definition)}</p>${description && html`<p class="more">${description}</p>`}`;
}

/** Goes to the place, and copies its address. */
export function permalink(id: string): Html {
  return html`<a class="permalink" href="#${id}" title="Copy a link to this" aria-label="Copy a link to ${id}">#</a>`;
}

export function table(title: string, headings: readonly string[], rows: readonly Html[]): Html | false {
  const head = headings.map((heading) => html`<th>${heading}</th>`);
  return rows.length > 0 && html`<h3>${title}</h3><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function query({ title, object, purpose, text }: Statement, isOpen = false): Html {
  const words = purpose.split("`").map((part, index) => (index % 2 === 1 ? code(part) : part));
  return html`<div class="query"><details${isOpen && html` open`}>
    <summary><b>${title}</b> <span>${code(object)} <span class="more">${words}</span></span></summary>
    <pre>${wrappable(text)}</pre></details><button type="button" aria-label="Copy the query on ${object}">Copy</button></div>`;
}
