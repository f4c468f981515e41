// Brings a pull request's comments in line with a review, writing only what differs.
import type { Finding } from "../../diagnostics/finding.ts";
import { renderReview } from "../../report/review/comment.ts";
import type { ReviewFinding, ReviewReport } from "../../report/review/report.ts";
import { fixedText } from "../../report/review/thread.ts";
import { groupBy } from "../../warehouse/model.ts";
import type { Host } from "../host.ts";
import { marker } from "../marker.ts";
import type { Comment, Conversation, NewThread, PullRequest, Thread, ThreadEdit } from "../pull-request.ts";
import { type Remark, remarksFor } from "./anchors.ts";
import type { Proposal } from "./proposal.ts";
import type { HeadLine } from "./revisions.ts";

/** More would bury the pull request, and run into the host's limits on new content. The summary lists the rest. */
const MAX_OPEN_THREADS = 50;

const FIXED = "<!-- fixed -->";

export interface Reviewed {
  readonly report: ReviewReport;
  readonly proposal: Proposal;
  readonly placed: ReadonlyMap<Finding, ReviewFinding>;
  /** Unset when the head commit could not be read. */
  readonly headLine?: HeadLine;
  readonly wasChecked: (rule: string) => boolean;
}

export async function comment(
  { pullRequest, log }: Host,
  conversation: Conversation,
  reviewed: Reviewed,
): Promise<void> {
  const { report, proposal, placed, headLine, wasChecked } = reviewed;
  if (conversation.latestCommit !== pullRequest?.headCommit) {
    log("The branch has moved on, so the comments are left to the review of its newest commit.");
    return;
  }
  await updateSummary(pullRequest, conversation.comments, report);
  if (!headLine) return;
  const remarks = report.touched ? await remarksFor(pullRequest, proposal, placed, headLine) : [];
  const { additions, edits } = threadChanges(conversation.threads, remarks, report.folder, wasChecked);
  await pullRequest.editThreads(edits);
  if (additions.length > 0) await pullRequest.addThreads(additions);
}

/** A project that is not touched gets no comment, but one that it has is kept true. */
async function updateSummary(pullRequest: PullRequest, comments: readonly Comment[], report: ReviewReport) {
  const tag = marker("review", report.folder);
  const posted = comments.find(({ body }) => body.startsWith(tag));
  if (!posted && !report.touched) return;
  const body = `${tag}\n${renderReview(report, pullRequest.commentLimit - tag.length - 1)}`;
  if (!posted) await pullRequest.addComment(body);
  else if (!saysTheSame(posted.body, body)) await pullRequest.editComment(posted.id, body);
}

function threadChanges(
  threads: readonly Thread[],
  remarks: readonly Remark[],
  folder: string,
  wasChecked: Reviewed["wasChecked"],
) {
  const ofProject = marker("thread", folder);
  const isFixed = ({ body }: Thread) => firstLine(body).endsWith(FIXED);
  const tagOf = ({ body }: Thread) => firstLine(body).replace(FIXED, "");
  // Of several threads that say the same, those whose lines have changed are the ones that were fixed.
  const rank = (thread: Thread) => 2 * Number(isFixed(thread)) + Number(thread.outdated);
  const ours = threads.filter(({ body }) => body.startsWith(ofProject)).sort((one, other) => rank(one) - rank(other));
  const unclaimed = groupBy(ours, tagOf);

  const additions: NewThread[] = [];
  const edits: ThreadEdit[] = [];
  let open = 0;
  for (const { rule, identity, thread } of remarks.toSorted(
    (one, other) => Number(!one.thread) - Number(!other.thread),
  )) {
    const tag = ofProject + marker(rule, identity);
    const posted = unclaimed.get(tag)?.shift();
    if (posted) open++;
    if (!thread) continue;
    const body = `${tag}\n${thread.body}`;
    if (!posted) additions.push({ ...thread, body });
    else if (isFixed(posted)) edits.push({ id: posted.id, body, resolved: false });
    else if (!saysTheSame(posted.body, body)) edits.push({ id: posted.id, body });
  }
  for (const thread of [...unclaimed.values()].flat().filter((one) => !isFixed(one))) {
    const [, rule = "", text = ""] = /^<!-- dmdl:(\S+).*\s+(.*)/.exec(thread.body.slice(ofProject.length)) ?? [];
    if (wasChecked(rule))
      edits.push({ id: thread.id, body: `${tagOf(thread)}${FIXED}\n${fixedText(text)}`, resolved: true });
    else open++;
  }
  return { additions: additions.slice(0, Math.max(0, MAX_OPEN_THREADS - open)), edits };
}

function firstLine(body: string): string {
  return /.*/.exec(body)?.[0] ?? "";
}

/** Links name a commit, and one to the same line of an earlier commit is as good. */
function saysTheSame(one: string, other: string): boolean {
  const plain = (body: string) => body.replace(/(?<=\/blob\/)[0-9a-f]{40}|\r/g, "").trim();
  return plain(one) === plain(other);
}
