// The links of tables that no longer feed a relationship pair by pair. No snapshot will ever end them.
import { sql } from "../../sql/fragment.ts";
import type { EntityLoad } from "../context.ts";
import type { PairSource } from "../state.ts";
import type { Steps } from "../steps.ts";
import { VANISHED } from "../work-tables.ts";
import { endPairs } from "./pairs.ts";

function mappedLinks({ sources }: EntityLoad) {
  return sources.flatMap(({ dataKey, links }) =>
    links.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode })),
  );
}

function liveSources(load: EntityLoad): PairSource[] {
  return mappedLinks(load).flatMap(({ mode, ...source }) => (mode === "set" ? [] : [source]));
}

function formerSources(load: EntityLoad): PairSource[] {
  const live = liveSources(load);
  return load.state.pairSources.filter(
    (old) => !live.some(({ dataKey, typeKey }) => dataKey === old.dataKey && typeKey === old.typeKey),
  );
}

/** They all end once another mapping feeds the relationship. */
export function* retirePairs(load: EntityLoad): Steps {
  const former = formerSources(load);
  const replaced = former.filter((old) => mappedLinks(load).some(({ typeKey }) => typeKey === old.typeKey));
  load.state.pairSources = [...liveSources(load), ...former.filter((old) => !replaced.includes(old))];
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    yield* endPairs(load, old, sql`SELECT DISTINCT key FROM ${load.tables.linkPeriods} WHERE ${ofSource}`);
  }
}

/** Until then, they end when their table closes the key. */
export function* closeFormerPairs(load: EntityLoad, dataKey: number): Steps {
  for (const old of formerSources(load)) {
    if (old.dataKey === dataKey) yield* endPairs(load, old, sql`SELECT key FROM ${VANISHED}`);
  }
}
