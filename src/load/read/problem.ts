// What is wrong with a mapped table, as `check --source` and a load both report it.
import type { Place } from "../../language/project.ts";
import type { TableMapping } from "../plan/mapping.ts";
import type { StatementFailure } from "../requests.ts";

export interface SourceProblem {
  readonly rule: "source-table" | "source-column" | "source-type" | "source-privilege" | "source-expression";
  readonly place: Place;
  readonly message: string;
  readonly help: string;
}

export const INSUFFICIENT_PRIVILEGE = "42501";

export function privilegeProblem(table: TableMapping, place: Place, failure: StatementFailure): SourceProblem {
  return {
    rule: "source-privilege",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}`,
    help: failure.cause.isRowSecurity
      ? "Rows that a policy hides would count as gone. Exempt the loading role, such as with BYPASSRLS, or set `row_security: on` in the profile to load only the rows that it may see."
      : "Grant the loading role USAGE on the schema and SELECT on the table.",
  };
}

export function onProfile({ profile }: TableMapping): string {
  return profile === undefined ? "" : ` on profile '${profile}'`;
}

/** Adds the likeliest cause where the table is in files. */
export function typeAdvice({ staged }: TableMapping, help: string): string {
  return staged ? `A CSV column is text unless the table lists its type, as in columns: {NAME: date}. ${help}` : help;
}
