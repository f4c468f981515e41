import { priorityOf, sameClock, sameCode, type TableSyntax, type ValueSyntax } from "../syntax/mapping.ts";
import type { AttributeSyntax } from "../syntax/model.ts";
import { listed, type Problem, type Rule } from "./rule.ts";

export const splitGroup: Rule = {
  id: "split-group",
  severity: "error",
  *check({ mappings }) {
    for (const { entity, tables } of mappings) {
      for (const group of entity?.attributes.filter((attribute) => attribute.isGroup) ?? []) {
        const feeds = tables
          .map((table) => ({ table, members: table.values.filter(({ column }) => column?.attribute === group) }))
          .filter(({ members }) => members.length > 0);
        for (const { members } of feeds) yield* withinTable(group, members);
        yield* acrossTables(
          group,
          feeds.filter(({ table }) => table.values.every((value) => value.column)),
        );
      }
    }
  },
};

function* withinTable(group: AttributeSyntax, [first, ...others]: readonly ValueSyntax[]): Iterable<Problem> {
  const isSound = (value: ValueSyntax) =>
    (!value.field.get("priority") || priorityOf(value.field) !== undefined) &&
    !value.clock?.fault &&
    !value.where?.fault &&
    !value.field.file.doubted.has(value.field.contents);
  for (const other of others) {
    if (!first || !isSound(first) || !isSound(other)) continue;
    const differences = [
      sameClock(first.clock, other.clock) ? [] : "clocks",
      sameCode(first.where, other.where) ? [] : "filters",
      first.strategy === other.strategy ? [] : "strategies",
      first.priority === other.priority ? [] : "priorities",
    ].flat();
    if (differences.length === 0) continue;
    yield {
      span: (other.id ?? other.field).span,
      message: `'${first.id?.text}' and '${other.id?.text}' of group '${group.id.text}' have different ${listed(differences, "and")}`,
      help: "A group is versioned as one. Give each of its members the same settings.",
    };
  }
}

function* acrossTables(
  group: AttributeSyntax,
  [first, ...others]: readonly { table: TableSyntax; members: readonly ValueSyntax[] }[],
): Iterable<Problem> {
  const ids = (members: readonly ValueSyntax[]) =>
    listed([...new Set(members.map(({ id }) => `'${id?.text}'`))].sort(), "and");
  for (const { table, members } of others) {
    if (!first || ids(members) === ids(first.members)) continue;
    const firstTable = first.table.field.get("table")?.text;
    yield {
      span: (members[0]?.id ?? table.field).span,
      message: `Group '${group.id.text}' is split over tables: ${firstTable} maps ${ids(first.members)}, and this one ${ids(members)}`,
      help: "Each table's row would clear the other's members. Map the same members from both, or join them in a view.",
    };
  }
}
