// Lists where a load's summary, or its refusal, differs from the model's run.
import { Refusal } from "../../../src/diagnostics/refusal.ts";
import { hasEnded, keysHeld, lastRow } from "../model/closing.ts";
import { endsAt } from "../model/ends.ts";
import { distinct, matching, same } from "../model/lists.ts";
import { closes, entityOf, RELATIONSHIPS, ROW } from "../model/mapping.ts";
import { danglingLinks, fullId, linksAt } from "./expected.ts";

/** By the names under which the model lists the rules that a load breaks. */
const REFUSALS = {
  "null key": /key.* is NULL|NULL key/i,
  "null time": /(clock|time).* is NULL|NULL (clock|time)/i,
  tie: /tie_breaker/,
  identifiers: /two instances/,
  "mass close": /\bkeys?\b.*\n.*--allow-mass-close/,
  "lost links": /\blinks?\b.*\n.*--allow-mass-close/,
  "short restatement": /restating it would withdraw/,
  "unknown key": /has no \w+ under|has been erased/,
  "one instance": /already name one/,
  "release of a key": /only an alias can be released/,
  not_null: /not_null/,
  unique: /\bunique\b/,
  accepted_values: /accepted_values/,
};

/** Which of the rules that the model finds broken the load was refused for, if any. */
export function reasonOf(outcome, { broken }) {
  const text = outcome instanceof Refusal ? `${outcome.message}\n${outcome.details.help}` : "";
  return [...broken].find((reason) => REFUSALS[reason].test(text));
}

export function outcomeDifferences(outcome, run, before) {
  const failure = outcome instanceof Error && `${outcome.message}\n${outcome.details?.sample ?? ""}`;
  if (run.broken.size > 0) {
    if (reasonOf(outcome, run)) return [];
    return [`The run should have failed for: ${[...run.broken]}${failure ? `, not with: ${failure}` : ""}`];
  }
  if (failure) return [`The run failed: ${failure}`];
  return run.rows ? [...countDifferences(outcome, run, before), ...danglingDifferences(outcome, run, before)] : [];
}

function countDifferences({ entities }, run, before) {
  return entities.flatMap(({ entity, tables }) =>
    run.tables
      .filter((table) => entityOf(table) === entity)
      .flatMap((table, index) => {
        const { name } = table;
        const { fewest, most } = endedKeys(table, run, before);
        const [actual, expected] = [tables[index], run.counts[name]];
        const holds = {
          closed: actual.closed >= expected.closed + fewest && actual.closed <= expected.closed + most,
          skipped: actual.skipped === expected.skipped,
          // The rules promise a lower bound of this, and do not say how corrections are counted.
          vanished: actual.vanished <= (closes(table) ? 0 : expected.vanished),
          corrections: run.followsDeploy || actual.corrections > 0 === expected.corrections > 0,
        };
        const wrong = Object.keys(holds).filter((count) => !holds[count]);
        return wrong.map((count) => `${name} reported ${actual[count]} ${count}, for ${expected[count]} in the model`);
      }),
  );
}

/** A key that had ended already may count again when its last row changes. */
function endedKeys(table, { state, at }, before) {
  const entity = entityOf(table);
  const ended = matching(state.instances, { entity }).filter((one) => hasEnded(one, table, at));
  const wereEnded = matching(before.instances, { entity }).filter((one) =>
    hasEnded(one, table, before.loadedAt[entity]),
  );
  const newly = ended.filter((one) => {
    const last = lastRow(one, table);
    const isNews = last.loadedAt === at || endsAt(last) > before.loadedAt[entity];
    return isNews && !matching(wereEnded, { key: one.key })[0] && keysHeld(state, table).includes(one);
  });
  const hasEnd = (one) =>
    matching(one.observations, { table: table.name, subject: ROW }).some((row) => endsAt(row) <= at);
  // The load in which a row's end comes may also withdraw that row.
  const havingEnds = matching([...state.instances, ...before.instances], { entity }).filter(hasEnd);
  return { fewest: newly.length, most: distinct(havingEnds.map(({ key }) => key)).length };
}

function danglingDifferences({ entities }, { state, reached }, before) {
  const reported = entities.flatMap(({ dangling }) => dangling);
  const linksOf = (one, id) =>
    linksAt(one, id, Infinity)
      .map(({ key, target }) => `${key} ${target}`)
      .sort();
  return Object.keys(RELATIONSHIPS).flatMap((id) => {
    const actual = matching(reported, { relationship: fullId(id) })[0]?.links;
    const expected = danglingLinks(state, id).length;
    const isDue =
      !same(linksOf(before, id), linksOf(state, id)) ||
      (expected > danglingLinks(before, id).length && !reached.has("withdrawal"));
    if (actual === undefined && !isDue) return [];
    return (actual ?? 0) === expected ? [] : [`${id} reported ${actual ?? "no"} dangling links, for ${expected}`];
  });
}
