import { createHash } from "node:crypto";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** A short name for a value. Warehouses and comments keep these, so the method must stay. */
export function digest(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}
