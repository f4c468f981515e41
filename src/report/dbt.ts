// A dbt sources file for the warehouse's views.
import { stringify } from "yaml";
import type { DataTest, Definition, Described, Entity, Relationship } from "../language/definition.ts";
import {
  entityNames,
  linkHistoryNames,
  linkRecordNames,
  relationshipNames,
  rowDeletedName,
  shorten,
} from "../language/names.ts";

export const DBT_MARK = "# Written by `dmdl generate dbt`, which overwrites it.";

/** `schema` is as the profile has it. Its variables become dbt's `env_var`. */
export function renderDbtSources(definition: Definition, schema: string): string {
  const { model, entities, relationships } = definition;
  const historyNames = linkHistoryNames(definition);
  const source = {
    name: model.id.toLowerCase(),
    description: describe(model),
    schema: schema.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name, fallback) => envVar(name, fallback)),
    tables: [
      ...entities.flatMap(entityViews),
      ...relationships.flatMap((relationship) => relationshipViews(relationship, historyNames.get(relationship.id))),
    ],
  };
  // dbt reads YAML 1.1, where a bare `no` or `12:30` is not text.
  return `${DBT_MARK}\n${stringify({ version: 2, sources: [source] }, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false })}`;
}

function envVar(name: string, fallback: string | undefined): string {
  const parameters = fallback === undefined ? [name] : [name, fallback];
  return `{{ env_var(${parameters.map((text) => JSON.stringify(text)).join(", ")}) }}`;
}

function entityViews(entity: Entity) {
  const names = entityNames(entity.id);
  const columns = entity.attributes.flatMap((attribute) => attribute.columns);
  const key = { name: names.keyColumn, description: `The key of ${entity.id}` };
  return [
    {
      name: names.view,
      description: describe(entity),
      columns: [
        { ...key, data_tests: ["not_null", "unique"] },
        ...columns.map((column) => ({
          name: shorten(column.id),
          quote: true,
          description: describe(column),
          data_tests: dataTests(column.tests),
        })),
      ],
    },
    {
      name: names.historyView,
      description: `Every state of each ${entity.id}`,
      columns: [
        key,
        { name: "eff_tmstp", description: "When the state began, in UTC" },
        { name: "eff_to_tmstp", description: "When it ended, or NULL while it holds" },
        ...columns.map((column) => ({ name: shorten(column.id.toLowerCase()), description: describe(column) })),
        { name: rowDeletedName(columns), description: `True for a period in which the ${entity.id} is gone` },
      ],
    },
    { name: names.withRelView, description: `Each ${entity.id} with the current state of what it links to` },
  ];
}

function relationshipViews(relationship: Relationship, historyView: string | undefined) {
  const { sourceColumn, targetColumn } = linkRecordNames(relationship.source, relationship.target);
  const keys = [
    { name: sourceColumn, description: `The key of ${relationship.source}` },
    { name: targetColumn, description: `The key of ${relationship.target}` },
  ];
  return [
    {
      name: relationshipNames(relationship.id).view,
      description: describe(relationship),
      columns: [...keys, { name: "eff_tmstp", description: "Since when the link has held, in UTC" }],
    },
    {
      name: historyView,
      description: `Every unbroken period of each link of ${relationship.id}`,
      columns: [
        ...keys,
        { name: "eff_tmstp", description: "When the link began, in UTC" },
        { name: "eff_to_tmstp", description: "When it ended, or NULL while it holds" },
      ],
    },
  ];
}

/** dbt has no test of a condition without a package, so those are left out. */
function dataTests(tests: readonly DataTest[]) {
  const known = tests
    .filter(({ kind }) => kind !== "expression")
    .map((test) => {
      const config = test.severity && { severity: test.severity };
      if (test.kind !== "accepted_values") return config ? { [test.kind]: { config } } : test.kind;
      // dbt puts quotes around each value, and escapes none inside it.
      const values = test.values.map((value) => withoutJinja(value.replaceAll("'", "''")));
      return { accepted_values: { arguments: { values }, config } };
    });
  return known.length > 0 ? known : undefined;
}

function describe({ definition, description }: Pick<Described, "definition" | "description">): string {
  return withoutJinja([definition, description].filter(Boolean).join("\n\n"));
}

/** dbt renders this file's texts as templates. */
function withoutJinja(text: string): string {
  return text.replace(/\{(?=[{%#])/g, "{{ '{' }}");
}
