// A snapshot also speaks by what it lacks. Its keys and links are counted, to close those that vanished and to guard the rest.
import { refuseMassClose, refuseMassUnlink } from "./compare/mass-close.ts";
import { combine, type Outcome, took } from "./outcome.ts";
import { livesOf } from "./plan/lives.ts";
import type { LinkMapping } from "./plan/mapping.ts";
import { type EntityPlan, remembering, type TablePlan } from "./plan/plan.ts";
import { allows } from "./plan/shortcuts.ts";
import { tableStateOf } from "./plan/state.ts";
import { hasOneRowPerKey, type Source, withUnchangedRows } from "./read/source.ts";
import type { Work } from "./requests.ts";
import {
  closeAfterPast,
  closeVanished,
  closeVanishedFromPast,
  countEndedKeys,
  countUnended,
  findVanished,
  findVanishedFromPast,
} from "./store/closings.ts";
import { confirmContradicted, findContradicted } from "./store/confirm.ts";
import { countOpenKeys, countOpenLinks } from "./store/keys.ts";

/** What a table held open before the load. All is 0 or empty unless it is a snapshot. */
export interface Before {
  readonly keys: number;
  /** Those of them that the guard does not count, because their last row has come to its end. */
  readonly ended: number;
  readonly links: readonly { readonly link: LinkMapping; readonly count: number }[];
  readonly outcome: Outcome;
}

/** The name under which a count is remembered. It changes whenever the same links would be counted otherwise. */
function countName({ dataKey, feeds }: TablePlan, link?: LinkMapping): string {
  return link ? `${dataKey} ${link.layout.typeKey} ${link.mode} ${feeds[0].shape}` : String(dataKey);
}

export function* countBefore(plan: EntityPlan, source: Source): Work<Before> {
  const { table } = source;
  if (!table.feeds[0].policy.isSnapshot) return { keys: 0, ended: 0, links: [], outcome: {} };
  const remembered = (plan.stored.hasRows && allows(plan.run, "key-counts") && plan.state.keyCounts) || {};
  const links = [];
  // With one row for each key, a table loses a link only with its key.
  for (const link of table.links.filter(({ mode }) => mode !== "set" || !hasOneRowPerKey(source))) {
    links.push({ link, count: remembered[countName(table, link)] ?? (yield* countOpenLinks(plan, table, link)) });
  }
  const keys = remembered[countName(table)];
  return {
    keys: keys ?? (yield* countOpenKeys(plan, table)),
    ended: yield* countEndedKeys(plan, table),
    links,
    outcome: took("key-counts", keys !== undefined),
  };
}

/** Runs after the table's rows are stored, and is told what its own feed did. */
export function* closeWhatVanished(
  start: EntityPlan,
  source: Source,
  before: Before,
  own: { readonly newKeys?: number; readonly outcome: Outcome },
): Work<{ plan: EntityPlan; outcome: Outcome }> {
  const { table } = source;
  const { isSnapshot, closesVanished, ends } = table.feeds[0].policy;
  const others = Object.entries(start.state.keyCounts ?? {}).filter(
    ([name]) => name.split(" ")[0] !== countName(table),
  );
  const counting = (plan: EntityPlan, keys?: number) =>
    withCounts(plan, keys === undefined ? others : [...others, [countName(table), keys]]);
  if (!isSnapshot) return { plan: counting(start), outcome: {} };

  const open = own.newKeys === undefined ? yield* countOpenKeys(start, table) : before.keys + own.newKeys;
  const fewestVanished = Math.max(0, open - (source.rowsRead - (own.outcome.skipped ?? 0)));
  if (!closesVanished) return { plan: counting(start, open), outcome: { vanished: fewestVanished } };
  const isAccountedFor = hasOneRowPerKey(source) && ends !== "links" && fewestVanished === 0;
  const hasLostNone = before.keys === 0 || isAccountedFor || source.changes?.hasLostRows === false;
  const vanished = hasLostNone ? 0 : yield* findVanished(start, yield* withUnchangedRows(source));
  if (vanished === 0) return { plan: counting(start, open), outcome: {} };

  const { closed, unended } = yield* countUnended(start, table, vanished);
  yield* refuseMassClose(start.run, table, unended, before.keys - before.ended);
  const plan = remembering(counting(start, open - vanished), table, { hasClosed: true });
  return { plan, outcome: combine({ closed }, yield* closeVanished(plan, table)) };
}

