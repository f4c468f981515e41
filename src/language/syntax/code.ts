import { type ParsedExpression, parseExpression, type SqlFault } from "../../sql/expression.ts";
import type { Field } from "../yaml/file.ts";

export type Role =
  | "key"
  | "value"
  | "target"
  | "clock"
  | "end"
  | "table-filter"
  | "batch-filter"
  | "conversion"
  | "repair"
  | "test"
  | "other";

/** An SQL expression in a file. It has either `parsed` or `fault`. */
export interface Code {
  readonly field: Field;
  readonly role: Role;
  readonly parsed?: ParsedExpression;
  readonly fault?: SqlFault;
}

/** Parses expressions, and keeps them all for the rules that look at each one. */
export class CodeReader {
  readonly all: Code[] = [];

  read(field: Field | undefined, role: Role, parse = parseExpression): Code | undefined {
    if (!field) return undefined;
    const result = parse(field.text);
    const code = "fault" in result ? { field, role, fault: result } : { field, role, parsed: result };
    this.all.push(code);
    return code;
  }
}
