import { explain } from "../../migrations/chain/explain.ts";
import { readHistory, soundChain } from "../../migrations/chain/history.ts";
import { pathOf } from "../../migrations/chain/migration.ts";
import { planMigrations } from "../../migrations/plan.ts";
import { otherDatabases, type PlanReport } from "../../report/plan.ts";
import { loadParser } from "../../sql/parser.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { gitFiles } from "../../workspace/git.ts";
import type { ProjectOnDisk } from "./generate-migration.ts";

/** Compares the project with its own lock, or with the lock of the commit `base`. */
export async function plan({
  folder,
  definition,
  base,
}: ProjectOnDisk & { readonly base?: string }): Promise<PlanReport> {
  const head = soundChain(await readHistory(diskFiles(folder)));
  const earlier = base === undefined ? head : soundChain(await readHistory(await gitFiles(folder, base)), base);
  const { after, changes, warnings, mappings, marts, migrations, missing, replaced, chain } = planMigrations(
    earlier,
    head,
    definition,
  );
  await loadParser();
  return {
    changes,
    warnings,
    mappings,
    marts,
    otherDatabases: otherDatabases(after),
    migrations: [...migrations, ...(missing?.migrations ?? [])].map((migration) => ({
      path: pathOf(migration),
      hash: migration.hash,
      written: migrations.includes(migration),
      ...explain(migration, chain),
      sql: migration.text,
    })),
    accept: missing?.breaking ?? [],
    replaced: replaced.map(({ name }) => name),
  };
}
