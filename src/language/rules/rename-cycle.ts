import { indexBy } from "../../diagnostics/collections.ts";
import type { Field } from "../yaml/file.ts";
import type { Problem, Rule } from "./rule.ts";

interface Renamed {
  readonly name: string;
  readonly from?: string;
  readonly field: Field;
}

/** A `renamed_from` counts as done while its thing's name is stored, so a swap would silently mix two histories. */
export const renameCycle: Rule = {
  id: "rename-cycle",
  severity: "error",
  *check({ model, mappings }) {
    const byId = ({ id, field }: { id: Field; field: Field }) => renamed(id.text, field);
    yield* cycles(model?.entities.map(byId) ?? []);
    for (const { attributes, columns, relationships } of model?.entities ?? []) {
      yield* cycles([...columns.values()].map(byId));
      yield* cycles(attributes.filter(({ isGroup }) => isGroup).map(byId));
      yield* cycles(relationships.map(({ name, target, field }) => renamed(name.text, field, ` ${target.text}`)));
    }
    for (const { tables } of mappings) {
      yield* cycles(
        tables.map(({ name, renamedFrom, field }) => ({ name: String(name), from: renamedFrom?.join(), field })),
      );
    }
  },
};

function renamed(id: string, field: Field, scope = ""): Renamed {
  const from = field.get("renamed_from")?.text;
  return { name: id + scope, from: from && from + scope, field };
}

function* cycles(things: readonly Renamed[]): Iterable<Problem> {
  const unvisited = indexBy(
    things.filter(({ name, from }) => from !== undefined && from !== name),
    ({ name }) => name,
  );
  for (const start of unvisited.values()) {
    const path = new Map<string | undefined, Renamed>();
    let last = start;
    for (let next: Renamed | undefined = start; next; next = unvisited.get(next.from ?? "")) {
      unvisited.delete(next.name);
      path.set(next.name, next);
      last = next;
    }
    const line = path.get(last.from)?.field.get("renamed_from");
    if (!line) continue;
    yield {
      span: line.span,
      message: `'${line.text}' is itself renamed, and the renames go round in a circle`,
      help: "Swap names in two migrations, by way of a third name. If a renamed_from has had its effect, delete it.",
    };
  }
}
