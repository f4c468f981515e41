import { counted, some } from "../diagnostics/words.ts";
import type { LeftOut } from "../language/from-schema/draft.ts";

export interface GeneratedModel {
  /** Relative to the current folder. */
  readonly written: readonly string[];
  readonly added: { readonly entities: number; readonly attributes: number; readonly relationships: number };
  /** How many TODO comments it wrote. */
  readonly guesses: number;
  readonly leftOut: readonly LeftOut[];
  /** The profile that the new tables name, if it is not the warehouse's. */
  readonly sourceProfile?: string;
}

export function renderGeneratedModel({ written, added, guesses, leftOut, sourceProfile }: GeneratedModel): string {
  const reasons = leftOut.length > 0 ? ["Left out:", ...leftOut.map(({ name, reason }) => `  ${name}: ${reason}`)] : [];
  if (written.length === 0) return [...reasons, "Nothing to add"].join("\n");
  const sizes = [
    counted(added.entities, "entity"),
    counted(added.attributes, "attribute"),
    counted(added.relationships, "relationship"),
  ];
  return [
    ...reasons,
    `Added ${some(sizes, 3)}. Wrote ${some(written, 4)}.`,
    ...(sourceProfile ? [`The new tables are read through the profile '${sourceProfile}'.`] : []),
    ...(guesses > 0 ? [`${counted(guesses, "TODO comment")} to look at: each marks a guess.`] : []),
    "Next:\n\n  dmdl check --source\n  dmdl deploy\n  dmdl execute",
  ].join("\n");
}
