import { loadParser, parser } from "./parser.ts";

const SAVEPOINT_KINDS = ["TRANS_STMT_SAVEPOINT", "TRANS_STMT_RELEASE", "TRANS_STMT_ROLLBACK_TO"];

/** A script up to its first BEGIN, COMMIT or the like, if any. What does not parse is left for the server to judge. */
export async function upToTransactionControl(script: string): Promise<string | undefined> {
  await loadParser();
  const { stmts = [] } = await parser()
    .parse(script)
    .catch(() => ({ stmts: [] }));
  const found = stmts.find(
    ({ stmt }) => stmt && "TransactionStmt" in stmt && !SAVEPOINT_KINDS.includes(stmt.TransactionStmt.kind ?? ""),
  );
  return found && Buffer.from(script).toString("utf8", 0, found.stmt_location ?? 0);
}
