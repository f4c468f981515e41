// The shortcut for an empty entity with one feed and one row per key: each observation is its key's whole timeline.
import { type Sql, sql } from "../../sql/fragment.ts";
import { pairTable } from "../../warehouse/relations.ts";
import { bare, withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed, LiveTable } from "../context.ts";
import { query, type Steps } from "../steps.ts";
import { insertPairRows } from "./links.ts";
import { contextsWhere, hasValue, insertDesc, insertFocal, narrowed, valuesOf } from "./record.ts";
import { valueFacts } from "./tracks.ts";

/** A scan for each context writes rows a quarter faster than one scan for all, but wide rows make scans dear. */
const MAX_SCANS = 24;

export function* copyTimelines(load: EntityLoad, { dataKey }: LiveTable, feed: LiveFeed): Steps {
  const { newest, current } = load.tables;
  yield* query(sql`
    INSERT INTO ${current} (${withSlots(sql`eff, ver, present, key`, feed.valueSlots)})
    SELECT ${withSlots(sql`eff, ver, true, key`, feed.valueSlots)} FROM ${newest}`);

  const { contexts } = valueFacts(load);
  if (contexts.length <= MAX_SCANS) {
    for (const one of contexts) yield* write(load, insertDesc(load, [one], valuesOf(load, one, current, dataKey)));
  } else {
    const typeKeys = contextsWhere(contexts, hasValue);
    const desc = narrowed(load, contexts, { rows: current, typeKeys, supplier: () => sql`${dataKey}` });
    yield* write(load, insertDesc(load, contexts, desc));
  }
  if (load.state.keepsFocal) yield* write(load, insertFocal(load, dataKey, sql`TABLE ${current}`));
}

/** Needs every relationship to be a set of the feed's. */
export function* copyLinks(load: EntityLoad, { dataKey }: LiveTable): Steps {
  const { newest, links } = load.tables;
  for (const { typeKey, slot, source, target } of load.relationships) {
    const rows = sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${bare(slot)}) AS target FROM ${newest}`;
    yield* query(sql`INSERT INTO ${links} (eff, type_key, key, target) ${rows}`);
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    yield* write(load, insertPairRows(load, pairTable(load.run.schemas, source, target), started));
  }
}

function* write(load: EntityLoad, statement: Sql): Steps {
  load.summary.rowsWritten += (yield* query(statement)).rowCount;
}
