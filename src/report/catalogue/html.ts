import { escapeMarkup } from "../markup.ts";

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
