import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  columnName,
  lastName,
  locationOf,
  nodesOf,
  parseExpression
} from "./chunk-CG5OHJHY.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/lineage.ts
init_define_navigator();
function columnsRead(text, table) {
  const parsed = parseExpression(text);
  if ("fault" in parsed) return [];
  const found = [];
  const visit = (tree, outer) => {
    const nodes = nodesOf(tree, (node) => node === tree || !("SelectStmt" in node));
    const visible = nodes.flatMap(visibleThrough);
    const scopes = visible.length > 0 ? [visible, ...outer] : outer;
    for (const node of nodes) {
      if (node !== tree && "SelectStmt" in node) visit(node, scopes);
      const column = columnName(node);
      if (column === void 0 || !("ColumnRef" in node)) continue;
      const qualifier = lastName(node.ColumnRef.fields?.slice(0, -1));
      const owners = qualifier ? scopes.flat().filter(({ alias }) => alias === qualifier).slice(0, 1) : scopes[0];
      for (const { table: owner } of owners ?? []) {
        if (owner) found.push({ table: owner, column, isOwn: owner === table, at: locationOf(node) ?? 0 });
      }
    }
  };
  visit(parsed.tree, [[{ alias: table.at(-1), table }]]);
  return found.sort((a, b) => a.at - b.at).map(({ at: _, ...read }) => read);
}
function visibleThrough(node) {
  if ("RangeSubselect" in node) return [{ alias: node.RangeSubselect.alias?.aliasname }];
  if (!("RangeVar" in node)) return [];
  const { schemaname, relname, alias } = node.RangeVar;
  return [{ alias: alias?.aliasname ?? relname, table: [schemaname, relname].filter((part) => part !== void 0) }];
}

export {
  columnsRead
};
