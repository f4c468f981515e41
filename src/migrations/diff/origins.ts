import type { MappedTable } from "../../language/definition.ts";
import type { ModelColumn, ModelEntity, ModelRelationship } from "../../warehouse/model.ts";

/** Where an attribute or relationship gets its values, as text for people. */
export interface Origin {
  readonly table: string;
  readonly expression: string;
  /** What it sets for itself, such as `where active`. */
  readonly settings: readonly string[];
}

export function tableName({ name }: Pick<MappedTable, "name">): string {
  return name.join(".");
}

export function originsOfColumn(entity: ModelEntity, { id }: ModelColumn): Origin[] {
  return entity.defined.tables.flatMap((table) => columnOrigins(table, id));
}

export function originsOfLink({ from, id }: ModelRelationship): Origin[] {
  return from.defined.tables.flatMap((table) => linkOrigins(table, id));
}

export function columnOrigins(table: MappedTable, id: string): Origin[] {
  return table.attributes.flatMap(({ values, clock, where, strategy, priority }) => {
    const value = values.find(({ column }) => column === id);
    if (!value) return [];
    const at = clock && `at ${clock === "load" ? "the load time" : clock.expression}`;
    const settings = [at, where && `where ${where}`, strategy, ...ownPriority(priority)].filter(
      (setting) => setting !== undefined,
    );
    return [{ table: tableName(table), expression: value.expression, settings }];
  });
}

export function linkOrigins(table: MappedTable, id: string): Origin[] {
  return table.links
    .filter(({ relationship }) => relationship === id)
    .map(({ target, many, priority }) => ({
      table: tableName(table),
      expression: target,
      settings: [...(many ? ["cardinality: many"] : []), ...ownPriority(priority)],
    }));
}

function ownPriority(priority: number | undefined): string[] {
  return priority === undefined ? [] : [`priority: ${priority}`];
}

export function isPriority(setting: string): boolean {
  return setting.startsWith("priority: ");
}

/** Whether both are mapped, and to the same expressions. */
export function sameOrigins(one: readonly Origin[], other: readonly Origin[]): boolean {
  const sources = (origins: readonly Origin[]) =>
    JSON.stringify(origins.map(({ table, expression }) => [table, expression]));
  return one.length > 0 && sources(one) === sources(other);
}
