import { createHash } from "node:crypto";

/**
 * The hidden line by which a comment is found again. It counts only at the very start of a comment of our own
 * account, where no project's text can stand.
 */
export function marker(kind: string, ...identity: readonly string[]): string {
  return `<!-- dmdl:${kind} ${createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12)} -->`;
}
