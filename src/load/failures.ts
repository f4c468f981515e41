// Whose fault a failed load is, and what must then stay as it was.
import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import { withReaders } from "../language/marts.ts";
import { refusalFor } from "./fault.ts";
import { hasAliases, placeOf, type TableMapping } from "./plan/mapping.ts";
import { backToStart } from "./read/snapshot.ts";
import { StatementFailure, type Work } from "./requests.ts";
import type { Unloaded } from "./summary.ts";

export interface Failure {
  readonly kind: Unloaded["kind"];
  readonly id: string;
  readonly error: Refusal;
  /** For a mart, the entities whose new rows it was given. */
  readonly fedBy?: readonly string[];
}

/** It reads as its first failure, and holds the others. */
export class LoadFailure extends Refusal {
  constructor(readonly failures: readonly Failure[]) {
    const { message, details } = Refusal.ofAll(failures.map(({ error }) => error));
    super(message, details);
  }
}

/** A foreign table fails with the codes of a lost connection or a missing file, and leaves our own session usable. */
const ELSEWHERE = /^(08|58)/;

/** Gathers the failures of steps that do not depend on each other. */
export class Failures {
  readonly #found: Failure[] = [];

  constructor(readonly keepsGoing = false) {}

  add(failure: Failure): void {
    this.#found.push(failure);
  }

  /** A failure takes the load back to its start in each database that `tables` are in, and gives nothing. */
  *of<T>(entity: string, tables: readonly TableMapping[], work: Work<T>): Work<T | undefined> {
    try {
      return yield* work;
    } catch (thrown) {
      // Nothing more can be learned in this transaction.
      if (thrown instanceof StatementFailure && thrown.isAftermath) this.report();
      const error = thrown instanceof StatementFailure ? this.#blame(thrown, entity, tables) : thrown;
      // A session that was lost or interrupted cannot go back, and that is no entity's fault.
      if (!(error instanceof Refusal && (yield* goesBack()))) throw thrown;
      this.add({ kind: "entity", id: entity, error });
      // If one of these sessions is lost, its other tables report that too.
      for (const profile of new Set(tables.flatMap((table) => table.profile ?? []))) yield* goesBack(profile);
      return undefined;
    }
  }

  /** A statement that passes the role's time limit is cancelled, and a load that keeps going lets the other entities have their turn. */
  #blame({ cause, code, isRepeatable }: StatementFailure, entity: string, tables: readonly TableMapping[]) {
    if (!(isRepeatable || ELSEWHERE.test(code) || (cause.wasCancelledByServer && this.keepsGoing))) return undefined;
    const only = tables.length === 1 ? tables[0] : undefined;
    return refusalFor({
      place: only ? placeOf(only) : { kind: "entity", entity },
      message: `${entity} cannot be loaded${only ? ` from ${only.label}` : ""}: ${cause.publicMessage}`,
      help: "Check its tables, and load again.",
      said: cause.privateText,
    });
  }

  /** Throws if there are any. */
  report(): void {
    if (this.#found.length > 0) throw new LoadFailure(this.#found);
  }
}

function* goesBack(profile?: string): Work<boolean> {
  try {
    yield* backToStart(profile);
    return true;
  } catch (error) {
    if (error instanceof StatementFailure || error instanceof Refusal) return false;
    throw error;
  }
}

/** What failed, the entities that resolve keys through it or fed it, and the marts that read any of those. */
export function leftAsTheyWere(
  definition: Definition,
  chosen: readonly string[],
  failures: readonly Failure[],
): Unloaded[] {
  const left = new Map<string, Unloaded>();
  const find = (kind: Unloaded["kind"], id: string) => left.get(`${kind} ${id}`);
  const leave = (kind: Unloaded["kind"], id: string, because?: string) =>
    find(kind, id) ?? left.set(`${kind} ${id}`, { kind, id, because });
  for (const { kind, id } of failures) leave(kind, id);
  for (const { id, fedBy = [] } of failures) for (const entity of fedBy) leave("entity", entity, id);

  // A map's iterator also visits what is added on the way.
  for (const { kind, id, because } of left.values()) {
    if (kind !== "entity" || !hasAliases(definition.entities.find((entity) => entity.id === id))) continue;
    const pointing = definition.relationships.filter(({ target }) => target === id).map((link) => link.id);
    for (const entity of definition.entities.filter((one) => chosen.includes(one.id))) {
      const links = entity.tables.flatMap((table) => table.links);
      if (links.some(({ relationship }) => pointing.includes(relationship))) leave("entity", entity.id, because ?? id);
    }
  }
  const isReached = withReaders(
    definition,
    ({ id, reads }) => Boolean(find("mart", id)) || reads.entities.some((one) => find("entity", one)),
  );
  for (const { id, reads } of isReached) {
    const inputs = [
      ...reads.entities.map((one) => find("entity", one)),
      ...reads.marts.map((one) => find("mart", one)),
    ];
    const input = inputs.find(Boolean);
    leave("mart", id, input?.because ?? input?.id);
  }
  return [...left.values()];
}

/** What a run that was rolled back leaves: what failed, and because of it every other entity. */
export function allLeft(chosen: readonly string[], failures: readonly Failure[]): Unloaded[] {
  const failed = [...new Map(failures.map(({ kind, id }) => [`${kind} ${id}`, { kind, id }])).values()];
  const others = chosen.filter((id) => !failed.some((one) => one.kind === "entity" && one.id === id));
  return [...failed, ...others.map((id) => ({ kind: "entity" as const, id, because: failed[0]?.id }))];
}
