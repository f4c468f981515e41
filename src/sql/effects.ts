// What the statements of a script do to existing tables and their readers, as far as their text tells.
import type { AlterTableCmd, Constraint, DropStmt, RangeVar } from "libpg-query";
import { parser } from "./parser.ts";
import { builtInName, lastName, type Node, nodesOf } from "./tree.ts";

export interface Effect {
  readonly kind: "deletes" | "cascades" | "rewrites" | "scans" | "updates" | "drops" | "renames" | "locks" | "hides";
  readonly objects: readonly string[];
}

export interface PlacedEffect extends Effect {
  /** How many lines of the script stand above the statement. */
  readonly linesAbove: number;
}

/** Leaves out what concerns only objects that the script itself creates. What does not parse is the server's to judge. */
export function effectsOf(script: string): PlacedEffect[] {
  const bytes = Buffer.from(script);
  const created = new Set<string>();
  let [position, linesAbove] = [0, 0];
  return statementsOf(script).flatMap(({ stmt, stmt_location = 0 }) => {
    if (!stmt) return [];
    linesAbove += bytes.toString("latin1", position, stmt_location).split("\n").length - 1;
    position = stmt_location;
    const effects = nodesOf(stmt, (node) => !isDefinition(node))
      .flatMap(effectsOfNode)
      .map(({ kind, objects }) => ({ kind, objects: objects.filter((name) => !created.has(name)) }))
      .filter(({ objects }) => objects.length > 0);
    const name = createdBy(stmt);
    if (name !== undefined) created.add(name);
    return effects.map((effect) => ({ ...effect, linesAbove }));
  });
}

function statementsOf(script: string) {
  try {
    return parser().parseSync(`${script}\n;`).stmts ?? [];
  } catch (error) {
    if (!parser().hasSqlDetails(error)) throw error;
    return [];
  }
}

/** The statements inside it do not run now. */
function isDefinition(node: Node): boolean {
  return "CreateFunctionStmt" in node || "RuleStmt" in node;
}

function createdBy(node: Node): string | undefined {
  if ("CreateStmt" in node && !node.CreateStmt.if_not_exists) return nameOf(node.CreateStmt.relation);
  if ("CreateTableAsStmt" in node && !node.CreateTableAsStmt.if_not_exists)
    return nameOf(node.CreateTableAsStmt.into?.rel);
  return "ViewStmt" in node && !node.ViewStmt.replace ? nameOf(node.ViewStmt.view) : undefined;
}

function effectsOfNode(node: Node): Effect[] {
  if ("DropStmt" in node) return ofDrop(node.DropStmt);
  if ("DeleteStmt" in node) return on("deletes", node.DeleteStmt.relation);
  if ("UpdateStmt" in node) return on("updates", node.UpdateStmt.relation);
  if ("MergeStmt" in node) return on("updates", node.MergeStmt.relation);
  if ("IndexStmt" in node) return on("scans", node.IndexStmt.relation);
  if ("ClusterStmt" in node) return on("rewrites", node.ClusterStmt.relation);
  if ("RefreshMatViewStmt" in node) {
    const { concurrent, relation } = node.RefreshMatViewStmt;
    return on(concurrent ? "updates" : "rewrites", relation);
  }
  if ("RenameStmt" in node) {
    const { relation, subname } = node.RenameStmt;
    return [{ kind: "renames", objects: [[nameOf(relation), subname].filter(Boolean).join(".") || "an object"] }];
  }
  if ("AlterObjectSchemaStmt" in node) return on("renames", node.AlterObjectSchemaStmt.relation);
  if ("ViewStmt" in node) return node.ViewStmt.replace ? on("locks", node.ViewStmt.view) : [];
  if ("LockStmt" in node) {
    const { mode, relations } = node.LockStmt;
    return mode === ACCESS_EXCLUSIVE ? [{ kind: "locks", objects: relationNames(relations) }] : [];
  }
  if ("TruncateStmt" in node) {
    const objects = relationNames(node.TruncateStmt.relations);
    return [{ kind: "deletes", objects }, ...cascade(node.TruncateStmt, objects)];
  }
  if ("AlterTableStmt" in node) {
    const { relation, cmds = [] } = node.AlterTableStmt;
    return cmds.flatMap((one) => ("AlterTableCmd" in one ? ofAlteration(one.AlterTableCmd, nameOf(relation)) : []));
  }
  if ("DoStmt" in node) return [{ kind: "hides", objects: ["a DO block"] }];
  return [];
}

