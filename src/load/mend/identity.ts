// Two instances that turn out to be one, and an alias that turns out to be someone else's.
import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { outgoingOf } from "../../warehouse/layout.ts";
import { bare } from "../columns.ts";
import { hasAliases } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { aliasesOf, insertAliases } from "../record/aliases.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { type Amended, amendObservations, amendPeriods, type Mendings } from "../store/amend.ts";
import { isClosing, isOpen, liveObservations } from "../store/encoding.ts";
import { instancesNamed, type Mended, withoutMarks } from "./mending.ts";

function requireAliases({ entity }: EntityPlan): void {
  if (hasAliases(entity)) return;
  throw new Refusal(`${entity.id} has no aliases, because its mapping has no allow_multiple_identifiers`, {
    help: "To make two keys one, correct the source or the key's expression.",
  });
}

/** `others` are the plans of the entities that may link to this one. */
export function* mergeInstances(
  plan: EntityPlan,
  others: readonly EntityPlan[],
  mendings: Mendings,
  names: readonly [key: string, into: string],
  finish: (mended: Mended) => Work,
): Work {
  const { run, entity } = plan;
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
  const recorded = yield* query(sql`
    WITH held AS MATERIALIZED (${held}),
    lost AS (${insertAliases(plan, sql`data_key`, "lost", sql`(SELECT *, ${from} AS owner FROM held) a`)})
    ${insertAliases(plan, sql`data_key`, "gained", sql`(SELECT *, ${into} AS owner FROM held) a`)}`);

  const retargeted = (source: EntityPlan) => retarget(source, mendings, entity.id, textArray(aliases), into);
  const moved = [...(yield* moveObservations(plan, mendings, from, into)), ...(yield* retargeted(plan))];
  const state = { ...withoutMarks(plan.state), hasPassedAliases: true, hasMerged: true };
  yield* finish({
    plan: { ...plan, state },
    amended: [...moved, { withdrawn: 0, added: 0, rowsWritten: 2 * recorded.rowCount }],
  });
  for (const source of others) {
    const amended = yield* retargeted(source);
    if (amended.some(({ withdrawn }) => withdrawn > 0)) yield* finish({ plan: source, amended });
  }
}

function textArray(texts: readonly string[]): Sql {
  return sql`ARRAY[${join(texts.map(literal))}]::text[]`;
}

function* moveObservations(plan: EntityPlan, mendings: Mendings, from: Sql, into: Sql): Work<Amended[]> {
  const keys = sql`SELECT unnest(ARRAY[${from}, ${into}])::varchar AS key`;
  const last = (key: Sql, kind: Sql) =>
    sql`max(eff) FILTER (WHERE key = ${key} AND replaced IS NULL AND ${kind}) OVER (PARTITION BY feed ORDER BY eff)`;
  const hasKey = (key: Sql) =>
    sql`${last(key, isOpen(sql`shape`))} >= coalesce(${last(key, isClosing(sql`shape`))}, '-infinity')`;
  // A table that lost one of the two and still had the other had not lost the instance.
  const isVoid = (other: Sql) => sql`(${isClosing(sql`shape`)} AND ${hasKey(other)}) IS TRUE`;
  const isTied = sql`bool_or(key = ${into} AND replaced IS NULL AND NOT is_withdrawn) OVER (PARTITION BY feed, shape, eff)`;
  return [
    yield* amendObservations(plan, mendings, {
      keys,
      withdraws: sql`key = ${from} OR ${isVoid(from)}`,
      copies: sql`key = ${from} AND is_withdrawn AND NOT ${isVoid(into)} AND NOT ${isTied}`,
      changes: { key: into },
    }),
    yield* amendPeriods(plan, mendings, {
      keys,
      withdraws: sql`key = ${from}`,
      copies: sql`is_withdrawn`,
      changes: { key: into },
    }),
  ];
}

/** Points an entity's links to any of the names at the survivor. */
function* retarget(source: EntityPlan, mendings: Mendings, entity: string, names: Sql, into: Sql): Work<Amended[]> {
  const amended: Amended[] = [];
  for (const { slot, typeKey } of outgoingOf(source.run.layout, source.layout).filter(
    ({ target }) => target === entity,
  )) {
    const inSet = sql`${bare(slot)} && ${names}`;
    const set = sql`
      ARRAY(SELECT DISTINCT CASE WHEN one = ANY (${names}) THEN ${into} ELSE one END COLLATE "C" FROM unnest(${bare(slot)}) one ORDER BY 1)
        COLLATE "default"`;
    const isTarget = sql`type_key = ${typeKey} AND target = ANY (${names})`;
    const copies = sql`is_withdrawn`;
    amended.push(
      yield* amendObservations(source, mendings, {
        keys: liveObservations(source, sql`key`, inSet),
        withdraws: inSet,
        copies,
        changes: { [slot]: set },
      }),
      yield* amendPeriods(source, mendings, {
        keys: sql`SELECT key FROM ${source.tables.linkPeriods} WHERE ${isTarget}`,
        withdraws: isTarget,
        copies,
        changes: { target: into },
      }),
    );
  }
  return amended;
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
  const state = { ...withoutMarks(plan.state), hasPassedAliases: true };
  return { plan: { ...plan, state }, amended: [{ withdrawn: 0, added: 0, rowsWritten: rowCount }] };
}
