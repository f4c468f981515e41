import { type GroupSyntax, isLoadTime, type MappingSyntax, type TableSyntax } from "../syntax/mapping.ts";
import type { Field } from "../yaml/file.ts";
import { notFound, type Problem, type Rule, replaceValue } from "./rule.ts";

export const invalidHistory: Rule = {
  id: "invalid-history",
  severity: "error",
  *check({ mappings }) {
    for (const mapping of mappings) {
      for (const group of mapping.groups) {
        for (const table of group.tables) {
          const reference = table.field.get("history_of");
          if (!reference || !table.historyOf) continue;
          const problem = wrongReference(reference, table, group, mapping);
          if (problem) yield problem;
          yield* wrongSettings(table, group);
        }
      }
    }
  },
};

function wrongReference(
  reference: Field,
  table: TableSyntax,
  group: GroupSyntax,
  { groups }: MappingSyntax,
): Problem | undefined {
  const { span, text } = reference;
  const isNamed = ({ name }: TableSyntax) => JSON.stringify(name) === JSON.stringify(table.historyOf);
  const [named, twin] = group.tables.filter(isNamed);
  if (isNamed(table)) {
    const help = "Name the table that holds the present. If there is none, remove history_of: valid_to is enough.";
    return { span, message: "A table cannot be its own history", help };
  }
  if (twin) {
    const help = "Merge the listings, or map one of them through a view with another name.";
    return { span, message: `'${text}' is listed twice, so it is not clear whose history this is`, help };
  }
  if (named) {
    const further = named.field.get("history_of");
    if (!further) return undefined;
    const help = "Name the table that holds the present. It may have several histories.";
    return { span, message: `'${text}' is itself the history of '${further.text}'`, help };
  }
  const home = groups.find(({ tables }) => tables.some(isNamed));
  if (home) {
    const help = `Move this table to the group '${home.field.get("name")?.text}', so that both identify instances alike.`;
    return { span, message: `'${text}' is a table of another mapping group`, help };
  }
  if (group.field.doubts("tables") || group.tables.some(({ name }) => !name)) return undefined;
  const known = group.tables.filter((other) => !other.historyOf).flatMap(({ field }) => field.get("table")?.text ?? []);
  const help = "Name the table of this group whose past these rows are, as its 'table' does.";
  return notFound(reference, `Table '${text}' not found in this mapping group`, known, help);
}

function* wrongSettings(table: TableSyntax, { links }: GroupSyntax): Iterable<Problem> {
  const { field, values } = table;
  const undated = [table, ...values].find(({ clock }) => isLoadTime(clock));
  if (undated && !field.doubts("entity_effective_timestamp_expression")) {
    yield {
      span: undated.clock?.field.span ?? (field.get("history_of") as Field).keySpan,
      message: "A history is on the load's clock, which would date all of the past today",
      help: "Set entity_effective_timestamp_expression to when each row began to hold, such as dbt_valid_from.",
    };
  }
  const onMissing = field.get("on_missing");
  if (onMissing?.text.toLowerCase() === "close") {
    yield {
      span: onMissing.span,
      message: "A history cannot have 'on_missing: close'",
      help: "Set that on the table that holds the present. Here, say when rows end with valid_to or deleted_when.",
      fix: replaceValue(onMissing, "keep"),
    };
  }
  for (const owner of [table, ...values, ...links.filter(({ tables }) => tables.includes(table))]) {
    const span = owner.field.get("priority")?.keySpan;
    if (!span) continue;
    const help = "Its rows have the priorities of the table that holds the present. Set it there.";
    yield { span, message: "A history cannot have a priority of its own", help };
  }
}
