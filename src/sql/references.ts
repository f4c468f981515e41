// What the names in a query stand for, as far as that can be told without a database.
import type { Alias, ColumnRef, Node, SelectStmt } from "libpg-query";
import { lastName, nodesOf, withoutCast } from "./tree.ts";

/** A relation that the query reads, or a function that it calls. Names are folded. */
export interface Reference {
  readonly kind: "relation" | "function";
  readonly schema?: string;
  readonly name: string;
  readonly location?: number;
}

/** Unset when they are not known, and any name may then be right. */
export type Columns = readonly string[] | undefined;

export interface MissingColumn {
  readonly name: string;
  readonly location?: number;
  /** Where it was looked for. */
  readonly sources: readonly Source[];
}

export interface Source {
  /** The relation's own name, and the one under which the query knows it. */
  readonly name?: string;
  readonly alias?: string;
  readonly columns: Columns;
  /** Unset for what the query itself defines. */
  readonly reference?: Reference;
}

interface Scope {
  readonly sources: readonly Source[];
  readonly ctes: ReadonlyMap<string, Columns>;
}

export interface Resolved {
  readonly references: readonly Reference[];
  /** Only those that are surely missing. */
  readonly missing: readonly MissingColumn[];
  /** The known columns that it names, or that a `*` stands for. */
  readonly read: readonly { readonly from: Reference; readonly column: string }[];
  readonly columns: Columns;
}

export function resolveNames(
  tree: SelectStmt,
  columnsOf: (reference: Reference) => Columns = () => undefined,
): Resolved {
  const references: Reference[] = [];
  const missing: MissingColumn[] = [];
  const read: Resolved["read"][number][] = [];

  function select(query: SelectStmt, outer: Scope): Columns {
    const ctes = new Map(outer.ctes);
    const scope = { sources: outer.sources, ctes };
    const named = (query.withClause?.ctes ?? []).flatMap((cte) =>
      "CommonTableExpr" in cte ? cte.CommonTableExpr : [],
    );
    if (query.withClause?.recursive) for (const { ctename = "" } of named) ctes.set(ctename, undefined);
    for (const { ctename = "", ctequery, aliascolnames, search_clause, cycle_clause } of named) {
      const columns = aliased(subquery(ctequery, scope), aliascolnames);
      ctes.set(ctename, search_clause || cycle_clause ? undefined : columns);
    }
    const own: Source[] = [];
    for (const item of query.fromClause ?? []) own.push(...from(item, within(scope, own)));
    const [first] = [query.larg, query.rarg].map((side) => side && select(side, scope));
    const columns = query.larg ? first : query.valuesLists ? undefined : outputs(query.targetList ?? [], own);
    const { targetList, whereClause, havingClause, windowClause, valuesLists, limitCount, limitOffset } = query;
    visit(
      [targetList, whereClause, havingClause, windowClause, valuesLists, limitCount, limitOffset],
      within(scope, own),
    );
    visit([query.groupClause, query.sortClause, query.distinctClause], within(scope, [...own, { columns }]));
    return columns;
  }

  function subquery(node: Node | undefined, scope: Scope): Columns {
    return node && "SelectStmt" in node ? select(node.SelectStmt, scope) : undefined;
  }

  function from(item: Node | undefined, scope: Scope): Source[] {
    if (!item) return [];
    if ("RangeTableSample" in item) return from(item.RangeTableSample.relation, scope);
    const { aliasname: alias, colnames } = (Object.values(item)[0] as { alias?: Alias }).alias ?? {};
    const source = (columns: Columns, name?: string) => ({
      name,
      alias: alias ?? name,
      columns: aliased(columns, colnames),
    });
    if ("RangeVar" in item) {
      const { schemaname: schema, relname: name = "", location } = item.RangeVar;
      if (schema === undefined && scope.ctes.has(name)) return [source(scope.ctes.get(name), name)];
      const reference = { kind: "relation", schema, name, location } as const;
      references.push(reference);
      return [{ ...source(columnsOf(reference), name), reference }];
    }
    if ("RangeSubselect" in item) return [source(subquery(item.RangeSubselect.subquery, scope))];
    if ("JoinExpr" in item) {
      const { larg, rarg, quals, usingClause = [], join_using_alias } = item.JoinExpr;
      const left = from(larg, scope);
      const right = from(rarg, within(scope, left));
      visit(quals, within(scope, [...left, ...right]));
      const shared = usingClause.map((name) => lastName([name]) ?? "");
      for (const name of shared) for (const side of [left, right]) expect(name, side, undefined);
      if (alias) return [source(allOf([...left, ...right].map(({ columns }) => columns)))];
      return [...left, ...right, ...(join_using_alias ? [{ alias: join_using_alias.aliasname, columns: shared }] : [])];
    }
    const before = references.length;
    visit(item, scope);
    const call = references[before];
    const isPlain = "RangeFunction" in item && !item.RangeFunction.ordinality && !item.RangeFunction.is_rowsfrom;
    const reference = isPlain && call?.kind === "function" ? call : undefined;
    return [{ ...source(reference && columnsOf(reference), call?.name), reference }];
  }

  function visit(tree: unknown, scope: Scope): void {
    for (const node of nodesOf(tree as Node, (parent) => !("SelectStmt" in parent))) {
      if ("SelectStmt" in node) select(node.SelectStmt, scope);
      if ("ColumnRef" in node) column(node.ColumnRef, scope);
      if (!("FuncCall" in node)) continue;
      const { funcname = [], location } = node.FuncCall;
      references.push({
        kind: "function",
        schema: lastName(funcname.slice(0, -1)),
        name: lastName(funcname) ?? "",
        location,
      });
    }
  }

  function column({ fields = [], location }: ColumnRef, { sources }: Scope): void {
    const [name, qualifier] = [lastName(fields), lastName(fields.slice(0, -1))];
    const called = (wanted: string) => sources.filter(({ alias }) => alias === wanted);
    const candidates = qualifier === undefined ? sources : called(qualifier);
    // A relation's name alone stands for its whole row.
    const wholeRows = name === undefined ? candidates : qualifier === undefined ? called(name) : [];
    for (const source of wholeRows) note(source, source.columns ?? []);
    if (name === undefined || wholeRows.length > 0) return;
    if (qualifier === undefined || candidates.length > 0) expect(name, candidates, location);
  }

  function expect(name: string, sources: readonly Source[], location: number | undefined): void {
    if (sources.every(({ columns }) => columns && !columns.includes(name))) missing.push({ name, location, sources });
    const owner = sources.find(({ columns }) => columns?.includes(name));
    if (owner) note(owner, [name]);
  }

  function note({ reference }: Source, columns: readonly string[]): void {
    if (reference) read.push(...columns.map((column) => ({ from: reference, column })));
  }

  return { columns: select(tree, { sources: [], ctes: new Map() }), references, missing, read };
}

