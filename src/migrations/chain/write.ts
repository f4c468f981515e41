import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { comment, inertJson, jsonLiteral } from "../../sql/script.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";
import { warehouseOf } from "../../warehouse/warehouse.ts";
import { type Change, change } from "../diff/change.ts";
import { diffBlueprints } from "../diff/diff.ts";
import type { Intent } from "../intent.ts";
import { canonicalJson, changedParts, partLines, partsOf } from "../layout/parts.ts";
import { inMetadata } from "../runtime/bookkeeping.ts";
import { installSql } from "../runtime/install.ts";
import { transition } from "../steps/transition.ts";
import {
  blueprintAfter,
  DOWN_MARKER,
  GENERATED_NOTE,
  halves,
  INTENT_PREFIX,
  type Migration,
  NO_HASH,
  openingCalls,
  seal,
  UP_MARKER,
  withoutOpeningCalls,
} from "./migration.ts";
import { upgradeStatements } from "./upgrade.ts";

export interface Recipe {
  readonly name: string;
  readonly parent?: string;
  readonly before?: Blueprint;
  readonly after: Blueprint;
  readonly intent: Intent;
}

export function writeMigration(recipe: Recipe): Migration {
  const { name, intent } = recipe;
  const listed = changesOf(recipe).map(({ class: kind, summary, id }) =>
    comment(`  ${kind.padEnd(9)} ${summary}${id ? ` (accepted: ${id})` : ""}`),
  );
  const options = canonicalJson(intent);
  const header = [
    comment(name),
    GENERATED_NOTE,
    "--",
    ...listed,
    ...(options === "{}" ? [] : ["--", INTENT_PREFIX + inertJson(options)]),
  ];
  const { up, down } = statements(recipe, DEFAULT_SCHEMAS);
  return seal(name, `${[header.join("\n"), UP_MARKER, up(), DOWN_MARKER, down()].join("\n\n")}\n`);
}

/** What a migration does, with what only its options show. */
export function changesOf({ before, after, intent }: Pick<Recipe, "before" | "after" | "intent">): Change[] {
  const upgrade = change("upgrade", "", `Replace ${intent.upgrade?.length} views and functions by this release's`);
  return [
    ...diffBlueprints(before, after),
    ...(intent.rebuild ?? []).map((id) => change("rebuild", id, `Archive the rows of ${id}, so that it loads afresh`)),
    ...(intent.upgrade ? [upgrade] : []),
  ];
}

export function changesOfLast(chain: readonly Migration[]): Change[] {
  const [before, after] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)];
  return after ? changesOf({ before, after, intent: chain.at(-1)?.intent ?? {} }) : [];
}

/** Builds a whole warehouse in schemas that hold none, as one migration. Run it in a transaction. */
export function warehouseSql(blueprint: Blueprint, schemas: Schemas): Sql {
  return statements({ name: "0001_scratch", after: blueprint, intent: {} }, schemas).up();
}

function statements({ name, parent, before, after, intent }: Recipe, schemas: Schemas) {
  const [from, to] = [warehouseOf(before, schemas), warehouseOf(after, schemas)];
  const opening = openingCalls(name, NO_HASH, parent, schemas);
  const parts = changedParts(partsOf(before), partsOf(after));
  const record = sql`CALL ${inMetadata(schemas, sql`record_definition`)}(${jsonLiteral(partLines(parts))});`;
  const up = () => [
    parent === undefined ? installSql(schemas) : nothing,
    opening.up,
    when(parts.size > 0, record),
    ...upgradeStatements(to, intent, schemas),
    ...transition(from, to, schemas, { name, direction: "up", intent }),
  ];
  const down = () => [opening.down, ...transition(to, from, schemas, { name, direction: "down", intent })];
  return { up: () => join(up(), "\n\n"), down: () => join(down(), "\n\n") };
}

export const BLANK_MIGRATION = `-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

${UP_MARKER}

${DOWN_MARKER}
`;

/** Ties a hand-written file into the chain, whatever has become of its opening calls. */
export function chainHandWritten(name: string, parent: string | undefined, text: string): Migration {
  const { header, up, down } = halves(withoutOpeningCalls(text));
  const opening = openingCalls(name, NO_HASH, parent);
  const ended = (body: string) => (body === "" || body.endsWith("\n") ? body : `${body}\n`);
  const plain = header.replace(`${GENERATED_NOTE}\n`, "");
  return seal(name, `${plain}${UP_MARKER}\n${opening.up}\n${ended(up)}${DOWN_MARKER}\n${opening.down}\n${ended(down)}`);
}

/**
 * The SQL of a chain's last migration that its blueprints and options do not account for: all of a hand-written one,
 * all of one that is not exactly what this release would write, and otherwise nothing.
 */
export function handWrittenSql(chain: readonly Migration[]): string | undefined {
  const last = chain.at(-1);
  if (!last) return undefined;
  const after = blueprintAfter(chain);
  const recipe = after && { ...last, before: blueprintAfter(chain.slice(0, -1)), after };
  if (!last.handWritten && recipe && writeMigration(recipe).hash === last.hash) return undefined;
  return withoutOpeningCalls(last.text);
}
