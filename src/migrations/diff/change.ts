import { Refusal } from "../../diagnostics/refusal.ts";
import type { Place } from "../../language/project.ts";

export type ChangeClass = "additive" | "cosmetic" | "reload" | "breaking";

/** The kinds that are written only with `--accept`. */
export type BreakingKind = "remove" | "rename" | "retype" | "regroup" | "rekey" | "repair";

export type ChangeKind =
  "add" | "restore" | "describe" | "upgrade" | "remap" | BreakingKind | "restate" | "rebuild" | "purge";

/** One difference between two blueprints. */
export interface Change {
  readonly class: ChangeClass;
  readonly kind: ChangeKind;
  /** `ITEM`, `ITEM.city`, or `ITEM.` and a relationship's full id. Empty for the project as a whole. */
  readonly subject: string;
  /** The subject is a mart's id. */
  readonly isMart?: true;
  /** A sentence without its full stop. It holds ids and table names, and no other text of the user's. */
  readonly summary: string;
  /** What `--accept` takes, if the change needs it: `<kind>:<subject>`. */
  readonly id?: string;
  /** Ids that accept it too, such as that of its group. */
  readonly aliases?: readonly string[];
  /** For a removal: an addition is mapped in the same way, so the two may have been meant as a rename. */
  readonly likelyRename?: { readonly from: string; readonly to: string };
  /** Advice that holds up no migration, as a sentence without its full stop. */
  readonly hint?: string;
  /** For a change of mapping that leaves history as it is: the ways to mend that. */
  readonly stays?: string;
  /** For a repair: its `repair_using`. */
  readonly using?: string;
  /** For a rename: the name that queries have used so far. */
  readonly formerly?: string;
  /** Where it stands in the newer definition. */
  readonly place?: Place;
}

const CLASSES: Readonly<Record<ChangeKind, ChangeClass>> = {
  add: "additive",
  restore: "additive",
  describe: "cosmetic",
  upgrade: "cosmetic",
  remap: "reload",
  remove: "breaking",
  rename: "breaking",
  retype: "breaking",
  regroup: "breaking",
  rekey: "breaking",
  repair: "breaking",
  restate: "breaking",
  rebuild: "breaking",
  purge: "breaking",
};

interface Details extends Pick<Change, "place" | "likelyRename"> {
  /** Other subjects under which it can be accepted. */
  readonly alsoCalled?: readonly string[];
}

export function change(kind: ChangeKind, subject: string, summary: string, details: Details = {}): Change {
  const { alsoCalled = [], ...rest } = details;
  const plain = { class: CLASSES[kind], kind, subject, summary, ...rest };
  // Asking for a rebuild or a purge is consent enough.
  if (plain.class !== "breaking" || kind === "rebuild" || kind === "purge") return plain;
  const aliases = [...new Set(alsoCalled)].filter((other) => other !== subject).map((other) => `${kind}:${other}`);
  return { ...plain, id: `${kind}:${subject}`, aliases };
}

export function touchedEntities(changes: readonly Change[]): Set<string> {
  return new Set(changes.flatMap(({ subject, isMart }) => (!isMart && subject.split(".")[0]) || []));
}

function unaccepted(changes: readonly Change[], accepted: readonly string[]): Change[] {
  const given = new Set(accepted);
  return changes.filter(
    // A restatement is there only because --restate asked for it.
    ({ kind, id, aliases = [] }) => id && kind !== "restate" && ![id, ...aliases].some((one) => given.has(one)),
  );
}

export function renameHint({ likelyRename }: Change): string[] {
  if (!likelyRename) return [];
  const { from, to } = likelyRename;
  return [
    `This looks like a rename of ${from} to ${to}. To keep its history, give ${to} the line renamed_from: ${from}`,
  ];
}

/** The sentences that go with a change, without their last full stop. */
export function adviceOn({ hint, stays }: Change): string[] {
  return [hint, stays].filter((advice) => advice !== undefined);
}

export function unusedAccepts(changes: readonly Change[], accepted: readonly string[]): string[] {
  const known = new Set(changes.flatMap(({ id, aliases = [] }) => [id, ...aliases]));
  return accepted.filter((id) => !known.has(id));
}

/** `hasOptions` tells that the command was given options, which a new command spelled out here would lose. */
export function requireConsent(changes: readonly Change[], accepted: readonly string[], hasOptions: boolean): void {
  const waiting = unaccepted(changes, accepted);
  if (waiting.length === 0) return;
  const lines = waiting.map(({ id, summary }) => `  ${id}  ${summary}`);
  const ids = [...new Set(waiting.flatMap(({ id }) => id ?? []))];
  const command = hasOptions ? `the command again, adding ${acceptOptions(ids).join(" ")}` : generateCommand(ids);
  throw new Refusal(`Breaking changes are written only when they are accepted:\n${lines.join("\n")}`, {
    help: [
      ...unusedAccepts(changes, accepted).map((id) => `--accept ${id} matches no change.`),
      ...waiting.flatMap(renameHint),
      `To accept them, run ${command}`,
    ].join("\n"),
  });
}

export function acceptOptions(ids: readonly string[]): string[] {
  return ids.map((id) => `--accept ${id}`);
}

export function generateCommand(accept: readonly string[] = []): string {
  return ["dmdl generate migration", ...acceptOptions(accept)].join(" ");
}
