// Brings a pull request's comments in line with a review, writing only what differs.
import type { Finding } from "../../diagnostics/finding.ts";
import { renderReview } from "../../report/review/comment.ts";
import type { ReviewFinding, ReviewReport } from "../../report/review/report.ts";
import type { Host } from "../ci/host.ts";
import { marker } from "../ci/marker.ts";
import type { Comment, Conversation, PullRequest } from "../ci/pull-request.ts";
import { remarksFor } from "./anchors.ts";
import type { Proposal } from "./proposal.ts";
import type { HeadLine } from "./revisions.ts";
import { saysTheSame, threadChanges } from "./threads.ts";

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
