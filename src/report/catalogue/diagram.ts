import type { Relationship } from "../../language/definition.ts";
import { type Html, html, wrappable } from "./html.ts";

/** An entity between those that point to it and those that it points to. It is text, so it fits any screen. */
export function neighbourhood(id: string, incoming: readonly Relationship[], outgoing: readonly Relationship[]): Html {
  const box = (entity: string) => html`<a class="box" href="#${entity}">${wrappable(entity)}</a>`;
  const arrow = ({ name, definition }: Relationship) =>
    html`<span class="arrow" title="${definition}">${wrappable(name)}</span>`;
  const side = (kind: string, rows: readonly Html[]) => rows.length > 0 && html`<div class="${kind}">${rows}</div>`;
  return html`<figure class="around" aria-label="The relationships of ${id}">
    ${side(
      "from",
      incoming.map((one) => html`<p>${box(one.source)}${arrow(one)}</p>`),
    )}
    <b class="box"><span>${wrappable(id)}</span></b>
    ${side(
      "to",
      outgoing.map((one) => html`<p>${arrow(one)}${box(one.target)}</p>`),
    )}</figure>`;
}
