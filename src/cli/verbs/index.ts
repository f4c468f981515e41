import type { Command } from "commander";

/** In the order of `dmdl --help`. */
export const VERBS: readonly ((program: Command) => void)[] = [
  // Authoring
  // Migrating
  // Loading
  // Trying things out
  // CI
];
