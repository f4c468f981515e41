// Which columns of which tables an expression reads, as far as its text can tell.
import { parseExpression } from "./expression.ts";
import { columnName, lastName, locationOf, type Node, nodesOf } from "./tree.ts";

export interface ColumnRead {
  readonly table: readonly string[];
  readonly column: string;
  /** It is of the row itself, and not of a subquery's table. */
  readonly isOwn: boolean;
}

interface Visible {
  readonly alias?: string;
  /** Unset for a subquery's or a function's result. */
  readonly table?: readonly string[];
}

/** In the order of the text. A bare name in a subquery counts for each of that query's tables. Names are folded. */
export function columnsRead(text: string, table: readonly string[]): ColumnRead[] {
  const parsed = parseExpression(text);
  if ("fault" in parsed) return [];
  const found: (ColumnRead & { at: number })[] = [];
  const visit = (tree: Node, outer: readonly (readonly Visible[])[]) => {
    const nodes = nodesOf(tree, (node) => node === tree || !("SelectStmt" in node));
    const visible = nodes.flatMap(visibleThrough);
    const scopes = visible.length > 0 ? [visible, ...outer] : outer;
    for (const node of nodes) {
      if (node !== tree && "SelectStmt" in node) visit(node, scopes);
      const column = columnName(node);
      if (column === undefined || !("ColumnRef" in node)) continue;
      const qualifier = lastName(node.ColumnRef.fields?.slice(0, -1));
      const owners = qualifier
        ? scopes
            .flat()
            .filter(({ alias }) => alias === qualifier)
            .slice(0, 1)
        : scopes[0];
      for (const { table: owner } of owners ?? []) {
        if (owner) found.push({ table: owner, column, isOwn: owner === table, at: locationOf(node) ?? 0 });
      }
    }
  };
  visit(parsed.tree, [[{ alias: table.at(-1), table }]]);
  return found.sort((a, b) => a.at - b.at).map(({ at: _, ...read }) => read);
}

function visibleThrough(node: Node): Visible[] {
  if ("RangeSubselect" in node) return [{ alias: node.RangeSubselect.alias?.aliasname }];
  if (!("RangeVar" in node)) return [];
  const { schemaname, relname, alias } = node.RangeVar;
  return [{ alias: alias?.aliasname ?? relname, table: [schemaname, relname].filter((part) => part !== undefined) }];
}
