import type { Blueprint } from "../../warehouse/layout.ts";
import { type Parts, parseParts, partLines, partsOf } from "../layout/parts.ts";
import type { Migration, MigrationRef } from "./migration.ts";

export const LOCK_FILE = "dmdl.lock.json";
/** In format 1 the migrations start at number 1, and all run on format 1 of the metadata schema. */
export const LOCK_FORMAT = 2;

export interface LockedMigration extends MigrationRef {
  readonly handWritten?: true;
}

export interface Lock {
  readonly migrations: readonly LockedMigration[];
  readonly parts: Parts;
}

export type LockReading =
  | { readonly kind: "lock"; readonly lock: Lock }
  | { readonly kind: "newer"; readonly format: number }
  | { readonly kind: "conflict" | "broken" };

/** A line for each migration and each part. Two branches that both add a migration conflict at the end of the list. */
export function formatLock(chain: readonly Migration[], blueprint: Blueprint | undefined): string {
  const migrations = chain.map(({ name, hash, handWritten }) =>
    JSON.stringify({ name, hash, handWritten: handWritten || undefined }),
  );
  return `{
  "format": ${LOCK_FORMAT},
  "migrations": [
    ${migrations.join(",\n    ")}
  ],
  "blueprint": {
    ${partLines(partsOf(blueprint)).join("\n    ")}
  }
}
`;
}

export function parseLock(text: string): LockReading {
  if (/^<{7} /m.test(text)) return { kind: "conflict" };
  try {
    const { format, migrations, blueprint } = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (format > LOCK_FORMAT) return { kind: "newer", format };
    if (![1, LOCK_FORMAT].includes(format) || !migrations.every(isLocked)) return { kind: "broken" };
    if (typeof blueprint !== "object" || blueprint === null) return { kind: "broken" };
    return { kind: "lock", lock: lockOf(migrations, blueprint) };
  } catch {
    return { kind: "broken" };
  }
}

/** A nightly load asks only for the migrations, and a large model's parts take long to put in order. */
function lockOf(migrations: Lock["migrations"], blueprint: Record<string, unknown>): Lock {
  let parts: Parts | undefined;
  return {
    migrations,
    get parts() {
      parts ??= parseParts(blueprint);
      return parts;
    },
  };
}

/** Names go into node-pg-migrate's SQL unescaped. */
function isMigrationName(name: string): boolean {
  return /^\d{4,9}_\w{1,200}$/.test(name);
}

function isLocked({ name, hash }: Record<string, unknown>): boolean {
  return typeof name === "string" && isMigrationName(name) && typeof hash === "string";
}
