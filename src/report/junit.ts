import type { Finding } from "../diagnostics/finding.ts";
import { position } from "../diagnostics/finding.ts";
import { escapeMarkup } from "./markup.ts";

/**
 * A test case for each finding. A warning is a skipped case, or with `strict` a failed one. A clean run has one case
 * that passes, since some CI systems refuse an empty report. Paths must already be as the reader should see them.
 */
export function renderJunit(findings: readonly Finding[], strict = false): string {
  const fails = ({ severity }: Finding) => strict || severity === "error";
  const cases = findings.map((finding) => {
    const { rule, span, message, help } = finding;
    const at = position(span);
    const detail = escapeMarkup([`${at}: ${message}`, help].filter(Boolean).join("\n"));
    const outcome = fails(finding)
      ? `<failure type="${escapeMarkup(rule)}" message="${escapeMarkup(message)}">${detail}</failure>`
      : `<skipped message="${escapeMarkup(message)}"/>`;
    const file = escapeMarkup(span.file);
    const name = escapeMarkup(`${rule} at ${at}`);
    return `<testcase classname="${file}" name="${name}" file="${file}" line="${span.start.line}">${outcome}</testcase>`;
  });
  if (cases.length === 0) cases.push(`<testcase classname="dmdl" name="no findings"/>`);
  const failures = findings.filter(fails).length;
  const counts = `tests="${cases.length}" failures="${failures}" errors="0" skipped="${findings.length - failures}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="dmdl" ${counts}>
  <testsuite name="dmdl check" ${counts}>
    ${cases.join("\n    ")}
  </testsuite>
</testsuites>
`;
}
