// Whose fault a failed load is, and what must then stay as it was.
import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import { withReaders } from "../language/marts.ts";
import { hasAliases, type TableMapping } from "./plan/mapping.ts";
import { backToStart } from "./read/snapshot.ts";
import { type ServerFault, StatementFailure, type Work } from "./requests.ts";
import type { Unloaded } from "./summary.ts";

export interface Failure {
  readonly kind: Unloaded["kind"];
  readonly id: string;
  readonly error: Refusal | ServerFault;
  /** For a mart, the entities whose new rows it was given. */
  readonly fedBy?: readonly string[];
}

/** It reads as its first failure, and holds the others. */
export class LoadFailure extends Refusal {
  constructor(readonly failures: readonly Failure[]) {
    const { message, details } = Refusal.ofAll(failures.map(refusalOf));
    super(message, details);
  }
}

export function refusalOf({ id, error }: Failure): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(`${id} cannot be loaded: ${error.publicMessage}`, { sample: error.privateText });
}

/** Gathers the failures of steps that do not depend on each other. */
export class Failures {
  readonly #found: Failure[] = [];

  add(failure: Failure): void {
    this.#found.push(failure);
  }

  /** A failure takes the load back to its start in each database that `tables` are in, and gives nothing. */
  *of<T>(entity: string, tables: readonly TableMapping[], work: Work<T>): Work<T | undefined> {
    try {
      return yield* work;
    } catch (error) {
      const isOwn = error instanceof Refusal || (error instanceof StatementFailure && error.isRepeatable);
      if (!isOwn) throw error;
      this.add({ kind: "entity", id: entity, error: error instanceof Refusal ? error : error.cause });
      yield* backToStart();
      for (const profile of new Set(tables.flatMap((table) => table.profile ?? []))) yield* recover(profile);
      return undefined;
    }
  }

  /** Throws if there are any. */
  report(): void {
    if (this.#found.length > 0) throw new LoadFailure(this.#found);
  }
}

/** The failure may have been the loss of that session, which its other tables then report too. */
function* recover(profile: string): Work {
  try {
    yield* backToStart(profile);
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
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
