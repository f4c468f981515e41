import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { comment, inertJson, jsonLiteral } from "../../sql/script.ts";
import { type Blueprint, hasFormat3Objects, live, METADATA_FORMAT } from "../../warehouse/layout.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";
import { warehouseOf } from "../../warehouse/warehouse.ts";
import { type Change, change } from "../diff/change.ts";
import { diffBlueprints } from "../diff/diff.ts";
import { mendHazards } from "../diff/diff-mends.ts";
import type { Intent } from "../intent.ts";
import { canonicalJson, changedParts, partLines, partsOf } from "../layout/parts.ts";
import { inMetadata } from "../runtime/bookkeeping.ts";
import { formatSteps, installSql } from "../runtime/formats.ts";
import { bookkeeping, describeHazard, type Hazard, hazardsOf, type Step } from "../step.ts";
import { transition } from "../steps/transition.ts";
import { afterRestoring, upgradeSteps } from "../steps/upgrade.ts";
import {
  blueprintAfter,
  DOWN_MARKER,
  formatAfter,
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

/** All that decides a generated migration. The one that installs a warehouse has no blueprint yet. */
interface Recipe {
  readonly name: string;
  readonly after?: Blueprint;
  readonly intent: Intent;
}

/** Where the migrations before it have left a warehouse. */
interface Start {
  readonly parent?: string;
  readonly before?: Blueprint;
  readonly format: number;
}

export interface Generated {
  readonly migration: Migration;
  /** Of the up part, as are the hazards. */
  readonly steps: readonly Step[];
  readonly hazards: readonly Hazard[];
}

export function writeMigration(earlier: readonly Migration[], recipe: Recipe): Generated {
  const start: Start = { parent: earlier.at(-1)?.hash, before: blueprintAfter(earlier), format: formatAfter(earlier) };
  const { up, down } = stepsOf({ ...start, ...recipe }, DEFAULT_SCHEMAS);
  const steps = up();
  const hazards = start.before ? hazardsOf(steps) : [];
  const pieces = [header({ ...start, ...recipe }, hazards), UP_MARKER, script(steps), DOWN_MARKER, script(down())];
  return { migration: seal(recipe.name, `${pieces.join("\n\n")}\n`), steps, hazards };
}

/** Breaking changes are listed however many there are. */
const MOST_LISTED = 20;

function header(recipe: Recipe & Start, hazards: readonly Hazard[]): string {
  const changes = changesOf(recipe);
  const listed = changes.filter((one, index) => one.class === "breaking" || index < MOST_LISTED);
  const lines = [
    ...(recipe.parent === undefined
      ? ["Creates the schemas, and the tables and procedures that dmdl itself needs"]
      : []),
    ...listed.map(({ class: kind, summary, id }) => `${kind.padEnd(9)} ${summary}${id ? ` (accepted: ${id})` : ""}`),
    ...(listed.length < changes.length ? [`and ${changes.length - listed.length} more, none of them breaking`] : []),
    ...hazards.map((hazard) => `hazard    ${describeHazard(hazard)}`),
  ];
  const options = canonicalJson(recipe.intent);
  return [
    comment(recipe.name),
    GENERATED_NOTE,
    "--",
    ...lines.map((line) => comment(`  ${line}`)),
    ...(options === "{}" ? [] : ["--", INTENT_PREFIX + inertJson(options)]),
  ].join("\n");
}

function script(steps: readonly Step[]): Sql {
  return join(
    steps.map((step) => step.sql),
    "\n\n",
  );
}

/** What a migration does, with what only its options show. */
export function changesOf({ before, after, intent }: Pick<Recipe & Start, "before" | "after" | "intent">): Change[] {
  const { rebuild = [], format, upgrade } = intent;
  return [
    ...(after ? diffBlueprints(before, after) : []),
    ...rebuild.map((id) => change("rebuild", id, `Archive the rows of ${id}, so that it loads afresh`)),
    ...(format && before ? [change("upgrade", "", `Bring the metadata schema to format ${format}`)] : []),
    ...(format && before && !live(before.layout.entities).every(hasFormat3Objects)
      ? [
          change(
            "upgrade",
            "",
            "Add the history views and as-of functions of relationships, row_deleted and source_table",
          ),
        ]
      : []),
    ...(upgrade ? [change("upgrade", "", `Replace ${upgrade.length} views and functions by this release's`)] : []),
  ];
}

export function changesOfLast(chain: readonly Migration[]): Change[] {
  const [before, after] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)];
  return changesOf({ before, after, intent: chain.at(-1)?.intent ?? {} });
}

/** Builds a whole warehouse in schemas that hold none, as one migration. Run it in a transaction. */
export function warehouseSql(after: Blueprint, schemas: Schemas): Sql {
  return script(warehouseSteps(after, schemas));
}

export function warehouseSteps(after: Blueprint, schemas: Schemas): Step[] {
  return stepsOf({ name: "0001_scratch", format: 1, after, intent: { format: METADATA_FORMAT } }, schemas).up();
}

function stepsOf({ name, parent, format, before, after, intent }: Recipe & Start, schemas: Schemas) {
  const [from, to] = [warehouseOf(before, schemas), warehouseOf(after, schemas)];
  const opening = openingCalls(name, NO_HASH, parent, schemas);
  const parts = changedParts(partsOf(before), partsOf(after));
  const record = sql`CALL ${inMetadata(schemas, sql`record_definition`)}(${jsonLiteral(partLines(parts))});`;
  const restored = afterRestoring(from, to, intent);
  return {
    up: () => [
      ...(parent === undefined ? [bookkeeping(installSql(schemas))] : []),
      bookkeeping(opening.up),
      ...formatSteps(format, intent.format ?? format, schemas),
      ...upgradeSteps(from, to, intent, schemas),
      ...transition(from, to, schemas, { name, direction: "up", intent }),
      bookkeeping(when(parts.size > 0, record), mendHazards(before, after)),
    ],
    down: () => [
      bookkeeping(opening.down),
      ...restored.steps,
      ...transition(restored.left, from, schemas, { name, direction: "down", intent }),
      ...formatSteps(intent.format ?? format, format, schemas),
    ],
  };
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

/** A chain's last migration with its steps, if it is exactly what this release would write. */
export function regenerateLast(chain: readonly Migration[]): Generated | undefined {
  const last = chain.at(-1);
  if (!last || last.handWritten || ![undefined, METADATA_FORMAT].includes(last.intent.format)) return undefined;
  const generated = writeMigration(chain.slice(0, -1), {
    name: last.name,
    intent: last.intent,
    after: blueprintAfter(chain),
  });
  return generated.migration.hash === last.hash ? generated : undefined;
}

/** The SQL of a chain's last migration, unless its blueprints and options account for it. */
export function handWrittenSql(chain: readonly Migration[]): string | undefined {
  const last = chain.at(-1);
  return last && !regenerateLast(chain) ? withoutOpeningCalls(last.text) : undefined;
}
