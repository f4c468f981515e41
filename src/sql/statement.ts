import { Refusal } from "../diagnostics/refusal.ts";
import { Sql } from "./fragment.ts";
import { loadParser, parser } from "./parser.ts";

/** A statement that the user typed. It may span lines, so it must not be indented. */
export interface Statement {
  readonly text: Sql;
  /** A cursor can be opened on it. */
  readonly isSelect: boolean;
}

export async function parseStatement(text: string): Promise<Statement> {
  await loadParser();
  const tree = await parser()
    .parse(text.trim() || ";")
    .catch((error: Error) => {
      throw new Refusal(`The query does not parse: ${error.message}`);
    });
  const [only, ...more] = tree.stmts ?? [];
  if (!only?.stmt || more.length > 0) throw new Refusal("Give exactly one statement");
  if ("CopyStmt" in only.stmt)
    throw new Refusal("COPY cannot run here", { help: "Use dmdl seed, or a SELECT with -o." });
  return { text: new Sql(text), isSelect: "SelectStmt" in only.stmt };
}
