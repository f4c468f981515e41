// Brings a pull request's comments in line with a review, writing only what differs.
import { fixedText } from "../../report/review/thread.ts";
import { groupBy } from "../../warehouse/model.ts";
import { marker } from "../marker.ts";
import type { Comment, NewThread, PullRequest, Thread, ThreadEdit } from "../pull-request.ts";
import type { Remark } from "./anchors.ts";

/** More would bury the pull request, and run into the host's limits on new content. The summary lists the rest. */
const MAX_OPEN_THREADS = 50;

const FIXED = "<!-- fixed -->";

/** `text` is given the room that it has. A project that is not touched gets no comment, but keeps its old one true. */
export async function updateSummary(
  pullRequest: PullRequest,
  comments: readonly Comment[],
  { folder, touched }: { folder: string; touched: boolean },
  text: (room: number) => string,
): Promise<void> {
  const head = `${marker("review", folder)}\n`;
  const posted = comments.find(({ body }) => body.startsWith(head.trim()));
  if (!posted && !touched) return;
  const body = head + text(pullRequest.commentLimit - head.length);
  if (!posted) await pullRequest.addComment(body);
  else if (!saysTheSame(posted.body, body)) await pullRequest.editComment(posted.id, body);
}

export interface ThreadChanges {
  readonly additions: readonly NewThread[];
  readonly edits: readonly ThreadEdit[];
}

/** With `complete` false, some findings may be hidden behind others, so that none counts as fixed. */
export function threadChanges(
  threads: readonly Thread[],
  remarks: readonly Remark[],
  { folder, complete }: { folder: string; complete: boolean },
): ThreadChanges {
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
  for (const { identity, thread } of remarks.toSorted((one, other) => Number(!one.thread) - Number(!other.thread))) {
    const tag = ofProject + marker("finding", identity);
    const posted = unclaimed.get(tag)?.shift();
    if (posted) open++;
    if (!thread) continue;
    const body = `${tag}\n${thread.body}`;
    if (!posted) additions.push({ ...thread, body });
    else if (isFixed(posted)) edits.push({ id: posted.id, body, resolved: false });
    else if (!saysTheSame(posted.body, body)) edits.push({ id: posted.id, body });
  }
  const gone = complete ? [...unclaimed.values()].flat().filter((thread) => !isFixed(thread)) : [];
  for (const thread of gone) {
    const text = thread.body.slice(thread.body.indexOf("\n") + 1);
    edits.push({ id: thread.id, body: `${tagOf(thread)}${FIXED}\n${fixedText(text)}`, resolved: true });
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