function within(scope: Scope, sources: readonly Source[]): Scope {
  return { ...scope, sources: [...sources, ...scope.sources] };
}

/** The names that aliases replace are kept too, since `*` over a join may have put them in another order. */
function aliased(columns: Columns, aliases: readonly Node[] = []): Columns {
  return columns && [...aliases.map((alias) => lastName([alias]) ?? ""), ...columns];
}

function allOf(lists: readonly Columns[]): Columns {
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

function outputs(targets: readonly Node[], sources: readonly Source[]): Columns {
  return allOf(
    targets.map((target) => {
      const { name, val } = "ResTarget" in target ? target.ResTarget : {};
      const value = val && withoutCast(val);
      if (name !== undefined) return [name];
      if (value && "FuncCall" in value) return [lastName(value.FuncCall.funcname) ?? ""];
      if (value && ("A_Const" in value || ("A_Expr" in value && value.A_Expr.kind === "AEXPR_OP"))) return [];
      if (!value || !("ColumnRef" in value)) return undefined;
      const { fields = [] } = value.ColumnRef;
      const [column, qualifier] = [lastName(fields), lastName(fields.slice(0, -1))];
      if (column !== undefined) return [column];
      const starred = sources.filter(({ alias }) => qualifier === undefined || alias === qualifier);
      return starred.length > 0 ? allOf(starred.map(({ columns }) => columns)) : undefined;
    }),
  );
}
