import type { MappedTable } from "../language/definition.ts";
import type { ModelColumn, ModelEntity, ModelRelationship } from "../warehouse/model.ts";

/** Where an attribute or relationship gets its values, as text for people. */
export interface Feed {
  readonly table: string;
  readonly expression: string;
  /** What it sets for itself, such as `where active`. */
  readonly settings: readonly string[];
}

export function tableName({ name }: Pick<MappedTable, "name">): string {
  return name.join(".");
}

export function feedsOfColumn(entity: ModelEntity, { id }: ModelColumn): Feed[] {
  return entity.defined.tables.flatMap((table) => columnFeeds(table, id));
}

export function feedsOfLink({ from, id }: ModelRelationship): Feed[] {
  return from.defined.tables.flatMap((table) => linkFeeds(table, id));
}

export function columnFeeds(table: MappedTable, id: string): Feed[] {
  return table.attributes.flatMap(({ values, clock, where, strategy }) => {
    const value = values.find(({ column }) => column === id);
    if (!value) return [];
    const at = clock && `at ${clock === "load" ? "the load time" : clock.expression}`;
    const settings = [at, where && `where ${where}`, strategy].filter((setting) => setting !== undefined);
    return [{ table: tableName(table), expression: value.expression, settings }];
  });
}

export function linkFeeds(table: MappedTable, id: string): Feed[] {
  return table.links
    .filter(({ relationship }) => relationship === id)
    .map(({ target, many }) => ({
      table: tableName(table),
      expression: target,
      settings: many ? ["cardinality: many"] : [],
    }));
}

/** Whether both are mapped, and to the same expressions. */
export function sameFeeds(one: readonly Feed[], other: readonly Feed[]): boolean {
  const sources = (feeds: readonly Feed[]) => JSON.stringify(feeds.map(({ table, expression }) => [table, expression]));
  return one.length > 0 && sources(one) === sources(other);
}
