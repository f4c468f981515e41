import { posix } from "node:path";
import type { Span } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { renderRefusal } from "../../report/refusal.ts";
import { asRefusal, framesOf } from "../failure.ts";
import type { Annotation } from "./host.ts";

/** Any error as CI shows it, without keys or values: itself first, then the errors in the project that caused it. */
export function failureAnnotations(error: unknown, folder: string): Annotation[] {
  const { message, details } = asRefusal(error);
  const inRepository = (span: Span) => ({ ...span, file: posix.join(folder, span.file) });
  const unplaced = new Refusal(message, { help: details.help, query: details.query });
  const text = renderRefusal(unplaced, { showData: false, displayPath: String }).replace(/^error: /, "");
  const stack = process.env.DMDL_DEBUG && error instanceof Error ? `\n${framesOf(error)}` : "";
  const causes = (details.findings ?? []).filter(({ severity }) => severity === "error");
  return [
    { severity: "error", title: "dmdl", message: text + stack, span: details.span && inRepository(details.span) },
    ...(details.others ?? []).flatMap((other) => failureAnnotations(other, folder)),
    ...causes.map(({ severity, rule, message, help, span }) => ({
      severity,
      title: rule,
      message: help ? `${message}\n  help: ${help}` : message,
      span: inRepository(span),
    })),
  ];
}
