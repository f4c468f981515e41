import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import { type Blueprint, METADATA_FORMAT } from "../warehouse/layout.ts";
import { formatLock, LOCK_FILE } from "./chain/lock.ts";
import { blueprintAfter, formatAfter, halves, type Migration, nextNumber, pathOf } from "./chain/migration.ts";
import { BLANK_MIGRATION, chainHandWritten, changesOf, writeMigration } from "./chain/write.ts";
import type { Change } from "./diff/change.ts";
import type { Intent } from "./intent.ts";
import { type Cleanup, cleanedUp } from "./layout/cleanup.ts";
import { checkLimits } from "./layout/limits.ts";
import { nextBlueprint } from "./layout/next-blueprint.ts";
import { changedParts, partsOf } from "./layout/parts.ts";
import { upgraded } from "./layout/upgraded.ts";
import { subjectOf } from "./mends/fed.ts";
import { withMends } from "./mends/mends.ts";
import { repairsOf, requireKeptRepairs } from "./mends/repairs.ts";
import { restatementsOf } from "./mends/restatements.ts";
import { outdatedObjects } from "./steps/upgrade.ts";

export interface Request extends Cleanup {
  readonly name?: string;
  /** As `ENTITY:TABLE`. */
  readonly restate?: readonly string[];
  readonly upgrade?: boolean;
  readonly empty?: boolean;
  /** Migrations that are taken off the chain. Their rebuilds, purges, restatements and hand-written SQL are carried over. */
  readonly replacing?: readonly Migration[];
  readonly supersedes?: readonly string[];
}

export interface Draft {
  /** The whole chain, ending with `added`. */
  readonly chain: readonly Migration[];
  readonly added: readonly Migration[];
  readonly blueprint: Blueprint;
  readonly changes: readonly Change[];
}

/** The migrations that bring a chain up to a definition. They are written as if every breaking change were accepted. */
export function draftMigrations(base: readonly Migration[], definition: Definition, request: Request = {}): Draft {
  const { replacing = [], supersedes = [] } = request;
  const before = blueprintAfter(base);
  const from = (start: Blueprint | undefined) => cleanedUp(start, nextBlueprint(start, definition), request, replacing);
  const { after: unupgraded, rebuild, purge } = from(before);
  const restatements = restatementsOf(before, unupgraded, request.restate ?? [], replacing);
  requireKeptRepairs(base, unupgraded, definition, replacing);

  const chain = [...base];
  const changes: Change[] = [];
  const nameFor = (words: string) => `${nextNumber(chain)}_${slugOf(words)}`;
  const generate = (words: string, blueprint: Blueprint | undefined, intent: Intent) =>
    chain.push(writeMigration(chain, { name: nameFor(words), after: blueprint, intent }).migration);
  const carry = ({ name, text }: Pick<Migration, "name" | "text">) =>
    chain.push(chainHandWritten(nameFor(name.replace(/^\d+_/, "")), chain.at(-1)?.hash, text));

  // Hand-written SQL that came before the model's migrations may be clearing their way.
  const firstGenerated = replacing.findIndex(({ handWritten, intent }) => !handWritten && !isUpgrade(intent));
  const byHand = replacing.filter(({ handWritten }) => handWritten);
  const leading = before ? byHand.filter((one) => replacing.indexOf(one) < firstGenerated) : [];
  const trailing = byHand.slice(leading.length);
  const blank = request.empty ? [{ name: request.name ?? "by_hand", text: BLANK_MIGRATION }] : [];
  // With --supersede, a new one is asked for because something stands in the way of the migration that failed.
  const blankLeads = before !== undefined && supersedes.length > 0;
  [...leading, ...(blankLeads ? blank : [])].forEach(carry);

  // With nothing in its place, a warehouse that applied a superseded migration would pass for being ahead.
  const needsStandIn = supersedes.length > 0 && byHand.length + blank.length === 0;
  const changesModel =
    needsStandIn ||
    rebuild.length + restatements.length > 0 ||
    changedParts(partsOf(before), partsOf(unupgraded)).size > 0;
  const upgradesViews = request.upgrade || replacing.some(({ intent }) => intent.upgrade);
  const runtime: Intent = {
    format: formatAfter(base) < METADATA_FORMAT && (changesModel || upgradesViews) ? METADATA_FORMAT : undefined,
    upgrade: upgradesViews
      ? unlessEmpty(
          outdatedObjects(
            base.map(({ text }) => halves(text).up),
            before,
          ),
        )
      : undefined,
  };
  const start = runtime.format ? upgraded(before) : before;
  const next = start === before ? unupgraded : from(start).after;
  if (isUpgrade(runtime)) {
    changes.push(...changesOf({ before, after: start, intent: runtime }));
    generate(chain.length === 0 ? "install" : "upgrade", start, runtime);
  }
  const repairs = repairsOf(chain, next, definition);
  const after = withMends(chain, next, repairs, restatements);
  if (changesModel) {
    checkLimits(after);
    const own = changesOf({ before, after, intent: { rebuild } });
    changes.push(...own);
    generate((request.empty ? undefined : request.name) ?? (before ? describe(own) : "initial"), after, {
      accepted: unlessEmpty([...new Set(own.flatMap(({ id }) => id ?? []))].sort()),
      convert: conversions(definition, own, replacing),
      repair: unlessEmpty(repairs) && Object.fromEntries(repairs.map((one) => [subjectOf(one), one.repairUsing])),
      restate: unlessEmpty([...new Set(restatements.map(({ subject }) => subject))].sort()),
      rebuild: unlessEmpty(rebuild),
      purge: unlessEmpty(purge),
      supersedes: unlessEmpty(supersedes),
    });
  }
  [...trailing, ...(blankLeads ? [] : blank)].forEach(carry);
  return { chain, added: chain.slice(base.length), blueprint: after, changes };
}

