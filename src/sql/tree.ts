// Questions about the tree that PostgreSQL's parser gives.
import type { FuncCall, Node } from "libpg-query";

export type { Node };

/** Every node, parents first. `enter` decides whether to look inside one. */
export function nodesOf(tree: Node, enter: (node: Node, field: string) => boolean = () => true): Node[] {
  const nodes: Node[] = [];
  const pending: unknown[] = [tree];
  for (const value of pending) {
    if (typeof value !== "object" || value === null) continue;
    const [kind = ""] = Object.keys(value);
    // A node is an object whose only key is its kind, and only kinds start with a capital.
    if (!/^[A-Z]/.test(kind)) {
      for (const child of Object.values(value)) pending.push(child);
      continue;
    }
    nodes.push(value as Node);
    for (const [field, child] of Object.entries(Object.values(value)[0])) {
      if (enter(value as Node, field)) pending.push(child);
    }
  }
  return nodes;
}

export function depthOf(tree: Node): number {
  let depth = 0;
  for (let level: object[] = [tree]; level.length > 0; depth++) {
    level = level.flatMap((value) => Object.values(value)).filter((value) => typeof value === "object" && value);
  }
  return depth;
}

export function locationOf(node: Node): number | undefined {
  const fields = Object.values(node)[0] as { location?: number; constructor?: { location?: number } };
  return fields.location ?? fields.constructor?.location;
}

export function lastName(names: readonly Node[] = []): string | undefined {
  const last = names.at(-1);
  return last && "String" in last ? last.String.sval : undefined;
}

/** Its name, unless it is qualified by one of the user's schemas. */
export function builtInName(call: FuncCall): string | undefined {
  const schema = lastName(call.funcname?.slice(0, -1)) ?? "pg_catalog";
  return schema === "pg_catalog" ? lastName(call.funcname) : undefined;
}

export function columnName(node: Node): string | undefined {
  return "ColumnRef" in node ? lastName(node.ColumnRef.fields) : undefined;
}

export function withoutCast(node: Node, accepts: (type: string, limited: boolean) => boolean = () => true): Node {
  if (!("TypeCast" in node)) return node;
  const { arg, typeName } = node.TypeCast;
  if (!arg || typeName?.arrayBounds) return node;
  return accepts(lastName(typeName?.names) ?? "", Boolean(typeName?.typmods)) ? withoutCast(arg, accepts) : node;
}

export function withoutTextCast(node: Node): Node {
  return withoutCast(node, (type, limited) => !limited && (type === "text" || type === "varchar"));
}

/** Equal for expressions that differ only in spacing, letter case, parentheses or how a lone column is qualified. */
export function shapeOf(node: Node): string {
  const positions = /location$|list_(start|end)$/;
  return JSON.stringify(columnName(node) ?? node, (key, value) => (positions.test(key) ? undefined : value));
}
