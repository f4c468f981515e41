import { join, nothing, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";

/** A table, view or function of ours. Its `identity` and its columns' outlive renames. */
export interface WarehouseObject {
  readonly kind: "TABLE" | "VIEW" | "FUNCTION";
  readonly identity: string;
  readonly schema: string;
  readonly name: string;
  /** A function's parameter types. */
  readonly signature?: Sql;
  /** For a table, the columns that are named after an entity. For a function, those of the view that it returns. */
  readonly columns: readonly ObjectColumn[];
}

export interface ObjectColumn {
  readonly identity: string;
  readonly name: string;
  /** Tells apart the types that one column has had. */
  readonly type?: string;
  readonly comment?: string;
}

/** A view or function. It holds no rows, so it can be made again at any time. */
export interface DerivedObject extends WarehouseObject {
  /** What follows the name in its CREATE statement. */
  readonly body: Sql;
  /** What takes its place in a distributed warehouse, if Citus cannot plan it. */
  readonly bodyOnCluster?: () => Sql;
  readonly comment?: string;
}

export interface ViewColumn extends ObjectColumn {
  readonly value: Sql;
}

export function keyword({ kind }: WarehouseObject): Sql {
  return { TABLE: sql`TABLE`, VIEW: sql`VIEW`, FUNCTION: sql`FUNCTION` }[kind];
}

export function qualifiedName({ schema, name }: WarehouseObject): Sql {
  return identifier(schema, name);
}

/** As DROP and ALTER name it. */
export function reference(object: WarehouseObject): Sql {
  return sql`${qualifiedName(object)}${object.signature ? sql`(${object.signature})` : nothing}`;
}

export function defineView(
  view: Pick<DerivedObject, "identity" | "schema" | "name" | "comment">,
  columns: readonly ViewColumn[],
  from: Sql,
): DerivedObject {
  const body = sql`
    AS SELECT
      ${wrapped(columns.map(({ value, name }) => ([name, `"${name}"`].includes(String(value)) ? value : sql`${value} AS ${identifier(name)}`)))}
    ${from}`;
  return { ...view, kind: "VIEW", columns, body };
}

/** Columns that a view passes on under their own names. */
export function passedOn(...values: readonly Sql[]): ViewColumn[] {
  return values.map((value) => ({ identity: String(value), name: String(value), value }));
}

const LINE_WIDTH = 110;

/** A comma-separated list that fills its lines. */
export function wrapped(items: readonly Sql[], lineWidth = LINE_WIDTH): Sql {
  const lines: Sql[][] = [];
  let width = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const length = String(item).length + 2;
    if (width + length > lineWidth) {
      lines.push([]);
      width = 0;
    }
    lines.at(-1)?.push(item);
    width += length;
  }
  return join(
    lines.map((line) => join(line)),
    ",\n",
  );
}
