import pico from "picocolors";
import type { Finding } from "../diagnostics/finding.ts";
import { counted } from "../diagnostics/words.ts";
import { type FindingsView, renderFindings } from "./findings.ts";

export interface CheckReport {
  readonly subject: "model" | "mapping" | "workflow" | "connections";
  readonly passed: boolean;
  readonly errors: number;
  readonly warnings: number;
  readonly findings: readonly Finding[];
  /** What was looked at, a phrase each. */
  readonly checked: readonly string[];
}

export function renderCheck({ subject, passed, errors, warnings, findings, checked }: CheckReport, view: FindingsView) {
  const style = pico.createColors(view.color ?? false);
  const title = `${subject.charAt(0).toUpperCase()}${subject.slice(1)} validation`;
  const counts = [errors > 0 ? counted(errors, "error") : [], warnings > 0 ? counted(warnings, "warning") : []].flat();
  const verdict = passed
    ? style.green(`✓ ${title} passed${warnings > 0 ? ` with ${counts[0]}` : ""}`)
    : style.red(`✗ ${title} failed: ${counts.join(", ")}${errors === 0 ? ", and --strict allows none" : ""}`);
  const summary = [...checked.map((phrase) => `  - ${phrase}`), verdict].join("\n");
  return [renderFindings(findings, view), summary].filter(Boolean).join("\n\n");
}
