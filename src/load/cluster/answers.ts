import type { Answer } from "../requests.ts";

/** What one shard has made of a statement. */
export interface Part {
  readonly rowCount: number;
  readonly row: unknown;
}

/** As `byKey` promises. */
export function wholeAnswer(parts: readonly Part[]): Answer {
  const row = parts.map((part) => part.row).reduce(combined, null);
  return { rows: row === null ? [] : [row], rowCount: parts.reduce((sum, part) => sum + part.rowCount, 0), fields: [] };
}

function combined(one: unknown, other: unknown): unknown {
  if (one === null || one === undefined || other === null || other === undefined) return one ?? other ?? null;
  if (typeof one === "number") return one + (other as number);
  if (typeof one === "boolean") return one || other;
  if (typeof one === "string") return [one, other].sort()[0];
  if (Array.isArray(one)) return [...new Set([...one, ...(other as unknown[])])].sort();
  const [left, right] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  return Object.fromEntries(
    Object.keys({ ...left, ...right }).map((name) => [name, combined(left[name], right[name])]),
  );
}
