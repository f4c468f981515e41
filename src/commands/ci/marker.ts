import { digest } from "../../diagnostics/digest.ts";

/**
 * The hidden line by which a comment is found again. It counts only at the very start of a comment of our own
 * account, where no project's text can stand.
 */
export function marker(kind: string, ...identity: readonly string[]): string {
  return `<!-- dmdl:${kind} ${digest(identity).slice(0, 12)} -->`;
}
