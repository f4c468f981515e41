import { Refusal } from "../diagnostics/refusal.ts";
import { ServerError } from "../postgres/database.ts";

/** Any error as the shells print it. Whatever may quote the user's data goes in `sample`, which CI never shows. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ServerError) {
    const { code, message, fields, quotesData } = error;
    if (!quotesData) return new Refusal(message, { help: fields.hint, sample: fields.detail });
    const sample = [message, fields.detail].filter(Boolean).join("\n");
    return new Refusal(`PostgreSQL refused a statement (SQLSTATE ${code})`, { help: fields.hint, sample });
  }
  if (error instanceof Error && "syscall" in error) return new Refusal(error.message);
  return new Refusal(`Internal error: ${error instanceof Error ? error.message : String(error)}`, {
    help: "This is a fault in dmdl. Please report it, with the stack trace that DMDL_DEBUG=1 prints.",
  });
}
