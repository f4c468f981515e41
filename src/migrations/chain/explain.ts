// What a reviewer is shown of a migration.
import { effectsOf } from "../../sql/effects.ts";
import { join } from "../../sql/fragment.ts";
import type { Hazard } from "../step.ts";
import { halves, type Migration, spanIn, withoutOpeningCalls } from "./migration.ts";
import { regenerateLast } from "./write.ts";

export interface Explanation {
  /** Also a file that claims to be generated, unless this release would write the same bytes. */
  readonly handWritten: boolean;
  /** Of the up part. */
  readonly hazards: readonly Hazard[];
  /** A generated migration's up part without its bookkeeping, which may leave nothing. All of any other. */
  readonly substance: string;
}

/** `migration` is one of the chain. The SQL parser must be loaded. */
export function explain(migration: Migration, chain: readonly Migration[]): Explanation {
  const generated = regenerateLast(chain.slice(0, chain.findIndex(({ hash }) => hash === migration.hash) + 1));
  if (!generated) {
    return { handWritten: true, hazards: hazardsInSql(migration), substance: withoutOpeningCalls(migration.text) };
  }
  const statements = generated.steps.filter(({ isBookkeeping }) => !isBookkeeping).map(({ sql }) => sql);
  const substance = String(join(statements, "\n\n"));
  return { handWritten: false, hazards: generated.hazards, substance: substance && `${substance}\n` };
}

export function hazardsInSql(migration: Migration): Hazard[] {
  const { up } = halves(migration.text);
  const { line } = spanIn(migration, up, "").start;
  return effectsOf(up).map(({ linesAbove, ...effect }) => ({ ...effect, line: line + linesAbove }));
}
