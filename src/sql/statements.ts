import { Sql } from "./fragment.ts";
import { parser } from "./parser.ts";
import type { Node } from "./tree.ts";

export interface ScriptStatement {
  readonly text: Sql;
  readonly tree: Node;
  /** How many characters of the script come before it, as the server counts them. */
  readonly offset: number;
}

/** Throws if the script does not parse. */
export function statementsOf(script: Sql): ScriptStatement[] {
  const bytes = Buffer.from(String(script));
  let [counted, offset] = [0, 0];
  return (bytes.length > 0 ? (parser().parseSync(String(script)).stmts ?? []) : []).map((found) => {
    const { stmt, stmt_location: start = 0, stmt_len: length } = found;
    offset += [...bytes.toString("utf8", counted, start)].length;
    counted = start;
    return {
      text: new Sql(bytes.toString("utf8", start, length ? start + length : undefined)),
      tree: stmt as Node,
      offset,
    };
  });
}
