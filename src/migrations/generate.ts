import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { type Change, renameHint, unaccepted } from "./change.ts";
import { canRebuild, cleanedUp, purged } from "./cleanup.ts";
import type { Intent } from "./intent.ts";
import { checkLimits } from "./limits.ts";
import { formatLock, LOCK_FILE } from "./lock.ts";
import { blueprintAfter, type Migration, pathOf } from "./migration.ts";
import { nextBlueprint } from "./next-blueprint.ts";
import { changedParts, partsOf } from "./parts.ts";
import { outdatedObjects } from "./upgrade.ts";
import { BLANK_MIGRATION, chainHandWritten, changesOf, writeMigration } from "./write.ts";

export interface Request {
  readonly name?: string;
  readonly rebuild?: readonly string[];
  readonly purge?: readonly string[];
  readonly upgrade?: boolean;
  readonly empty?: boolean;
  /** Migrations that are taken off the chain. Their rebuilds, purges and hand-written SQL are carried over. */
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
  const before = blueprintAfter(base);
  const next = nextBlueprint(before, definition);
  const carried = (request.replacing ?? []).map(({ intent }) => intent);
  const rebuild = union(
    request.rebuild,
    carried.flatMap(({ rebuild = [] }) => rebuild).filter((id) => canRebuild(before, next.layout, id)),
  );
  const purge = union(
    request.purge,
    carried.flatMap(({ purge = [] }) => purge).filter((subject) => purged(next.layout, subject)),
  );
  const after = cleanedUp(before, next, purge, rebuild);

  const chain = [...base];
  const changes: Change[] = [];
  const nameFor = (slug: string) => `${String(chain.length + 1).padStart(4, "0")}_${slugOf(slug)}`;
  const append = (
    from: Blueprint | undefined,
    slug: (changes: Change[]) => string,
    intent: (changes: Change[]) => Intent,
  ) => {
    const listed = changesOf({ before: from, after, intent: intent([]) });
    changes.push(...listed);
    const name = nameFor(slug(listed));
    chain.push(writeMigration({ name, parent: chain.at(-1)?.hash, before: from, after, intent: intent(listed) }));
  };

  if (rebuild.length > 0 || changedParts(partsOf(before), partsOf(after)).size > 0) {
    checkLimits(after);
    append(
      before,
      (listed) => (request.empty ? undefined : request.name) ?? (before ? describe(listed) : "initial"),
      (listed) => ({
        accepted: some(union(listed.flatMap(({ id }) => id ?? []))),
        convert: conversions(definition, listed, carried),
        rebuild: some(rebuild),
        purge: some(purge),
        supersedes: some(request.supersedes ?? []),
      }),
    );
  }
  const upgrade =
    request.upgrade || carried.some((intent) => intent.upgrade) ? some(outdatedObjects(chain, after)) : undefined;
  if (upgrade)
    append(
      after,
      () => "upgrade",
      () => ({ upgrade }),
    );

  for (const { name, text } of (request.replacing ?? []).filter(({ handWritten }) => handWritten)) {
    chain.push(chainHandWritten(nameFor(name.replace(/^\d+_/, "")), chain.at(-1)?.hash, text));
  }
  if (request.empty)
    chain.push(chainHandWritten(nameFor(request.name ?? "by_hand"), chain.at(-1)?.hash, BLANK_MIGRATION));
  return { chain, added: chain.slice(base.length), blueprint: after, changes };
}

/** The text of the lock and of the given migrations, by path. */
export function filesOf({ chain, blueprint }: Draft, migrations: readonly Migration[]): Map<string, string> {
  return new Map([
    ...migrations.map((one) => [pathOf(one), one.text] as const),
    [LOCK_FILE, formatLock(chain, blueprint)],
  ]);
}

export function requireConsent(changes: readonly Change[], accepted: readonly string[]): void {
  const waiting = unaccepted(changes, accepted);
  if (waiting.length === 0) return;
  const lines = waiting.map(({ id, summary }) => `  ${id}  ${summary}`);
  const renames = waiting.flatMap(renameHint);
  const flags = union(waiting.map(({ id }) => `--accept ${id}`)).join(" ");
  throw new Refusal(`Breaking changes are written only when they are accepted:\n${lines.join("\n")}`, {
    help: [...renames, `To accept them, run dmdl generate migration ${flags}`].join("\n"),
  });
}

/** A replaced migration's conversion still counts when the model no longer gives one. */
function conversions(
  definition: Definition,
  changes: readonly Change[],
  carried: readonly Intent[],
): Intent["convert"] {
  const retyped = new Set(changes.filter(({ kind }) => kind === "retype").map(({ subject }) => subject));
  const given = definition.entities.flatMap((entity) =>
    entity.attributes.flatMap(({ columns }) =>
      columns.flatMap(({ id, convertUsing }) => (convertUsing ? [[`${entity.id}.${id}`, convertUsing] as const] : [])),
    ),
  );
  const used = [...carried.flatMap(({ convert = {} }) => Object.entries(convert)), ...given].filter(([subject]) =>
    retyped.has(subject),
  );
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}

function describe(changes: readonly Change[]): string {
  const first =
    changes.find((one) => one.class === "breaking") ?? changes.find((one) => one.class !== "cosmetic") ?? changes[0];
  return first ? `${first.kind} ${first.subject || "project"}${changes.length > 1 ? " and more" : ""}` : "update";
}

function slugOf(words: string): string {
  return (
    words
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("_")
      .slice(0, 60) ?? "migration"
  );
}

function union(one: readonly string[] = [], other: readonly string[] = []): string[] {
  return [...new Set([...one, ...other])].sort();
}

function some<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