/** Runs after all of the entity's tables are stored. A key that a table's past leaves open and that it lacks has vanished. */
export function* closeWhatOnlyPastHas(
  start: EntityPlan,
  source: Source,
  own: Outcome,
  hasPastChanged: boolean,
): Work<{ plan: EntityPlan; outcome: Outcome }> {
  const { table } = source;
  const closes =
    table.feeds[0].policy.closesVanished && livesOf(start, table.dataKey).some(({ past }) => past.length > 0);
  // Rows that only end links leave no observation, so nothing else notices when their key vanishes.
  const mayHaveLost = hasPastChanged || table.feeds[0].policy.ends === "links";
  const { hasClosed, hasClosedPast } = tableStateOf(start.state, table.dataKey);
  const isDone = hasClosedPast && !mayHaveLost;
  // A key that had come to its end is not counted when it closes.
  const mayHaveClosed = own.closed || (own.hasChanged && table.feeds[0].policy.ends);
  const again = closes && hasClosed && (!isDone || mayHaveClosed) ? yield* closeAfterPast(start, source) : {};
  const checked = remembering(start, table, { hasClosedPast: closes || undefined });
  const closed = closes && !isDone ? yield* findVanishedFromPast(checked, yield* withUnchangedRows(source)) : 0;
  if (closed === 0) return { plan: checked, outcome: again };
  const unended = (start.state.keyCounts?.[countName(table)] ?? 0) - (yield* countEndedKeys(start, table));
  yield* refuseMassClose(start.run, table, closed, closed + unended);
  const plan = remembering(checked, table, { hasClosed: true });
  return { plan, outcome: combine(again, { closed }, yield* closeVanishedFromPast(plan, table)) };
}

/** Runs after all of the entity's tables are stored. A snapshot is the truth about now, whatever its past has said since. */
export function* answerPast(
  plan: EntityPlan,
  source: Source,
  hasPastChanged: boolean,
): Work<{ plan: EntityPlan; outcome: Outcome }> {
  const { table } = source;
  const [feed] = table.feeds;
  const { past = [] } = livesOf(plan, table.dataKey).find(({ own }) => own[0]?.feed === feed.id) ?? {};
  const answered = (isDone: boolean, outcome: Outcome = {}) => ({
    plan: remembering(plan, table, { hasAnsweredPast: isDone || undefined }),
    outcome,
  });
  if (!feed.policy.isSnapshot || past.length === 0) return answered(false);
  const isDone = tableStateOf(plan.state, table.dataKey).hasAnsweredPast && !hasPastChanged && !plan.outdated.timelines;
  const contradicted = isDone || !plan.stored.hasRows ? 0 : yield* findContradicted(plan, feed, past);
  if (contradicted === 0) return answered(true);
  const { count, outcome } = yield* confirmContradicted(plan, yield* withUnchangedRows(source));
  // A key that the table lacks may return with the row that it had, which would be no news.
  return answered(count === contradicted, outcome);
}

/** Runs after all of the table is stored. Gives the plan with its links counted. */
export function* guardLinks(plan: EntityPlan, { table }: Source, before: Before, outcome: Outcome): Work<EntityPlan> {
  const counts = Object.entries(plan.state.keyCounts ?? {});
  for (const { link, count } of before.links) {
    const left = outcome.hasChanged || outcome.hasStaleLinks ? yield* countOpenLinks(plan, table, link) : count;
    refuseMassUnlink(plan.run, table, link, count, left);
    counts.push([countName(table, link), left]);
  }
  return withCounts(plan, counts);
}

function withCounts(plan: EntityPlan, counts: readonly (readonly [string, number])[]): EntityPlan {
  return { ...plan, state: { ...plan.state, keyCounts: Object.fromEntries(counts) } };
}
