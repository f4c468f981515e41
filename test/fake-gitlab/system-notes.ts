// The notes that GitLab writes itself, in its own words.
import { account, type Pull } from "../gate/forge.ts";

export const user = (name: string) => ({ id: account(name).id, username: name });

const VERDICTS = {
  APPROVED: "approved this merge request",
  CHANGES_REQUESTED: "requested changes",
  COMMENTED: "left review comments",
};

export function systemNotes({ author, edits, versions, reviews, retargets }: Pull) {
  const note = (by: string, at: string, body: string) => ({ system: true, author: user(by), created_at: at, body });
  const justAfter = (at: string) => new Date(Date.parse(at) + 200).toISOString();
  return [
    ...edits.map(({ at, ticksBox }) =>
      note(author, at, ticksBox ? "marked the checklist item **Tested** as completed" : "changed the description"),
    ),
    ...versions.slice(1).flatMap(({ by, at }) => (by ? note(by, justAfter(at), "added 1 commit\n\n<ul></ul>") : [])),
    ...reviews.map(({ by, at, state }) => note(by, at, VERDICTS[state])),
    ...retargets.map(({ from, at }) => note(author, at, `changed target branch from \`${from}\` to \`main\``)),
  ];
}
