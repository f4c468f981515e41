import type { Command } from "commander";
import { registerErase } from "./erase.ts";
import { registerExecute } from "./execute.ts";
import { registerMigrations } from "./migrations.ts";
import { registerUndo } from "./undo.ts";

/** In the order of `dmdl --help`. */
export const VERBS: readonly ((program: Command) => void)[] = [
  // Authoring
  // Migrating
  registerMigrations,
  // Loading
  registerExecute,
  registerUndo,
  registerErase,
  // Trying things out
  // CI
];
