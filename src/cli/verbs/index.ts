import type { Command } from "commander";
import { registerMigrations } from "./migrations.ts";

/** In the order of `dmdl --help`. */
export const VERBS: readonly ((program: Command) => void)[] = [
  // Authoring
  // Migrating
  registerMigrations,
  // Loading
  // Trying things out
  // CI
];
