import { isVolatile } from "../sql/functions.ts";
import { nodesOf } from "../sql/tree.ts";
import type { Mart } from "./definition.ts";
import { plainPath } from "./syntax/file-set.ts";
import { isInTarget, type MartSyntax, martsReadBy, readableIn } from "./syntax/marts.ts";
import type { ModelSyntax } from "./syntax/model.ts";
import { resolveTests } from "./syntax/tests.ts";

export function resolveMarts(marts: readonly MartSyntax[], model: ModelSyntax): Mart[] | undefined {
  if (marts.length === 0) return undefined;
  const readable = readableIn(model);
  return marts.flatMap((mart): Mart[] => {
    const { field, id, parsed, references } = mart;
    if (!parsed) return [];
    const to = field.get("export");
    const objects = references.filter((one) => isInTarget(one) && readable.has(one.name)).map(({ name }) => name);
    const others = references.filter((one) => one.kind === "relation" && !isInTarget(one));
    return [
      {
        id: id.text,
        definition: field.get("definition")?.text.trim() ?? "",
        description: field.get("description")?.text.trim(),
        sql: parsed.text,
        materialized: field.flag("materialized"),
        tests: mart.tests.map(({ name, list }) => ({ column: name, tests: resolveTests(list) })),
        reads: {
          entities: sortedSet(objects.flatMap((name) => readable.get(name) ?? [])),
          objects: sortedSet(objects),
          marts: sortedSet(martsReadBy(mart, marts).map((other) => other.id.text)),
          others: sortedSet(others.map(({ schema, name }) => `${schema}.${name}`)),
        },
        isVolatile: nodesOf({ SelectStmt: parsed.tree }).some(isVolatile) || undefined,
        export: to && { connection: to.get("connection")?.text ?? "", file: plainPath(to.get("file")?.text ?? "") },
      },
    ];
  });
}

function sortedSet(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}
