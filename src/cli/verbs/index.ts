import type { Command } from "commander";
import { registerAuthoring } from "./authoring.ts";
import { registerCi } from "./ci.ts";
import { registerErase } from "./erase.ts";
import { registerExecute } from "./execute.ts";
import { registerMend } from "./mend.ts";
import { registerMigrations } from "./migrations.ts";
import { registerQuery } from "./query.ts";
import { registerSeed } from "./seed.ts";
import { registerTest } from "./test.ts";
import { registerUndo } from "./undo.ts";

/** In the order of `dmdl --help`. */
export const VERBS: readonly ((program: Command) => void)[] = [
  // Authoring
  registerAuthoring,
  // Migrating
  registerMigrations,
  // Loading
  registerExecute,
  registerUndo,
  registerErase,
  // Putting history right
  registerMend,
  // Trying things out
  registerSeed,
  registerQuery,
  registerTest,
  // CI
  registerCi,
];
