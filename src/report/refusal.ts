import { position } from "../diagnostics/finding.ts";
import type { Refusal } from "../diagnostics/refusal.ts";
import { withoutPasswords } from "./harmless.ts";

export interface RefusalView {
  /** False in CI, whose logs must hold no keys or values. */
  readonly showData: boolean;
  readonly displayPath: (file: string) => string;
}

/** A refusal as plain data, with only what this reader may see. */
export function describeRefusal({ message, details }: Refusal, view: RefusalView) {
  const { span, help, sample, query } = details;
  return {
    message: withoutPasswords(message),
    at: span && position(span, view.displayPath),
    sample: view.showData ? sample : undefined,
    query: view.showData && sample ? undefined : query,
    help: help && withoutPasswords(help),
  };
}

/** Everything but its findings, which have a renderer of their own. */
export function renderRefusal(refusal: Refusal, view: RefusalView): string {
  return [refusal, ...(refusal.details.others ?? [])].map((one) => renderOne(one, view)).join("\n\n");
}

function renderOne(refusal: Refusal, view: RefusalView): string {
  const { message, at, sample, query, help } = describeRefusal(refusal, view);
  const indented = (text: string) => text.replace(/^/gm, "  ");
  return [
    `${at ? `${at}: ` : ""}error: ${message}`,
    sample && indented(sample),
    query && indented(`This query finds the rows:\n${indented(query)}`),
    help && indented(`help: ${help}`),
  ]
    .filter(Boolean)
    .join("\n");
}
