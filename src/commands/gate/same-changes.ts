import type { Definition } from "../../language/definition.ts";
import { blueprintAfter, type Migration, withoutOpeningCalls } from "../../migrations/chain/migration.ts";
import { hasOwnLayout } from "../../migrations/chain/own-layout.ts";
import { standingOf } from "../../migrations/chain/standing.ts";
import { changesOfLast, handWrittenSql } from "../../migrations/chain/write.ts";
import { addedMends } from "../../migrations/diff/diff-mends.ts";
import { continuedTables } from "../../migrations/diff/diff-tables.ts";
import { nextBlueprint } from "../../migrations/layout/next-blueprint.ts";
import { changedParts, partsOf } from "../../migrations/layout/parts.ts";

/**
 * What a branch changes, in a form that is equal for two commits that make the same changes on different bases. It
 * leaves out all that a rebase or a squash alters: names, numbers, hashes, and the layout and the generated SQL, which
 * are checked against the generator instead.
 *
 * `earlier` is the chain that the branch was merged onto, and `written` the commit's YAML, where that is what counts.
 */
export function changesMade(earlier: readonly Migration[], chain: readonly Migration[], written?: Definition): string {
  const shared = chain.length - standingOf(chain, earlier).pending.length;
  const base = blueprintAfter(chain.slice(0, shared));
  const result = written ? nextBlueprint(base, written) : blueprintAfter(chain);
  const before = partsOf({ definition: base?.definition });
  const touched = changedParts(before, partsOf({ definition: result?.definition }));
  const definitions = [...touched].map(([path, after]) => JSON.stringify([path, before.get(path), after])).sort();
  const effects = chain.slice(shared).flatMap((_, index) => effectsOfLast(chain.slice(0, shared + index + 1)));
  const continued = continuedTables(base, written ? nextBlueprint(blueprintAfter(chain), written) : result);
  return JSON.stringify({ definitions, continued, effects });
}

/** What a migration does to stored rows that the definitions on its two sides do not show. */
function effectsOfLast(chain: readonly Migration[]): string[] {
  const intent = chain.at(-1)?.intent ?? {};
  const changes = changesOfLast(chain);
  return [
    ...changes.filter((change) => change.class === "breaking").map(({ kind, subject }) => `${kind}:${subject}`),
    ...Object.entries(intent.convert ?? {}).map(([column, expression]) => `convert:${column}:${expression}`),
    ...addedMends(blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)).map(({ mend, subject, table }) =>
      JSON.stringify([mend.kind, subject, table, mend.kind === "repair" && mend.using]),
    ),
    ...(intent.purge ?? []).map((id) => `purge:${id}`),
    ...(intent.upgrade ? ["upgrade"] : []),
  ]
    .sort()
    .concat(handWrittenSql(chain) ?? (hasOwnLayout(chain) ? [] : withoutOpeningCalls(chain.at(-1)?.text ?? "")));
}
