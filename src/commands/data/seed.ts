import type { Target } from "../../postgres/database.ts";
import { fillSourceTable } from "../../postgres/source-table.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { SeededTable } from "../../report/seed.ts";
import type { Seed } from "../../workspace/seeds.ts";

/** Fills every table or none. */
export function seed({ database }: Target, seeds: readonly Seed[]): Promise<SeededTable[]> {
  return transaction(database, { afterLostCommit: "Seed again, to be sure." }, async () => {
    const tables: SeededTable[] = [];
    for (const source of seeds) {
      tables.push({
        file: source.file,
        table: source.name.join("."),
        rows: await fillSourceTable(database, source, source.rows()),
        columns: source.columns.map(({ name, type }) => ({ name, type })),
        skippedLines: source.titles,
      });
    }
    return tables;
  });
}
