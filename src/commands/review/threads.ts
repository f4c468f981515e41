// Matches the threads that a review wants with those that earlier reviews posted, by the hidden first line of each.

import { groupBy } from "../../diagnostics/collections.ts";
import { fixedText } from "../../report/review/thread.ts";
import { marker } from "../ci/marker.ts";
import type { NewThread, Thread, ThreadEdit } from "../ci/pull-request.ts";
import type { Remark } from "./anchors.ts";

/** More would bury the pull request, and run into the host's limits on new content. The summary lists the rest. */
const MAX_OPEN_THREADS = 50;

const FIXED = "<!-- fixed -->";
/** A thread cannot be moved, so only one that was posted on its fix's lines may ever hold a suggestion. */
const SUGGESTS = "<!-- suggests -->";

export function threadChanges(
  threads: readonly Thread[],
  remarks: readonly Remark[],
  folder: string,
  wasChecked: (rule: string) => boolean,
): { additions: NewThread[]; edits: ThreadEdit[] } {
  const ofProject = marker("thread", folder);
  const ours = threads.filter(({ body }) => body.startsWith(ofProject)).map(parseThread);
  // Of several threads that say the same, those whose lines have changed are the ones that were fixed.
  ours.sort((one, other) => Number(one.fixed) - Number(other.fixed) || Number(one.outdated) - Number(other.outdated));
  const unclaimed = groupBy(ours, ({ tag }) => tag);

  const additions: NewThread[] = [];
  const edits: ThreadEdit[] = [];
  let open = 0;
  const anchoredFirst = remarks.toSorted((one, other) => Number(!one.thread) - Number(!other.thread));
  for (const { rule, identity, thread, suggestion } of anchoredFirst) {
    const tag = ofProject + marker(rule, identity);
    const posted = unclaimed.get(tag)?.shift();
    if (posted) open++;
    if (!thread) continue;
    const suggests = posted?.suggests ?? suggestion !== undefined;
    const body = suggests ? `${tag}${SUGGESTS}\n${suggestion ?? thread.body}` : `${tag}\n${thread.body}`;
    if (!posted) additions.push({ ...thread, body });
    else if (posted.fixed) edits.push({ id: posted.id, body, resolved: false });
    else if (!saysTheSame(posted.body, body)) edits.push({ id: posted.id, body });
  }
  for (const { id, head, rule, title, fixed } of [...unclaimed.values()].flat()) {
    if (fixed) continue;
    if (wasChecked(rule)) edits.push({ id, body: `${head}${FIXED}\n${fixedText(title)}`, resolved: true });
    else open++;
  }
  return { additions: additions.slice(0, Math.max(0, MAX_OPEN_THREADS - open)), edits };
}

function parseThread(thread: Thread) {
  const [head = "", title = ""] = thread.body.split(/\r?\n/);
  const tag = head.replace(FIXED, "").replace(SUGGESTS, "");
  const rule = /--><!-- dmdl:(\S+)/.exec(tag)?.[1] ?? "";
  return { ...thread, head, title, tag, rule, fixed: head.includes(FIXED), suggests: head.includes(SUGGESTS) };
}

/** Links name a commit, and one to the same line of an earlier commit is as good. */
export function saysTheSame(one: string, other: string): boolean {
  const plain = (body: string) => body.replace(/(?<=\/blob\/)[0-9a-f]{40}|\r/g, "").trim();
  return plain(one) === plain(other);
}
