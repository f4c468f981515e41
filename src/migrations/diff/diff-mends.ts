import { some } from "../../diagnostics/words.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { type Hazard, hazard } from "../step.ts";
import { type Change, change } from "./change.ts";
import { knownTables, newMends } from "./diff-tables.ts";
import { matchBy } from "./match.ts";
import { tableName } from "./origins.ts";

/** The repairs and restatements that a later blueprint of the same chain has gained. */
export function addedMends(before: Blueprint | undefined, after: Blueprint | undefined) {
  const { kept } = matchBy(before?.layout.entities ?? [], after?.layout.entities ?? [], ({ key }) => key);
  return kept.flatMap(({ before: old, after: entity }) =>
    newMends(old, entity).map((mend) => {
      const table = knownTables(after).find(({ dataKey }) => dataKey === mend.dataKey);
      const { id: column, typeKey } =
        entity.columns.find(({ key }) => mend.kind === "repair" && key === mend.column) ?? {};
      return {
        mend,
        entity: entity.id,
        column,
        /** The attribute that has the column: its group, or itself. */
        attribute: `${entity.id}.${entity.contexts.find((context) => context.typeKey === typeKey)?.id ?? column}`,
        subject: column ? `${entity.id}.${column}` : entity.id,
        table: table ? tableName(table) : "a table",
        /** Negative for a table that is no longer mapped. */
        index: entity.dataKeys.indexOf(mend.dataKey),
      };
    }),
  );
}

export function diffMends(before: Blueprint | undefined, after: Blueprint | undefined): Change[] {
  return addedMends(before, after).map(({ mend, entity, subject, attribute, table, index }) => {
    const place = index < 0 ? undefined : ({ kind: "table", entity, table: index } as const);
    if (mend.kind === "restate") {
      const summary = `Withdraw all that ${table} has delivered for ${entity}${place ? ", and read it anew" : ""}`;
      return change("restate", entity, summary, { place });
    }
    const summary = `Rewrite each value of ${subject} that ${table} loaded under ${some(mend.migrations, 3)}`;
    return { ...change("repair", subject, summary, { place, alsoCalled: [attribute] }), using: mend.using };
  });
}

export function mendHazards(before: Blueprint | undefined, after: Blueprint | undefined): Hazard[] {
  return addedMends(before, after).map(({ mend, subject, table }) =>
    mend.kind === "repair" ? hazard("repairs", [subject]) : hazard("withdraws", [table]),
  );
}