/** Such a migration brings in what this release has, and leaves the model as it is. */
function isUpgrade({ format, upgrade }: Intent): boolean {
  return format !== undefined || upgrade !== undefined;
}

/** The text of the lock and of the given migrations, by path. */
export function filesOf({ chain, blueprint }: Draft, migrations: readonly Migration[]): Map<string, string> {
  return new Map([
    ...migrations.map((one) => [pathOf(one), one.text] as const),
    [LOCK_FILE, formatLock(chain, blueprint)],
  ]);
}

function conversions(
  definition: Definition,
  changes: readonly Change[],
  replaced: readonly Migration[],
): Intent["convert"] {
  const retyped = new Set(changes.filter(({ kind }) => kind === "retype").map(({ subject }) => subject));
  const used = definition.entities.flatMap((entity) =>
    entity.attributes
      .flatMap(({ columns }) => columns)
      .flatMap(({ id, convertUsing }) => (convertUsing ? [[`${entity.id}.${id}`, convertUsing] as const] : []))
      .filter(([subject]) => retyped.has(subject)),
  );
  const earlier = replaced.flatMap(({ intent }) => Object.entries(intent.convert ?? {}));
  const lost = earlier.find(([subject]) => retyped.has(subject) && !used.some(([other]) => other === subject));
  if (lost) {
    throw new Refusal(`${lost[0]} has lost the convert_using of the migration that this replaces: ${lost[1]}`, {
      help: "Put it back in the model. For a plain cast instead, write convert_using: value",
    });
  }
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}

function describe(changes: readonly Change[]): string {
  const first =
    changes.find((one) => one.class === "breaking") ?? changes.find((one) => one.class !== "cosmetic") ?? changes[0];
  return first ? `${first.kind} ${first.subject || "project"}${changes.length > 1 ? " and more" : ""}` : "withdraw";
}

function slugOf(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? ["migration"];
  return words.join("_").slice(0, 60);
}

function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
