import { version } from "../../package.json";
import type { Finding, Span } from "../diagnostics/finding.ts";
import { encodePath } from "./url.ts";

/** SARIF 2.1.0, which code scanning services and editors read. Paths must already be relative to the current folder. */
export function renderSarif(findings: readonly Finding[]): string {
  const rules = [...new Map(findings.map(({ rule, severity }) => [rule, severity]))].map(([id, level]) => ({
    id,
    shortDescription: { text: id.replaceAll("-", " ") },
    defaultConfiguration: { level },
  }));
  const results = findings.map(({ rule, severity, span, message, help, fix }) => ({
    ruleId: rule,
    level: severity,
    // In a SARIF message, braces mark arguments and brackets mark links.
    message: {
      text: [message, help]
        .filter(Boolean)
        .join("\n")
        .replace(/[{}]/g, "$&$&")
        .replace(/\[(?=.*\]\()|\](?=\()/g, "\\$&"),
    },
    locations: [{ physicalLocation: { artifactLocation: artifact(span), region: region(span) } }],
    fixes: fix && [
      {
        artifactChanges: [
          {
            artifactLocation: artifact(fix.span),
            replacements: [{ deletedRegion: region(fix.span), insertedContent: { text: fix.text } }],
          },
        ],
      },
    ],
  }));
  const run = { tool: { driver: { name: "dmdl", version, rules } }, columnKind: "utf16CodeUnits", results };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2);
}

function artifact({ file }: Span) {
  return { uri: encodePath(file) };
}

function region({ start, end }: Span) {
  return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
}
