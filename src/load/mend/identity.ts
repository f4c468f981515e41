// Two instances that turn out to be one, and an alias that turns out to be someone else's.
import { Refusal } from "../../diagnostics/refusal.ts";
import { sql } from "../../sql/fragment.ts";
import { literal, textArray } from "../../sql/quote.ts";
import { type EntityPlan, keepsAliases } from "../plan/plan.ts";
import { aliasesOf, insertAliases, lostAliasesOf } from "../record/aliases.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { together } from "../store/amend.ts";
import { instancesNamed, type Mended, withoutMarks } from "./mending.ts";
import { moveInstance, retarget } from "./move.ts";

function requireAliases({ run, entity }: EntityPlan): void {
  if (keepsAliases(run, entity.id)) return;
  throw new Refusal(`${entity.id} has no aliases, because its mapping has no allow_multiple_identifiers`, {
    help: "To make two keys one, correct the source or the key's expression.",
  });
}

/** `others` are the plans of the entities that may link to this one. */
export function* mergeInstances(
  plan: EntityPlan,
  others: readonly EntityPlan[],
  names: readonly [key: string, into: string],
  finish: (mended: Mended) => Work,
): Work {
  const { run, entity, state } = plan;
  requireAliases(plan);
  const [key = "", survivor = ""] = yield* instancesNamed(plan, names);
  if (key === survivor) throw new Refusal(`Both keys already name one ${entity.id}`);
  const [from, into] = [literal(key), literal(survivor)];
  const { aliases } = yield* queryRow<{ aliases: string[] }>(
    sql`SELECT ARRAY(SELECT identifier FROM ${aliasesOf(run, entity.id)} a WHERE owner = ${from} UNION SELECT ${from}) AS aliases`,
  );
  const held = sql`
    SELECT identifier, coalesce(eff, ${run.now}) AS eff, data_key FROM unnest(${textArray(aliases)}) given (identifier)
    LEFT JOIN ${aliasesOf(run, entity.id)} a USING (identifier)`;
  // The survivor may have lost one of them before, and the gain must be the newer row.
  const lostAt = sql`SELECT max(eff) FROM ${lostAliasesOf(run, entity.id)} l WHERE l.identifier = h.identifier AND l.owner = ${into}`;
  const gained = sql`(SELECT identifier, ${into} AS owner, greatest(eff, (${lostAt})) AS eff, data_key FROM held h) a`;
  const recorded = yield* query(sql`
    WITH held AS MATERIALIZED (${held}),
    lost AS (${insertAliases(plan, sql`data_key`, "lost", sql`(SELECT *, ${from} AS owner FROM held) a`)})
    ${insertAliases(plan, sql`data_key`, "gained", gained)}`);

  const retargeted = (source: EntityPlan) => retarget(source, entity.id, textArray(aliases), into);
  const renamed = { withdrawn: 0, added: 0, rowsWritten: 2 * recorded.rowCount };
  const mergedAt = [...(state.mergedAt ?? []), run.time];
  yield* finish({
    plan: { ...plan, state: { ...withoutMarks(state), hasPassedAliases: true, mergedAt } },
    amended: together(renamed, yield* moveInstance(plan, from, into), yield* retargeted(plan)),
  });
  for (const source of others) {
    const amended = yield* retargeted(source);
    if (amended.withdrawn > 0) yield* finish({ plan: source, amended });
  }
}

export function* releaseAlias(plan: EntityPlan, alias: string): Work<Mended> {
  const { run, entity } = plan;
  requireAliases(plan);
  const [key] = yield* instancesNamed(plan, [alias]);
  const held = sql`${aliasesOf(run, entity.id)} a WHERE identifier = ${literal(alias)} AND identifier <> owner`;
  const { rowCount } = yield* query(insertAliases(plan, sql`data_key`, "lost", held));
  if (key === alias || rowCount === 0) {
    throw new Refusal(`That identifier is the key of its ${entity.id}, and only an alias can be released`, {
      help: "`dmdl explain` lists an instance's aliases. Nothing was changed.",
    });
  }
  const state = {
    ...withoutMarks(plan.state),
    hasPassedAliases: true,
    releasedAt: [...(plan.state.releasedAt ?? []), run.time],
  };
  return { plan: { ...plan, state }, amended: { withdrawn: 0, added: 0, rowsWritten: rowCount } };
}
