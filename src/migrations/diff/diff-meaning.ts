// Changes to what a table's rows mean: their ends, whose history they are, and their priority.
import { some } from "../../diagnostics/words.ts";
import type { MappedTable } from "../../language/definition.ts";
import type { TableField } from "../../language/project.ts";
import type { ModelEntity } from "../../warehouse/model.ts";
import { matchBy, type Pair } from "./match.ts";
import { tableName } from "./origins.ts";

interface Told {
  readonly field: TableField;
  readonly summary: string;
}

export function changesOfMeaning(from: ModelEntity, to: ModelEntity, table: Pair<MappedTable>): Told[] {
  return [...ends(to.id, table), ...history(to, table), ...priorities(from, to, table)];
}

function ends(entity: string, { before, after }: Pair<MappedTable>): Told[] {
  const table = tableName(after);
  const fields = [
    ["validTo", "valid_to", `End ${entity}'s rows from ${table} at their valid_to`],
    ["deletedWhen", "deleted_when", `Close ${entity}'s keys where a row of ${table} meets deleted_when`],
  ] as const;
  return fields.flatMap(([field, name, added]) => {
    if (before[field] === after[field]) return [];
    const changed = `${after[field] ? "Change" : "Remove"} the ${name} of ${table} for ${entity}`;
    return {
      field,
      summary: before[field] ? `${changed}. Rows that are still in the source get their ends anew` : added,
    };
  });
}

function history(entity: ModelEntity, { before, after }: Pair<MappedTable>): Told[] {
  const [old, current] = [before, after].map(({ historyOf }) => historyOf && tableName({ name: historyOf }));
  if (old === current) return [];
  const meaning = current
    ? `as the earlier history of ${current}`
    : `in its own right, and no longer as the history of ${old}`;
  return [{ field: "historyOf", summary: `Read ${tableName(after)} for ${entity.id} ${meaning}` }];
}

function priorities(from: ModelEntity, to: ModelEntity, { before, after }: Pair<MappedTable>): Told[] {
  const ofColumn = ({ attributes }: MappedTable, id: string) =>
    attributes.find(({ values }) => values.some(({ column }) => column === id));
  const ofLink = ({ links }: MappedTable, id: string) => links.find(({ relationship }) => relationship === id);
  const [old, current] = [before.priority ?? 0, after.priority ?? 0];
  const ownChanges = (pairs: readonly Pair<{ id: string }>[], find: typeof ofColumn | typeof ofLink) =>
    pairs.flatMap((pair) => {
      const [one, other] = [find(before, pair.before.id), find(after, pair.after.id)];
      if (!one || !other || one.priority === other.priority) return [];
      const [was, is] = [one.priority ?? old, other.priority ?? current];
      return was === is ? [] : `from ${was} to ${is} for ${pair.after.id}`;
    });
  const changes = [
    ...(old === current ? [] : [`from ${old} to ${current}`]),
    ...ownChanges(matchBy(from.shown, to.shown, ({ key }) => key).kept, ofColumn),
    ...ownChanges(matchBy(from.outgoing, to.outgoing, ({ typeKey }) => typeKey).kept, ofLink),
  ];
  if (changes.length === 0) return [];
  const summary = `Change the priority of ${tableName(after)} ${some(changes, 4, "and")}, which derives the stored history of ${to.id} again`;
  return [{ field: "priority", summary }];
}