const ACCESS_EXCLUSIVE = 8;

function ofDrop(drop: DropStmt): Effect[] {
  const objects = (drop.objects ?? []).map((object) => {
    if ("List" in object) return dotted(object.List.items);
    if ("ObjectWithArgs" in object) return dotted(object.ObjectWithArgs.objname);
    return dotted("TypeName" in object ? object.TypeName.names : [object]);
  });
  const cascades = cascade(drop, objects);
  const holdsRows = drop.removeType === "OBJECT_TABLE" || (drop.removeType === "OBJECT_SCHEMA" && cascades.length > 0);
  if (holdsRows) return [{ kind: "deletes", objects }, ...cascades];
  return cascades.length > 0 ? cascades : [{ kind: "drops", objects }];
}

const REWRITING = ["AT_AlterColumnType", "AT_SetLogged", "AT_SetUnLogged", "AT_SetTableSpace", "AT_SetAccessMethod"];

function ofAlteration(command: AlterTableCmd, table: string): Effect[] {
  const { subtype = "", def, name } = command;
  const only = (kind: Effect["kind"]) => [{ kind, objects: [table] }];
  if (subtype === "AT_DropColumn") {
    const objects = [`${table}.${name}`];
    return [{ kind: "deletes", objects }, ...cascade(command, objects)];
  }
  if (REWRITING.includes(subtype)) return only("rewrites");
  const constraints = (def ? nodesOf(def) : []).flatMap((node) => ("Constraint" in node ? [node.Constraint] : []));
  if (subtype === "AT_AddColumn" && (isSerial(def) || constraints.some(fillsEachRow))) return only("rewrites");
  return only(subtype === "AT_SetNotNull" || constraints.some(checksEachRow) ? "scans" : "locks");
}

function isSerial(column: Node | undefined): boolean {
  const type = column && "ColumnDef" in column ? lastName(column.ColumnDef.typeName?.names) : undefined;
  return /^(small|big)?serial[248]?$/.test(type ?? "");
}

/** A default that calls a function may differ from row to row. Only the server knows, so all but `now()` count. */
function fillsEachRow({ contype, raw_expr }: Constraint): boolean {
  if (contype === "CONSTR_IDENTITY" || contype === "CONSTR_GENERATED") return true;
  const nodes = contype === "CONSTR_DEFAULT" && raw_expr ? nodesOf(raw_expr) : [];
  return nodes.some((node) => "FuncCall" in node && builtInName(node.FuncCall) !== "now");
}

const CHECKED = ["CONSTR_CHECK", "CONSTR_FOREIGN", "CONSTR_PRIMARY", "CONSTR_UNIQUE", "CONSTR_EXCLUSION"];

function checksEachRow({ contype, skip_validation, indexname }: Constraint): boolean {
  return CHECKED.includes(String(contype)) && !skip_validation && !indexname;
}

function cascade({ behavior }: Pick<DropStmt, "behavior">, objects: readonly string[]): Effect[] {
  return behavior === "DROP_CASCADE" ? [{ kind: "cascades", objects }] : [];
}

function on(kind: Effect["kind"], relation: RangeVar | undefined): Effect[] {
  return [{ kind, objects: [nameOf(relation) || "an object"] }];
}

function relationNames(nodes: readonly Node[] = []): string[] {
  return nodes.flatMap((node) => ("RangeVar" in node ? nameOf(node.RangeVar) : []));
}

function nameOf(relation: RangeVar | undefined): string {
  return [relation?.schemaname, relation?.relname].filter(Boolean).join(".");
}

function dotted(parts: readonly Node[] = []): string {
  return parts.map((part) => lastName([part])).join(".");
}
