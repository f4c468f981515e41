// Where in a pull request's diff each finding's comment goes. One comment outside the diff fails a whole review.
import { posix } from "node:path";
import { changedLines } from "../../diagnostics/edits.ts";
import type { Finding } from "../../diagnostics/finding.ts";
import { Lines } from "../../diagnostics/lines.ts";
import { isTodo, type ReviewFinding } from "../../report/review/report.ts";
import { threadText } from "../../report/review/thread.ts";
import type { NewThread, PullRequest } from "../ci/pull-request.ts";
import { findCauses, gist } from "./causes.ts";
import { patchLines } from "./line-diff.ts";
import type { Proposal } from "./proposal.ts";
import type { HeadLine } from "./revisions.ts";

export interface Remark {
  readonly rule: string;
  /** Equal for comments that say the same, wherever their lines move. */
  readonly identity: string;
  /** Unset when the diff has no line for it. */
  readonly thread?: NewThread;
  /** A body with a suggestion, which is right only on the lines of `thread`. */
  readonly suggestion?: string;
}

function deservesComment(finding: Finding): boolean {
  return finding.severity === "error" || isTodo(finding) || finding.rule.startsWith("unmapped-");
}

export async function remarksFor(
  pullRequest: PullRequest,
  { folder, files, reading, base }: Proposal,
  findings: ReadonlyMap<Finding, ReviewFinding>,
  headLine: HeadLine,
): Promise<Remark[]> {
  const wanted = [...findings].filter(([finding]) => deservesComment(finding));
  if (wanted.length === 0) return [];
  const anchor = await anchorsIn(pullRequest, folder, headLine);
  const lines = new Map([...reading.sources].map(([file, text]) => [file, new Lines(text)]));
  const ownLine = ({ span }: Finding) => anchor(span.file, span.start.line);
  const outside = [...findings.keys()].filter((finding) => finding.severity === "error" && !ownLine(finding));
  const causes = base && (await findCauses(outside, { proposal: files, reading, base }));

  return wanted.map(([finding, shown]) => {
    const { rule, fix, span, severity } = finding;
    // A file that may hold passwords is not among the sources, so no line of it is ever quoted.
    const source = fix && lines.get(fix.span.file);
    const edit = source && { ...changedLines(source, fix), path: posix.join(folder, fix.span.file) };
    const suggestible = fix?.span.file === span.file ? edit : undefined;
    // A suggestion dies with the lines that it was made for, so other lines need another comment.
    const identity = JSON.stringify([gist(finding), suggestible?.before]);

    const own = ownLine(finding);
    // A warning on a line that the author did not write is not theirs to answer.
    if (severity === "warning" && (!own || own.oldLine !== undefined)) return { rule, identity };
    const range = own && suggestible && anchor(span.file, suggestible.firstLine, suggestible.before.length);
    const cause = causes?.get(finding);
    const at = range ?? own ?? cause?.lines.map((line) => anchor(cause.file, line)).find(Boolean);
    const suggestionFence = range && pullRequest.suggestionFence(range.line - range.startLine + 1);
    const thread = at && { ...at, body: threadText(shown, { edit, isCause: !own }) };
    const suggestion = suggestionFence && threadText(shown, { edit, suggestionFence });
    return { rule, identity, thread, suggestion };
  });
}

/** Takes lines of the proposal, and gives their place in the diff if they stand together in one hunk. */
async function anchorsIn(pullRequest: PullRequest, folder: string, headLine: HeadLine) {
  const changed = new Map((await pullRequest.changedFiles()).map((file) => [file.path, file]));
  const parsed = new Map<string, ReturnType<typeof patchLines>>();

  return (file: string, first: number, count = 1): Omit<NewThread, "body"> | undefined => {
    const { path, oldPath, patch } = changed.get(posix.join(folder, file)) ?? {};
    const startLine = headLine(file, first);
    if (!path || !oldPath || !patch || startLine === undefined) return undefined;
    const shown = parsed.get(path) ?? patchLines(patch);
    parsed.set(path, shown);
    const hunk = shown.get(startLine)?.hunk;
    for (let offset = 0; offset < count; offset++) {
      const isInPlace = headLine(file, first + offset) === startLine + offset;
      if (!isInPlace || hunk === undefined || shown.get(startLine + offset)?.hunk !== hunk) return undefined;
    }
    const line = startLine + count - 1;
    return { path, oldPath, startLine, line, oldLine: shown.get(line)?.oldLine };
  };
}
