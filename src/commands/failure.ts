import { Refusal } from "../diagnostics/refusal.ts";
import { ServerError } from "../postgres/database.ts";

/** Any error as the shells print it. Whatever may quote the user's data goes in `sample`, which CI never shows. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ServerError) {
    const sample = error.privateText;
    if (error.isFreeOfData) return new Refusal(error.message, { help: error.fields.hint, sample });
    return new Refusal(`PostgreSQL refused a statement (SQLSTATE ${error.code})`, { sample });
  }
  if (error instanceof Error && "syscall" in error) return new Refusal(error.message);
  return new Refusal(`Internal error: ${error instanceof Error ? error.message : String(error)}`, {
    help: "This is a fault in dmdl. Please report it, with the stack trace that DMDL_DEBUG=1 prints.",
  });
}

/** A stack trace without the message at its top, which may quote data. */
export function framesOf({ stack = "", message }: Error): string {
  return stack.split("\n").slice(message.split("\n").length).join("\n");
}
