// The comment on a finding's line.
import { diffArrays } from "diff";
import type { LineChange } from "../../diagnostics/edits.ts";
import { blocks, fenced } from "../markdown.ts";
import { clipped, name, sentence, whereIs } from "./pieces.ts";
import { isTodo, type ReviewFinding } from "./report.ts";

const LONGEST_BLOCK = 8000;

export interface ThreadView {
  readonly edit?: LineChange & { readonly path: string };
  /** Set when the comment stands on exactly the lines of the edit. */
  readonly suggestionFence?: string;
  /** The comment stands on the change that caused the finding, and not on the finding. */
  readonly isCause?: boolean;
}

export function threadText(finding: ReviewFinding, view: ThreadView): string {
  const label = finding.severity === "error" ? "❌" : isTodo(finding) ? "📝" : "⚠️";
  return blocks(
    `${label} ${sentence(finding.message)}`,
    view.isCause && `This change causes it, at ${whereIs(finding)}.`,
    finding.help && sentence(finding.help),
    finding.query && fenced(clipped(finding.query, LONGEST_BLOCK), "sql"),
    editText(view),
  );
}

function editText({ edit, suggestionFence }: ThreadView): string | undefined {
  if (!edit || [...edit.before, ...edit.after].join("\n").length > LONGEST_BLOCK) return undefined;
  if (suggestionFence) return fenced(edit.after.map((line) => `${line}\n`).join(""), suggestionFence);
  const lines = diffArrays([...edit.before], [...edit.after]).flatMap(({ value, added, removed }) =>
    value.map((line) => `${added ? "+" : removed ? "-" : " "}${line}`),
  );
  return blocks(`In ${name(edit.path)}, at line ${edit.firstLine}:`, fenced(lines.join("\n"), "diff"));
}

/** Keeps what was wrong, and drops the suggestion, which would now do harm. */
export function fixedText(firstLine: string): string {
  return `✅ Fixed: ~~${firstLine.replace(/^\S+ /, "")}~~`;
}
