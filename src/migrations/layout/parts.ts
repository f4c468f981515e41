// A blueprint as small named parts. A migration records only those that it changes, and the lock has a line for each.
import type { Definition } from "../../language/definition.ts";
import type { Blueprint } from "../../warehouse/layout.ts";

/** JSON text by path, such as `definition/entities/ITEM/attributes/city`. Equal things have equal text. */
export type Parts = ReadonlyMap<string, string>;

type Node = Record<string, unknown>;

const SPLIT_LISTS = {
  definition: new Set(["entities", "relationships", "marts", "attributes", "tables", "links"]),
  layout: new Set(["entities", "relationships", "contexts", "columns", "withRel"]),
};

/** Instructions for one migration, which can be deleted from the model afterwards without a second one. */
const PASSING_FIELDS = new Set(["renamedFrom", "convertUsing", "repairUsing"]);

export function partsOf(blueprint: Partial<Blueprint> | undefined): Parts {
  const parts = new Map<string, string>();
  const add = (root: keyof Blueprint, path: string, node: object) => {
    const rest: Node = { ...node };
    for (const field of SPLIT_LISTS[root]) {
      const list = rest[field] as Node[] | undefined;
      if (!list) continue;
      rest[field] = [];
      for (const [index, item] of list.entries()) {
        // The order of named things in the YAML means nothing. That of tables and of the layout's lists does.
        const name = root === "definition" || field === "entities" ? nameOf(item) : undefined;
        let child = `${path}/${field}/${name ?? String(index).padStart(4, "0")}`;
        while (parts.has(child)) child += "+";
        add(root, child, item);
      }
    }
    parts.set(path, canonicalJson(rest));
  };
  if (blueprint?.definition) add("definition", "definition", blueprint.definition);
  if (blueprint?.layout) add("layout", "layout", blueprint.layout);
  return parts;
}

export function blueprintOf(parts: Parts): Blueprint | undefined {
  const nodes = new Map<string, Node>();
  for (const [path, json] of sorted(parts)) {
    const node = JSON.parse(json);
    nodes.set(path, node);
    const steps = path.split("/");
    const list = nodes.get(steps.slice(0, -2).join("/"))?.[steps.at(-2) ?? ""];
    if (Array.isArray(list)) list.push(node);
  }
  if (parts.size === 0) return undefined;
  return { definition: nodes.get("definition"), layout: nodes.get("layout") } as unknown as Blueprint;
}

/** What turns `before` into `after`. A deleted part is `null`. */
export function changedParts(before: Parts, after: Parts): Parts {
  const gone = [...before.keys()].filter((path) => !after.has(path)).map((path) => [path, "null"] as const);
  return new Map([...gone, ...[...after].filter(([path, json]) => before.get(path) !== json)]);
}

export function applyChanges(changes: readonly Parts[]): Parts {
  const all = new Map(changes.flatMap((parts) => [...parts]));
  return new Map([...all].filter(([, json]) => json !== "null"));
}

/** Whether two definitions mean the same, so that going from one to the other needs no migration. */
export function sameDefinition(one: Definition, other: Definition): boolean {
  return changedParts(partsOf({ definition: one }), partsOf({ definition: other })).size === 0;
}

/** The members of a JSON object, a line each. */
export function partLines(parts: Parts): string[] {
  return sorted(parts).map(
    ([path, json], index) => `${JSON.stringify(path)}: ${json}${index + 1 < parts.size ? "," : ""}`,
  );
}

export function parseParts(members: Node): Parts {
  return new Map(Object.entries(members).map(([path, node]) => [path, canonicalJson(node)]));
}

export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (field, node: unknown) => {
    if (PASSING_FIELDS.has(field)) return undefined;
    if (node === null || typeof node !== "object") return node;
    if (!Array.isArray(node)) return Object.fromEntries(sorted(Object.entries(node)));
    return node.length > 1 && nameOf(node[0])
      ? sorted(node.map((item) => [nameOf(item) ?? "", item])).map(([, item]) => item)
      : node;
  });
}

function nameOf(node: Node): string | undefined {
  const name = node.id ?? node.attribute ?? node.relationship ?? node.column;
  return typeof name === "string" ? name : undefined;
}

/** By code unit, which no locale changes. */
function sorted<Value>(entries: Iterable<readonly [string, Value]>): (readonly [string, Value])[] {
  return [...entries].sort(([one], [other]) => (one < other ? -1 : Number(one > other)));
}
