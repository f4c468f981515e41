// What `mode: doctor` found.
import { counted } from "../diagnostics/words.ts";
import { blocks, message, table, text } from "./markdown.ts";

export interface Check {
  readonly subject: string;
  /** `unknown` is for what the job cannot see, and a person has to check. */
  readonly status: "ok" | "unknown" | "warning" | "error";
  readonly finding: string;
  /** What to change. */
  readonly advice?: string;
}

const MARKS = { ok: "✅", unknown: "❔", warning: "⚠️", error: "❌" };

export const countOf = (checks: readonly Check[], wanted: Check["status"]) =>
  checks.filter(({ status }) => status === wanted).length;

export function checkText({ subject, finding, advice }: Check): string {
  return `${subject}: ${finding}.${advice ? ` ${advice}` : ""}`;
}

/** Leaves out errors and warnings, which a host shows as annotations. */
export function doctorText(checks: readonly Check[]): string {
  const rest = checks.filter(({ status }) => status === "ok" || status === "unknown");
  return [headline(checks), ...rest.map((check) => `${MARKS[check.status]} ${checkText(check)}`)].join("\n");
}

export function doctorMarkdown(checks: readonly Check[]): string {
  const rows = checks.map(({ status, subject, finding, advice = "" }) => [
    `${MARKS[status]} ${text(subject)}`,
    message(finding),
    message(advice),
  ]);
  return blocks(`### ${headline(checks)}`, table(["Check", "Found", "To do"], rows));
}

function headline(checks: readonly Check[]): string {
  const [errors, warnings, unknown] = [
    countOf(checks, "error"),
    countOf(checks, "warning"),
    countOf(checks, "unknown"),
  ];
  const parts = [
    errors > 0 ? `❌ ${counted(errors, "thing")} to change` : "✅ Ready to deploy",
    warnings > 0 && counted(warnings, "warning"),
    unknown > 0 && `${counted(unknown, "thing")} to check by hand`,
  ];
  return parts.filter(Boolean).join(", ");
}
