import { sql } from "../../sql/fragment.ts";
import type { EntityLoad } from "../context.ts";
import { query, type Steps } from "../steps.ts";
import { STALE_LINKS } from "../work-tables.ts";

/** Ends the links of tables that no longer feed a relationship pair by pair, once another mapping does. */
export function* retirePairs(load: EntityLoad): Steps {
  const { state, sources, tables, run } = load;
  const mapped = sources.flatMap(({ dataKey, links }) =>
    links.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode })),
  );
  const live = mapped.filter(({ mode }) => mode !== "set").map(({ dataKey, typeKey }) => ({ dataKey, typeKey }));
  const former = state.pairSources.filter(
    (old) => !live.some(({ dataKey, typeKey }) => dataKey === old.dataKey && typeKey === old.typeKey),
  );
  const replaced = former.filter((old) => mapped.some(({ typeKey }) => typeKey === old.typeKey));
  state.pairSources = [...live, ...former.filter((old) => !replaced.includes(old))];
  for (const { dataKey, typeKey } of replaced) {
    const { rowCount } = yield* query(sql`
      WITH ended AS (
        UPDATE ${tables.linkEvents} SET eff_to = greatest(eff, ${run.now}), ended = ${run.now}
        WHERE type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL AND eff_to IS NULL
        RETURNING key
      )
      INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ended`);
    load.pending.links ||= rowCount > 0;
  }
}
