// Runs one half of a migration, and explains why it failed.

import { Refusal } from "../diagnostics/refusal.ts";
import { some } from "../diagnostics/words.ts";
import { halves, type Migration, numberOf, pathOf, spanIn } from "../migrations/chain/migration.ts";
import { acceptOptions } from "../migrations/diff/change.ts";
import type { Sql } from "../sql/fragment.ts";
import { script } from "../sql/script.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../warehouse/relations.ts";
import { isOnCluster } from "./cluster/distribute.ts";
import { runOnCluster } from "./cluster/script.ts";
import { ServerError, type Target } from "./database.ts";
import { setReplicaIdentities } from "./replica-identity.ts";

type Direction = "up" | "down";
type File = Pick<Migration, "name" | "text">;

const RAISED_BY_US = "DM001";
const HAS_DEPENDENTS = "2BP01";
export const ALREADY_EXISTS = ["42P07", "42710", "42723"];
export const NOT_OURS =
  "dmdl never takes over an object that it did not create. Rename or drop it, or give the profile other schemas.";
/** Lost connections, cancellations and trouble with locks, which say nothing about the migration. */
const PASSING = /^(08|57|40|53200|55P03)/;

/** `chain` is the project's, and decides only what advice a failure comes with. */
export async function runScript(
  target: Target,
  file: File,
  direction: Direction,
  chain: readonly Migration[],
): Promise<void> {
  const half = halves(file.text)[direction];
  const statements = await forSchemas(script(half), target.schemas).catch((error: Error) => {
    throw new Refusal(`${pathOf(file)} cannot be read as SQL: ${error.message}`);
  });
  try {
    // A migration of format 1 gives its tables no replica identity, and the next one may delete from them.
    await setReplicaIdentities(target);
    if (await isOnCluster(target)) {
      const upTo = chain.slice(0, chain.findIndex(({ name }) => name === file.name) + 1);
      await runOnCluster(target, statements, direction === "up" ? upTo : undefined);
    } else await target.database.query(statements);
  } catch (error) {
    if (!(error instanceof ServerError) || PASSING.test(error.code)) throw error;
    const { position } = error.fields;
    const span = position ? spanIn(file, half, [...String(statements)].slice(0, position).join("")) : undefined;
    const { message, ...details } = explain(error, target.schemas, file, direction, chain);
    const failed = `${direction === "up" ? "" : "The rollback of "}${file.name} failed, and nothing was changed`;
    throw new Refusal(`${failed}: ${message}`, { ...details, span });
  }
}

async function forSchemas(statements: Sql, schemas: Schemas): Promise<Sql> {
  const roles = (["target", "stage", "metadata"] as const).filter((role) => schemas[role] !== DEFAULT_SCHEMAS[role]);
  if (roles.length === 0) return statements;
  const { renameSchemas } = await import("../sql/rename-schemas.ts");
  return renameSchemas(statements, new Map(roles.map((role) => [DEFAULT_SCHEMAS[role], schemas[role]])));
}

function explain(error: ServerError, schemas: Schemas, file: File, direction: Direction, chain: readonly Migration[]) {
  const { code, message, fields, isFreeOfData, publicMessage, privateText } = error;
  // The innermost function that was running is a block of the migration's own, or one of our procedures.
  const [raiser = ""] = fields.where?.split("\n") ?? [];
  const isOurs = raiser.includes("inline_code_block") || raiser.includes(schemas.metadata);
  if (code === RAISED_BY_US && isOurs) return { message, help: fields.hint, sample: fields.detail };
  if (code === HAS_DEPENDENTS && (isFreeOfData || isOurs)) {
    return {
      message: `other objects depend on what it has to drop\n${fields.detail?.replace(/^/gm, "  ")}`,
      help: wayPastDependents(file, direction, chain),
    };
  }
  if (ALREADY_EXISTS.includes(code)) return { message: publicMessage, help: NOT_OURS, sample: privateText };
  const supersede = `If the migration is at fault, replace it: dmdl generate migration --supersede ${numberOf(file)}`;
  const help = [isFreeOfData && fields.hint, direction === "up" && supersede].filter(Boolean).join("\n") || undefined;
  return { message: publicMessage, help, sample: privateText };
}

/** What a migration created only a migration may drop, or the chain would run on this warehouse and on no other. */
function wayPastDependents(file: File, direction: Direction, chain: readonly Migration[]): string {
  const number = numberOf(file);
  const byHand = chain.filter((one) => one.handWritten && numberOf(one) < number).map(({ name }) => name);
  if (byHand.length === 0)
    return "Drop those objects, run this again, and then create them anew. dmdl never drops what it did not create.";
  const accept = acceptOptions(
    chain.slice(chain.findIndex(({ name }) => name === file.name)).flatMap(({ intent }) => intent.accepted ?? []),
  );
  const supersede = ["dmdl generate migration --supersede", number, ...new Set(accept)].join(" ");
  const steps =
    direction === "up"
      ? [
          `Run ${supersede} --empty --name clear, which puts a blank migration before this one.`,
          `Write DROP … IF EXISTS in its up part and CREATE in its down part, and run ${supersede}`,
          "Create them anew in one more, from dmdl generate migration --empty.",
        ]
      : [
          "Instead of rolling back, drop them in a new migration, from dmdl generate migration --empty.",
          "Revert the YAML, and run dmdl generate migration.",
          "Create them anew in one more hand-written migration.",
        ];
  return [
    `If ${some(byHand, 3, "or")} created them, a migration must drop them too, or no empty database could replay the chain:`,
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    "Only an object that no migration created is yours to drop and create again yourself.",
  ].join("\n");
}
