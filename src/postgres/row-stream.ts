// Takes rows from the server only as fast as they are used.
import pg from "pg";
import { Refusal } from "../diagnostics/refusal.ts";
import { BATCH_CHARACTERS, sizeOfRow } from "../report/rows.ts";
import type { Result, TextRow } from "./database.ts";
import { AS_TEXT, textResult } from "./results.ts";

/** Half of the longest text that JavaScript can hold. */
const MAX_ROW_BYTES = 256 * 2 ** 20;

/** The last part has the statement's own `rowCount` and `command`. A reader that stops early waits for its end. */
export async function* streamRows(client: pg.Client, text: string): AsyncIterable<Result<TextRow>> {
  const socket = client.connection.stream;
  let rows: TextRow[] = [];
  let size = 0;
  let bytesOfRow = 0;
  let result: pg.QueryResult | undefined;
  let failure: unknown;
  let hasEnded = false;
  let wake = () => {};

  const countBytes = ({ length }: Buffer) => {
    bytesOfRow += length;
    if (bytesOfRow <= MAX_ROW_BYTES) return;
    failure = new Refusal("A row of the result is over 256 MB", { help: "Select its long values in parts." });
    socket.destroy();
  };
  const query = new pg.Query({ text, rowMode: "array", types: AS_TEXT } as pg.QueryConfig);
  query.on("row", (row: TextRow, soFar) => {
    [result, bytesOfRow] = [soFar, 0];
    rows.push(row);
    size += sizeOfRow(row);
    if (size < BATCH_CHARACTERS) return;
    socket.pause();
    wake();
  });
  query.on("end", (whole) => {
    [result, hasEnded] = [whole, true];
    wake();
  });
  query.on("error", (error) => {
    [failure, hasEnded] = [failure ?? error, true];
    wake();
  });

  async function take(): Promise<TextRow[]> {
    socket.resume();
    if (!hasEnded) await new Promise<void>((resolve) => (wake = resolve));
    const taken = rows;
    [rows, size] = [[], 0];
    return taken;
  }

  socket.on("data", countBytes);
  client.query(query);
  try {
    for (let isLast = false; !isLast; ) {
      const taken = await take();
      if (failure) throw failure;
      isLast = hasEnded;
      yield { ...textResult(result as pg.QueryResult), rows: taken };
    }
  } finally {
    while (!hasEnded) await take();
    socket.off("data", countBytes).resume();
  }
}
