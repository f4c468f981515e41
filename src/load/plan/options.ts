import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Definition, Entity } from "../../language/definition.ts";
import { entitiesBehind } from "../../language/marts.ts";

export interface LoadOptions {
  /** Default: all. */
  readonly entities?: readonly string[];
  readonly exclude?: readonly string[];
  /** Commit what does not depend on an entity or a mart that fails. */
  readonly keepGoing?: boolean;
  /** Ignore the watermarks. */
  readonly full?: boolean;
  readonly batch?: { readonly start: string; readonly end: string };
  readonly allowMassClose?: boolean;
  /** The warehouse is read once and thrown away, so it needs no rows in `_desc` and no indexes for later loads. */
  readonly isThrowaway?: boolean;
  /** Changes how a load gets its result, and never the result. */
  readonly tuning?: {
    /** Shortcuts not to take. */
    readonly off?: readonly string[];
    /** Treat a few rows as many. */
    readonly lowThresholds?: boolean;
  };
}

/** The entities that a run loads. Refuses options that do not fit the definition. */
export function chooseEntities({ entities }: Definition, options: LoadOptions): Entity[] {
  const ids = entities.map(({ id }) => id);
  const unknown = [...(options.entities ?? []), ...(options.exclude ?? [])].find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const chosen = entities.filter(
    ({ id, tables }) => tables.length > 0 && (options.entities?.includes(id) ?? true) && !options.exclude?.includes(id),
  );
  if (options.batch && !chosen.some(({ tables }) => tables.some(({ watermark }) => watermark))) {
    throw new Refusal("A batch window filters tables by their watermark, and no table of this load has one", {
      help: "Leave out --batch-start and --batch-end, or give an INCREMENTAL table a batch_expression.",
    });
  }
  return chosen;
}

/** A run for some entities leaves alone the marts that read only others. */
export function withChosenMarts(definition: Definition, options: LoadOptions): Definition {
  if (!options.entities && !options.exclude) return definition;
  const chosen = chooseEntities(definition, options).map(({ id }) => id);
  const marts = definition.marts?.filter((mart) => {
    const read = entitiesBehind(definition, mart);
    return read.length === 0 || read.some((id) => chosen.includes(id));
  });
  return { ...definition, marts };
}
