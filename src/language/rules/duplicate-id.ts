import type { MappingSyntax, TableSyntax } from "../syntax/mapping.ts";
import type { EntitySyntax } from "../syntax/model.ts";
import type { Field } from "../yaml/file.ts";
import { type Problem, type Rule, repeats } from "./rule.ts";

export const duplicateId: Rule = {
  id: "duplicate-id",
  severity: "error",
  *check({ model, mappings, marts }) {
    yield* duplicates(
      "mart",
      marts.map((mart) => mart.id),
    );
    yield* duplicates("entity", model?.entities.map((entity) => entity.id) ?? []);
    for (const entity of model?.entities ?? []) yield* duplicates("attribute", attributeIds(entity));
    for (const [again, first] of repeats(model?.relationships ?? [], ({ fullId }) => fullId.toLowerCase())) {
      const message = `Duplicate relationship '${again.fullId}': ${earlier(again.name, first.name)}`;
      yield { span: again.name.span, message, help: "Give it another name." };
    }
    for (const [again, first] of repeats(mappings, (mapping) => mapping.entity)) {
      yield {
        span: (again.entityId ?? again.field).span,
        message: `Entity '${again.entityId?.text}' is already mapped in ${first.field.file.path}`,
        help: "Keep one file for an entity. It may have several mapping groups.",
      };
    }
    for (const mapping of mappings) yield* [...inMapping(mapping), ...rivalSuccessors(mapping)];
  },
};

/** A group may share its id with one of its members, so that one counts once. */
function attributeIds(entity: EntitySyntax): Field[] {
  return entity.attributes.flatMap(({ id, columns }) => {
    const members = columns.map((column) => column.id);
    return members.some((member) => member.text === id.text) ? members : [id, ...members];
  });
}

function* duplicates(kind: string, ids: readonly Field[]): Iterable<Problem> {
  for (const [again, first] of repeats(ids, (id) => id.text.toLowerCase())) {
    yield {
      span: again.span,
      message: `Duplicate ${kind} '${again.text}': ${earlier(again, first)}`,
      help: "Rename one.",
    };
  }
}

function earlier(again: Field, first: Field): string {
  const line = `on line ${first.span.start.line}`;
  const differsInCase = again.text !== first.text && again.text.toLowerCase() === first.text.toLowerCase();
  return differsInCase ? `it differs only in case from '${first.text}' ${line}` : `it is already ${line}`;
}

function* inMapping({ groups }: MappingSyntax): Iterable<Problem> {
  yield* duplicates(
    "mapping group",
    groups.flatMap((group) => group.field.get("name") ?? []),
  );
  for (const { tables, links } of groups) {
    const twice = [
      ...tables.flatMap((table) => [...repeats(table.values, (value) => value.column)]),
      ...tables.flatMap((table) => [
        ...repeats(
          links.filter((link) => link.tables.includes(table)),
          ({ matches }) => (matches.length === 1 ? matches[0] : undefined),
        ),
      ]),
    ];
    for (const [{ id }, first] of twice) {
      if (!id || !first.id) continue;
      const message = `'${id.text}' is already mapped from this table, on line ${first.id.span.start.line}`;
      yield { span: id.span, message, help: "Remove one, or list the table a second time in another mapping group." };
    }
  }
}

/** The listings of one table may all name its old name, and so may tables in different databases. */
function* rivalSuccessors({ tables }: MappingSyntax): Iterable<Problem> {
  const claim = ({ field, renamedFrom }: TableSyntax) =>
    renamedFrom && JSON.stringify([renamedFrom, field.get("connection")?.text]);
  for (const [again, first] of repeats(tables, claim)) {
    const field = again.field.get("renamed_from");
    if (!field || String(again.name) === String(first.name)) continue;
    yield {
      span: field.span,
      message: `'${field.text}' is already continued by the table on line ${first.field.span.start.line}`,
      help: "Only one table can take over its history. Take renamed_from off the other.",
    };
  }
}
