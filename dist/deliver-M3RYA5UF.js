import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  mend,
  undo
} from "./chunk-HZ4LTDSU.js";
import {
  LOAD_COLUMNS,
  loadFigures,
  renderLoad,
  renderUndo,
  undoneRuns
} from "./chunk-U7QCA3M6.js";
import {
  deploy,
  rollback,
  standingOf
} from "./chunk-OESAX7ZQ.js";
import "./chunk-NDC4KZXZ.js";
import {
  generateMigration
} from "./chunk-KAO4WDLP.js";
import {
  withWarehouse
} from "./chunk-E26BOH6G.js";
import {
  guard,
  ungatedRun
} from "./chunk-5TUPIZIX.js";
import {
  readState
} from "./chunk-WTWZRZDY.js";
import {
  marker
} from "./chunk-D5ZPXYOD.js";
import {
  cleanedUp,
  describeDrift,
  renderChanges,
  repairsOf,
  restatementsOf,
  withMends
} from "./chunk-PDNVPUU7.js";
import {
  describeUnloaded,
  exportLines,
  loadNotes,
  loadWarnings,
  martLines,
  mendHeadline,
  mendLines,
  renderMend,
  rowsMended,
  testWarnings
} from "./chunk-CCWVLDWD.js";
import {
  blocks,
  code,
  fenced,
  link,
  message,
  table,
  text,
  writeJsonReport
} from "./chunk-G3VD5TTW.js";
import {
  deployPlanHash,
  makePlan,
  matchesPlan,
  planText
} from "./chunk-W6V2O74T.js";
import {
  addedMends,
  changesOfLast,
  handWrittenSql
} from "./chunk-J7VJIHVE.js";
import {
  continuedTables,
  knownTables
} from "./chunk-ZSLPUUXW.js";
import "./chunk-S4LLANIZ.js";
import {
  upgraded
} from "./chunk-AYLKHYVX.js";
import "./chunk-NCOL6ZNP.js";
import "./chunk-HE7CJ6P7.js";
import {
  nextBlueprint,
  relationshipName
} from "./chunk-Y5GCYTNN.js";
import "./chunk-TEPGVHW2.js";
import {
  evidenceOf,
  holds
} from "./chunk-G473YTXQ.js";
import "./chunk-DTMXESC4.js";
import {
  failureAnnotations
} from "./chunk-LZCER6MA.js";
import "./chunk-VRUSXQFS.js";
import "./chunk-IDFQCQQ7.js";
import "./chunk-5VH7QEIQ.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-HHSOFIMK.js";
import "./chunk-LRA5S57G.js";
import "./chunk-23AZP4U3.js";
import {
  IncompleteLoad,
  live,
  liveById,
  readApplied,
  requireDeployed,
  requireOwnWarehouse,
  runLoad
} from "./chunk-VFSKRRV7.js";
import {
  openProject,
  readProject
} from "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  blueprintAfter,
  counted,
  figure,
  pathOf,
  readHistory,
  withoutOpeningCalls
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  changedParts,
  diskFiles,
  partsOf,
  sameDefinition
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/delivery/deliver.ts
init_define_navigator();

// src/commands/delivery/deliver.ts
init_define_navigator();
import { join } from "node:path";

// src/commands/delivery/operations.ts
init_define_navigator();

// src/report/delivery.ts
init_define_navigator();
var MOST = { migrations: 20, entities: 100, warnings: 20, line: 300, failure: 12e3 };
function migrationsText({ migrations, applied, planHash }) {
  const lines = migrations.flatMap(({ name, changes }) => [
    `${applied ? "Applied" : "Pending:"} ${name}`,
    renderChanges(changes)
  ]);
  return [...lines, applied ? "" : `Plan hash: ${planHash}`].filter(Boolean).join("\n");
}
function outcomeText(delivery) {
  const { load: load2, undone, retracted, mended } = delivery;
  if (retracted) return renderMend(retracted);
  if (undone) return renderUndo(undone);
  return [...mendLines(mended), load2 ? renderLoad(load2) : `\u2713 ${headline(delivery)}`].join("\n");
}
function deliveryMarkdown(delivery, errors, place) {
  const { migrations, applied, planHash, load: load2, approval, warnings, commit, runUrl, seconds } = delivery;
  const mend2 = delivery.retracted ?? delivery.mended ?? load2?.mended;
  const verdict = errors.length === 0 ? `\u2705 ${text(headline(delivery))}` : `\u274C ${failedHeadline(delivery)}`;
  return blocks(
    `### ${verdict}${place && ` (${text(place)})`}`,
    errors.length > 0 && fenced(errors.join("\n\n").slice(0, MOST.failure), "text"),
    migrations.length > 0 && migrationTable(delivery),
    errors.length === 0 && migrations.length > 0 && !applied && `Plan hash: ${code(planHash ?? "")}`,
    approval && `Approval: ${describeApproval(approval)}`,
    mend2 && fenced(mendLines(mend2).slice(0, MOST.entities).join("\n"), "text"),
    load2 && loadTable(load2),
    firstOf(
      [
        ...(load2?.unloaded ?? []).map((one) => `\u274C ${describeUnloaded(one)}`),
        ...martLines(load2?.marts),
        ...exportLines(load2)
      ],
      MOST.warnings,
      (shown) => shown.map((one) => `- ${text(one.slice(0, MOST.line))}`).join("\n")
    ),
    firstOf(
      warnings,
      MOST.warnings,
      (shown) => shown.map((one) => `- \u26A0\uFE0F ${message(one.slice(0, MOST.line))}`).join("\n")
    ),
    `Commit ${code(commit.slice(0, 7))} \xB7 ${link("the run", runUrl)} took ${seconds.toFixed(1)} s`
  );
}
function headline({ migrations, applied, overtakenBy, load: load2, undone, rolledBack, retracted }) {
  if (retracted) return mendHeadline(retracted);
  if (overtakenBy) return `Nothing to do: the warehouse is already past this commit, at ${overtakenBy}`;
  if (rolledBack) return `Rolled back ${rolledBack}`;
  if (undone) {
    const rows = Object.values(undone.rowsRemoved).reduce((sum, count) => sum + count, 0);
    return `Undid ${undoneRuns(undone)}, removing ${counted(rows, "row")}`;
  }
  const loaded = load2 && `${counted(load2.rowsWritten, "row")} in run ${load2.run}`;
  if (applied) return `Applied ${counted(applied, "migration")}${loaded ? ` and wrote ${loaded}` : ""}`;
  if (loaded) return `Wrote ${loaded}`;
  return migrations.length > 0 ? `${counted(migrations.length, "migration")} to apply` : "No migration is pending";
}
function failedHeadline(delivery) {
  const { migrations, applied, load: load2 } = delivery;
  if (load2) return `${headline(delivery)}, with errors`;
  if (applied) return `Applied ${counted(applied, "migration")}, but the load failed`;
  return migrations.length > 0 ? "The deploy did not complete" : "The run failed";
}
function migrationTable({ migrations, applied }) {
  return firstOf(
    migrations,
    MOST.migrations,
    (shown) => table(
      [applied ? "Applied" : "Pending", "Changes", "Approval"],
      shown.map((one) => [code(one.name), describeChanges(one), describeApproval(one.approval)])
    )
  );
}
function describeChanges({ handWritten, changes }) {
  if (handWritten) return "hand-written SQL";
  const counts = ["breaking", "reload", "additive", "cosmetic"].flatMap((kind) => {
    const { length } = changes.filter((change) => change.class === kind);
    return length === 0 ? [] : kind === "breaking" ? `**${length} breaking**` : `${length} ${kind}`;
  });
  return counts.join(", ");
}
function describeApproval({ kind, approver = "", pullRequest } = { kind: "none" }) {
  switch (kind) {
    case "review":
      return `${text(approver)} approved pull request ${pullRequest}`;
    case "ratification":
      return `${text(approver)} ratified it in pull request ${pullRequest}`;
    case "environment":
      return `${text(approver)} approved the run`;
    case "plan-hash":
      return `${text(approver)} gave the plan hash`;
    case "none":
      return "none";
  }
}
function loadTable({ entities }) {
  const headings = LOAD_COLUMNS.map((title, index) => index === 0 ? title : `${title}:`);
  const busiestFirst = entities.toSorted((one, other) => other.rowsWritten - one.rowsWritten);
  return firstOf(
    busiestFirst,
    MOST.entities,
    (shown) => table(
      headings,
      shown.map((one) => [code(one.entity), ...loadFigures(one).map(figure)])
    )
  );
}
function firstOf(items, most, render) {
  return blocks(render(items.slice(0, most)), items.length > most && `And ${items.length - most} more.`);
}

// src/commands/gate/prove.ts
init_define_navigator();

// src/commands/gate/environment-proof.ts
init_define_navigator();
import { posix } from "node:path";

// src/commands/gate/authors.ts
init_define_navigator();

// src/commands/gate/pull-changes.ts
init_define_navigator();

// src/commands/gate/same-changes.ts
init_define_navigator();

// src/migrations/chain/own-layout.ts
init_define_navigator();
var ORDERS = [
  ({ columns }, attribute) => Math.max(...attribute.columns.map(({ id }) => positionIn(columns, id))),
  ({ contexts }, { id }) => positionIn(contexts, id)
];
function hasOwnLayout(chain) {
  const [before, after, last] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain), chain.at(-1)];
  if (!last || !after || last.parts.size === 0) return true;
  if (last.intent.format) return changedParts(partsOf(upgraded(before)), partsOf(after)).size === 0;
  return ORDERS.some((order) => {
    const [earlier, written] = [chain.slice(0, -1), asWritten(before, after, order)];
    const next = cleanedUp(before, nextBlueprint(before, written), {}, [last]).after;
    const generated = withMends(
      earlier,
      next,
      repairsOf(earlier, next, written),
      restatementsOf(before, next, [], [last])
    );
    return changedParts(partsOf(generated), partsOf(after)).size === 0;
  });
}
function asWritten(before, { definition, layout }, order) {
  const names = new Map(knownTables(before).map(({ dataKey, name }) => [dataKey, name]));
  const mends = addedMends(before, { definition, layout });
  const repairOf = (dataKey, column) => mends.flatMap(
    ({ mend: mend2, ...on }) => mend2.kind === "repair" && mend2.dataKey === dataKey && on.column === column ? mend2.using : []
  )[0];
  const entities = sortedBy(definition.entities, ({ id }) => liveById(layout.entities, id).key).map((entity) => {
    const now = liveById(layout.entities, entity.id);
    const old = live(before?.layout.entities ?? []).find(({ key }) => key === now.key);
    const tables = entity.tables.map((table2, index) => ({
      ...table2,
      renamedFrom: names.get(Number(now.dataKeys[index])),
      attributes: table2.attributes.map((mapped) => ({
        ...mapped,
        values: mapped.values.map((value) => ({ ...value, repairUsing: repairOf(now.dataKeys[index], value.column) }))
      }))
    }));
    return entityAsWritten({ ...entity, tables }, old, now, order);
  });
  const relationships = sortedBy(definition.relationships, ({ id }) => positionIn(layout.relationships, id)).map(
    (relationship) => {
      const { typeKey } = liveById(layout.relationships, relationship.id);
      const old = live(before?.layout.relationships ?? []).find((other) => other.typeKey === typeKey);
      return { ...relationship, renamedFrom: old && relationshipName(old) };
    }
  );
  return { ...definition, entities, relationships };
}
function entityAsWritten(entity, old, now, order) {
  const attributes = sortedBy(entity.attributes, (attribute) => order(now, attribute)).map((attribute) => {
    const { typeKey } = liveById(now.contexts, attribute.id);
    const columns = sortedBy(attribute.columns, ({ id }) => positionIn(now.columns, id)).map((column) => {
      const { key } = liveById(now.columns, column.id);
      return { ...column, renamedFrom: live(old?.columns ?? []).find((other) => other.key === key)?.id };
    });
    const renamedFrom = live(old?.contexts ?? []).find((other) => other.typeKey === typeKey)?.id;
    return { ...attribute, columns, renamedFrom };
  });
  return { ...entity, attributes, renamedFrom: old?.id };
}
function positionIn(items, id) {
  return items.indexOf(liveById(items, id));
}
function sortedBy(items, position) {
  return items.toSorted((one, other) => position(one) - position(other));
}

// src/commands/gate/same-changes.ts
function changesMade(earlier, chain, written) {
  const shared = chain.length - standingOf(chain, earlier).pending.length;
  const base = blueprintAfter(chain.slice(0, shared));
  const result = written ? nextBlueprint(base, written) : blueprintAfter(chain);
  const before = partsOf({ definition: base?.definition });
  const touched = changedParts(before, partsOf({ definition: result?.definition }));
  const definitions = [...touched].map(([path, after]) => JSON.stringify([path, before.get(path), after])).sort();
  const effects = chain.slice(shared).flatMap((_, index) => effectsOfLast(chain.slice(0, shared + index + 1)));
  const continued = continuedTables(base, written ? nextBlueprint(blueprintAfter(chain), written) : result);
  return JSON.stringify({ definitions, continued, effects });
}
function effectsOfLast(chain) {
  const intent = chain.at(-1)?.intent ?? {};
  const changes = changesOfLast(chain);
  return [
    ...changes.filter((change) => change.class === "breaking").map(({ kind, subject }) => `${kind}:${subject}`),
    ...Object.entries(intent.convert ?? {}).map(([column, expression]) => `convert:${column}:${expression}`),
    ...addedMends(blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)).map(
      ({ mend: mend2, subject, table: table2 }) => JSON.stringify([mend2.kind, subject, table2, mend2.kind === "repair" && mend2.using])
    ),
    ...(intent.purge ?? []).map((id) => `purge:${id}`),
    ...intent.upgrade ? ["upgrade"] : []
  ].sort().concat(handWrittenSql(chain) ?? (hasOwnLayout(chain) ? [] : withoutOpeningCalls(chain.at(-1)?.text ?? "")));
}

// src/commands/gate/pull-changes.ts
async function unseen(evidence, pull, approval, migration) {
  const { commit } = approval;
  if (commit === void 0) return "at a commit that the host cannot name";
  const base = await evidence.baseShown(pull, approval);
  if (base === void 0) return "against a base that the host cannot name";
  if (await holds(evidence, base, migration)) return "against a base that already held it, so it was not shown";
  if (commit === pull.headCommit) return void 0;
  const [shown, approved, head] = await Promise.all([
    evidence.historyAt(base),
    evidence.historyAt(commit),
    evidence.historyAt(pull.headCommit)
  ]);
  const earlier = await chainBefore(evidence, pull);
  const startOf = (chain) => {
    const [stacked, merged] = [commonStart(chain, shown.chain), commonStart(chain, earlier)];
    return stacked.length > merged.length ? stacked : merged;
  };
  const seen = await changesAt(evidence, commit, startOf(approved.chain));
  if (seen === void 0) return `at ${commit.slice(0, 7)}, which did not validate`;
  const same = seen === changesMade(startOf(head.chain), head.chain);
  return same ? void 0 : `at ${commit.slice(0, 7)}, and its changes are no longer the same`;
}
async function pushedChanges(evidence, pull, name) {
  for (const { before, after } of await evidence.pushesBy(pull, name)) {
    const earlier = await chainBefore(evidence, pull);
    const was = before === void 0 ? changesMade(earlier, earlier) : await changesAt(evidence, before, earlier);
    if (was === void 0 || was !== await changesAt(evidence, after, earlier)) return true;
  }
  return false;
}
async function changesAt(evidence, commit, earlier) {
  const [{ project }, { chain, findings }] = await Promise.all([
    readProject(evidence.filesAt(commit)),
    evidence.historyAt(commit)
  ]);
  return project && findings.length === 0 ? changesMade(earlier, chain, project.definition) : void 0;
}
async function chainBefore(evidence, pull) {
  const kept = commonStart((await evidence.historyAt(pull.headCommit)).chain, evidence.chain);
  const isOwn = async (migration) => migration && (await evidence.originOf(migration)).pulls.some(({ number }) => number === pull.number);
  while (await isOwn(kept.at(-1))) kept.pop();
  return kept;
}
function commonStart(chain, other) {
  return chain.filter(({ hash }, index) => other[index]?.hash === hash);
}

// src/commands/gate/authors.ts
var isSame = (one, other = "") => one.toLowerCase() === other.toLowerCase();
async function opened(evidence, pull, name) {
  if (isSame(name, pull.author.name)) return true;
  if (await evidence.isPersonal(pull.author)) return false;
  return (await evidence.requesters(pull)).some((requester) => isSame(name, requester));
}
async function isAnonymous(evidence, pull) {
  return !await evidence.isPersonal(pull.author) && (await evidence.requesters(pull)).length === 0;
}
async function wrote(evidence, migration, name) {
  const { pulls, writer } = await evidence.originOf(migration);
  if (isSame(name, writer)) return true;
  if (pulls.length === 0) return isSame(name, await pusherOf(evidence, migration));
  for (const pull of pulls) {
    if (await opened(evidence, pull, name) || await pushedChanges(evidence, pull, name)) return true;
  }
  return false;
}
async function pusherOf(evidence, migration) {
  for (const { by, before, after } of await evidence.recentPushes()) {
    const hadIt = before !== void 0 && await holds(evidence, before, migration);
    if (!hadIt && await holds(evidence, after, migration)) return by;
  }
  return void 0;
}

// src/commands/gate/review-proof.ts
init_define_navigator();

// src/commands/gate/ratification.ts
init_define_navigator();

// src/commands/gate/verdicts.ts
init_define_navigator();
async function byApproval(evidence, pull, kind, flawOf) {
  const { number, author } = pull;
  const [objection] = await objectionsTo(evidence, pull);
  if (objection) return objection.text;
  const needed = await isAnonymous(evidence, pull) ? 2 : 1;
  const approvers = [];
  let outcome = `#${number} has no approval from a person with write access, other than its author`;
  for (const approval of await counted2(evidence, pull, true)) {
    const { reviewer } = approval;
    const flaw = await evidence.isPersonal(reviewer) ? await flawOf(approval) : "but owns the pipeline's token, with which anyone can approve in that name";
    if (flaw !== void 0) outcome = `${reviewer.name} approved #${number} ${flaw}`;
    else if (approvers.push(reviewer.name) === needed)
      return { kind, approver: approvers.join(", "), pullRequest: number };
  }
  return approvers.length === 0 ? outcome : `nobody is known to be behind ${author.name}, so #${number} needs two approvals`;
}
async function objectionsToMigration(evidence, migration) {
  const objections = [];
  for (const pull of (await evidence.originOf(migration)).pulls)
    objections.push(...await objectionsTo(evidence, pull));
  return objections;
}
async function objectionsTo(evidence, pull) {
  const objections = [];
  for (const { reviewer, cleared } of await counted2(evidence, pull, false)) {
    if (cleared && await isSettled(evidence, pull, cleared)) continue;
    objections.push({ by: reviewer.name, text: `${reviewer.name} requested changes to #${pull.number}` });
  }
  return objections;
}
async function isSettled(evidence, pull, { by, at }) {
  if (by !== void 0 && !await opened(evidence, pull, by)) return true;
  for (const approval of await counted2(evidence, pull, true)) {
    if (isAfter(approval.at, at) && await evidence.isPersonal(approval.reviewer)) return true;
  }
  return false;
}
async function counted2(evidence, pull, approved) {
  const verdicts = [];
  for (const verdict of await evidence.verdicts(pull)) {
    if (verdict.approved !== approved || await opened(evidence, pull, verdict.reviewer.name)) continue;
    if (await evidence.isWriter(verdict.reviewer)) verdicts.push(verdict);
  }
  return verdicts;
}
function isAfter(time, other) {
  return time !== void 0 && Date.parse(time) > Date.parse(other);
}

// src/commands/gate/ratification.ts
var HIDDEN = /<!--[\s\S]*?(-->|(?![\s\S]))|<[a-z][^<>]*>|\]\([^()]*\)|^ *\[[^\]\n]*\]:.*/gim;
async function ratifyMigration(evidence, migration, reason) {
  const reasons = [reason];
  for (const pull of naming(migration.hash, await evidence.recentPulls("merged"))) {
    const approvers = (await counted2(evidence, pull, true)).map(({ reviewer }) => reviewer.name);
    const objection = (await objectionsToMigration(evidence, migration)).find(({ by }) => !approvers.includes(by));
    const outcome = objection ? `${objection.text} and has not approved #${pull.number}` : await byNaming(evidence, pull, async (name) => await wrote(evidence, migration, name) && "wrote it");
    if (typeof outcome !== "string") return outcome;
    reasons.push(`#${pull.number} names its hash, but ${outcome}`);
  }
  return reasons.join("; ");
}
async function ratifyPlan(evidence, { hash }, actor) {
  const reasons = [];
  for (const pull of naming(hash, await evidence.recentPulls("open"))) {
    const outcome = await byNaming(evidence, pull, async (name) => isSame(name, actor) && "started this run");
    if (typeof outcome !== "string") return { proofs: [outcome] };
    reasons.push(`#${pull.number} names the plan hash, but ${outcome}`);
  }
  return {
    reasons: reasons.length > 0 ? reasons : ["no open pull request names the plan hash"],
    way: `Open a pull request whose description names ${hash}, have another approve it, and start a new run. Leave it open.`
  };
}
function naming(hash, pulls) {
  return pulls.filter(({ description }) => description.replace(HIDDEN, " ").toLowerCase().includes(hash));
}
async function byNaming(evidence, pull, stakeOf) {
  const edited = await evidence.editedAt(pull);
  return byApproval(evidence, pull, "ratification", async ({ reviewer, at }) => {
    if (edited !== void 0 && !isAfter(at, edited)) return "before its description was edited";
    const stake = await stakeOf(reviewer.name);
    return stake ? `and also ${stake}` : void 0;
  });
}

// src/commands/gate/review-proof.ts
async function proveByReview(evidence, pending) {
  const proofs = [];
  const reasons = [];
  const unproven = [];
  for (const migration of pending) {
    const reviewed = await byItsPull(evidence, migration);
    const outcome = typeof reviewed === "string" ? await ratifyMigration(evidence, migration, reviewed) : reviewed;
    if (typeof outcome !== "string") proofs.push(outcome);
    else {
      reasons.push(`${migration.name}: ${outcome}`);
      unproven.push(migration.hash);
    }
  }
  if (reasons.length === 0) return { proofs };
  const approvers = "by someone who did not write the migration, and by whoever requested changes to it";
  return {
    reasons,
    way: `Merge a pull request whose description names ${unproven.join(" and ")}, approved ${approvers}.`
  };
}
async function requireStillMerged(evidence, pending) {
  const latest = await evidence.latestCommit();
  for (const migration of pending) {
    if (await holds(evidence, latest, migration)) continue;
    throw new Refusal(`This checkout is old: the default branch does not hold its ${pathOf(migration)}`, {
      help: "Nothing was changed. Deploy the default branch's newest commit instead."
    });
  }
}
async function byItsPull(evidence, migration) {
  const [objection] = await objectionsToMigration(evidence, migration);
  if (objection) return objection.text;
  let outcome = "it did not come in through a merged pull request";
  for (const pull of (await evidence.originOf(migration)).pulls) {
    outcome = await holds(evidence, pull.headCommit, migration) ? await byApproval(
      evidence,
      pull,
      "review",
      async (approval) => await pushedChanges(evidence, pull, approval.reviewer.name) ? "and also pushed some of its changes" : unseen(evidence, pull, approval, migration)
    ) : `it is not what #${pull.number} held`;
    if (typeof outcome !== "string") break;
  }
  return outcome;
}

// src/commands/gate/environment-proof.ts
async function proveByEnvironment(gate, plan2) {
  const { environment, evidence, host, planHash } = gate;
  const { actor, run } = host.event;
  const { operation } = plan2;
  if (!host.runApprovals) return { reasons: ["this CI system cannot show one"] };
  const way = "Run the job in an environment with required reviewers, named in `environment`, and have one approve who neither started the run nor wrote the change.";
  if (!environment) return { reasons: ["`environment` is not set"], way };
  if (operation.kind !== "deploy" && run.attempt > 1) {
    return { reasons: ["it counts for this operation only on a run's first attempt"], way: "Start a new run." };
  }
  if (planHash && !matchesPlan(planHash, plan2)) {
    return { reasons: ["the run was given another plan's hash"], way: "Start a new run." };
  }
  const approvers = await host.runApprovals.approvers(environment);
  if (!approvers) return { reasons: [`'${environment}' has no required reviewers`], way };
  const pending = operation.kind === "deploy" ? operation.pending : [];
  const obstacle = evidence && await obstacleIn(evidence, pending);
  if (obstacle) return { reasons: [obstacle] };
  let reason = `nobody but ${actor}, who started it, has approved this run for '${environment}'`;
  for (const approver of approvers.filter((name) => !isSame(name, actor))) {
    const own = await firstWrittenBy(gate, pending, approver);
    if (own) {
      reason = `${approver} approved this run and also wrote ${own.name}`;
      continue;
    }
    if (evidence && pending.length > 0) await requireStillMerged(evidence, pending);
    return { proofs: [{ kind: "environment", approver }] };
  }
  return { reasons: [reason], way };
}
async function obstacleIn(evidence, pending) {
  for (const migration of pending) {
    const [objection] = await objectionsToMigration(evidence, migration);
    if (objection) return `${migration.name}: ${objection.text}`;
    for (const pull of (await evidence.originOf(migration)).pulls) {
      if (await isAnonymous(evidence, pull)) {
        return `${migration.name}: nobody is known to be behind ${pull.author.name}, so the approver may have written it`;
      }
    }
  }
  return void 0;
}
async function firstWrittenBy({ evidence, host, folder }, pending, name) {
  for (const migration of pending) {
    const writers = await host.runApprovals?.writersOf?.(posix.join(folder, pathOf(migration))) ?? [];
    if (writers.some((writer) => isSame(name, writer))) return migration;
    if (evidence && await wrote(evidence, migration, name)) return migration;
  }
  return void 0;
}

// src/commands/gate/prove.ts
async function prove(gate, plan2) {
  if (!gate.required) return [];
  await refuseReplay(gate, plan2);
  const reasons = [];
  const ways = [];
  for (const kind of ["review", "environment", "plan-hash"]) {
    if (!gate.proofs.includes(kind)) continue;
    const attempt = await ATTEMPTS[kind](gate, plan2).catch(failClosed);
    if ("proofs" in attempt) return attempt.proofs;
    reasons.push(...attempt.reasons.map((reason) => `  ${kind}: ${reason}`));
    if (attempt.way) ways.push(attempt.way);
  }
  if (!gate.proofs.includes("plan-hash")) {
    if (gate.planHash) reasons.push("  plan-hash: it was given, but `proofs` does not list it");
    ways.push(`If you work alone, add plan-hash to \`proofs\`, and start a run by hand with the hash ${plan2.hash}.`);
  }
  const message2 = ["The gate found no approval, so nothing was changed", planText(plan2), "Proofs:", ...reasons];
  throw new Refusal(message2.join("\n"), { help: ["take one of these ways forward", ...new Set(ways)].join("\n  - ") });
}
var ATTEMPTS = { review: byReview, environment: proveByEnvironment, "plan-hash": byPlanHash };
function failClosed(error) {
  if (!(error instanceof HostError)) throw error;
  const way = error.isForbidden ? "Let the token read the repository, its pull requests and its runs, then start the run again." : "Start the run again once the API answers.";
  return { reasons: [error.message], way };
}
async function refuseReplay({ host }, { operation, state }) {
  if (operation.kind !== "deploy") return;
  const undone = operation.pending.find(({ hash }) => state.rolledBack.includes(hash));
  if (undone && (host.event.run.attempt > 1 || await host.approvals?.isRetry?.())) {
    throw new Refusal(`${undone.name} was rolled back, so a re-run does not apply it again`, {
      help: "To apply it all the same, start a new run."
    });
  }
}
async function byReview({ evidence, host }, plan2) {
  const { operation } = plan2;
  if (!evidence) return { reasons: ["this CI system cannot show one"] };
  if (operation.kind !== "deploy") return ratifyPlan(evidence, plan2, host.event.actor);
  await requireStillMerged(evidence, operation.pending);
  return proveByReview(evidence, operation.pending);
}
async function byPlanHash({ host, planHash, environment = "" }, plan2) {
  const way = `If this plan is what you mean to do, start a run by hand with the plan hash ${plan2.hash}.`;
  if (!planHash) return { reasons: ["none was given"], way };
  if (host.approvals && host.event.kind !== "manual") {
    return { reasons: ["it counts only in a run started by hand"], way };
  }
  if (!matchesPlan(planHash, plan2)) return { reasons: ["the one given is not this plan's"], way };
  if (host.approvals || !host.runApprovals) return { proofs: [{ kind: "plan-hash", approver: host.event.actor }] };
  const [approver] = await host.runApprovals.approvers(environment) ?? [];
  if (approver) return { proofs: [{ kind: "plan-hash", approver }] };
  return { reasons: ["nobody approved this stage"], way: "Give the stage's environment an approval check." };
}

// src/commands/delivery/operations.ts
var OPERATIONS = {
  plan: [plan],
  deploy: [migrate, load],
  migrate: [migrate],
  execute: [load],
  undo: [undoLoad],
  rollback: [rollBack],
  retract: [retract]
};
async function plan(job, target) {
  const { project } = await openProject({ workflow: job.folder });
  await generateMigration({ folder: job.folder, definition: project.definition, check: true });
  const applied = await readApplied(target);
  const { pending, foreign } = standingOf(job.chain, applied);
  if (pending.length === 0) {
    job.delivery.overtakenBy = foreign.at(-1)?.name;
    return;
  }
  if (foreign.length > 0) {
    throw new Refusal(`The warehouse has applied ${foreign[0]?.name}, where this checkout has ${pending[0]?.name}`, {
      help: "If it was superseded, roll it back first. Otherwise plan from the default branch's newest commit."
    });
  }
  notePending(job, pending);
  job.delivery.planHash = deployPlanHash(applied.at(-1)?.hash, pending);
  job.gate.host.log(migrationsText(job.delivery));
}
async function migrate(job, target) {
  const { project } = await openProject({ workflow: job.folder });
  const options = { folder: job.folder, definition: project.definition, frozen: true, pipeline: pipelineOf(job) };
  const { applied, overtakenBy, drift, mended } = await deploy(target, options);
  job.delivery.applied = applied.length;
  job.delivery.mended = mended;
  job.delivery.overtakenBy = overtakenBy?.name;
  job.delivery.warnings.push(...drift.map(describeDrift));
  if (applied.length > 0) job.gate.host.log(migrationsText(job.delivery));
}
async function load(job, target) {
  const { settings, gate, delivery } = job;
  const { applied, blueprint } = await requireDeployed(target);
  for (const { name } of standingOf(job.chain, applied).pending) {
    delivery.warnings.push(`${name} is pending, so this load runs the definition from before it.`);
  }
  const pipeline = pipelineOf(job);
  const state = await readState(target);
  if (state.gated && !gate.required) throw ungatedRun();
  const massClose = settings.allowMassClose ? { kind: "mass-close" } : void 0;
  if (massClose) await pipeline.prove(makePlan(massClose, state));
  let reading;
  const locate = async (place) => {
    reading ??= readProject(diskFiles(job.folder));
    const { project } = await reading;
    return project && sameDefinition(project.definition, blueprint.definition) ? project.locate(place) : void 0;
  };
  function record(summary) {
    delivery.load = summary;
    delivery.warnings.push(...loadWarnings(summary), ...loadNotes(summary));
  }
  await runLoad(target, {
    keepGoing: settings.keepGoing,
    full: settings.full,
    exports: true,
    allowMassClose: settings.allowMassClose,
    locate,
    underLock: massClose && (() => guard(target, massClose, { pipeline })),
    onProgress: ({ entity, table: table2 }) => table2 && gate.host.log(`Loading ${entity} from ${table2}`)
  }).then(record, (error) => {
    if (error instanceof IncompleteLoad) record(error.summary);
    throw error;
  });
}
async function undoLoad(job, target) {
  job.delivery.undone = await undo(target, { pipeline: pipelineOf(job) });
  job.delivery.warnings.push(...testWarnings(job.delivery.undone.marts));
}
async function retract(job, target) {
  const { retraction } = job.settings;
  job.delivery.retracted = retraction && await mend(target, retraction, { pipeline: pipelineOf(job) });
}
async function rollBack(job, target) {
  const { name, archives, mended } = await rollback(target, { folder: job.folder, pipeline: pipelineOf(job) });
  job.delivery.rolledBack = name;
  job.delivery.mended = mended;
  job.delivery.warnings.push(...archives.map((table2) => `Rows that ${name} had added are kept in ${table2}.`));
  if (job.chain.some((migration) => migration.name === name)) {
    job.delivery.warnings.push(`The next deploy applies ${name} again, unless it is superseded or reverted first.`);
  }
}
function pipelineOf(job) {
  const { gate, delivery } = job;
  const { commit, run, actor } = gate.host.event;
  return {
    gated: gate.required,
    commit,
    run: run.url ?? run.id,
    actor,
    async prove(plan2) {
      delivery.planHash = plan2.hash;
      if (plan2.operation.kind !== "deploy") {
        const proofs2 = await prove(gate, plan2);
        delivery.approval = proofs2[0];
        return proofs2;
      }
      notePending(job, plan2.operation.pending);
      const proofs = await prove(gate, plan2);
      for (const [index, migration] of delivery.migrations.entries()) migration.approval = proofs[index] ?? proofs[0];
      return proofs;
    }
  };
}
function notePending({ chain, delivery }, pending) {
  const first = chain.length - pending.length;
  delivery.migrations = chain.slice(first).map(({ name, handWritten }, index) => ({
    name,
    handWritten,
    changes: changesOfLast(chain.slice(0, first + index + 1))
  }));
}

// src/commands/delivery/publish.ts
init_define_navigator();
var COMMENTED_MIGRATIONS = 5;
async function publish(job, failures) {
  const { settings, gate, delivery } = job;
  const { host, evidence } = gate;
  delivery.warnings.push(...await host.cautions?.() ?? []);
  const errors = failures.map(({ span, message: message2 }) => span ? `${span.file}:${span.start.line}: ${message2}` : message2);
  const place = [settings.folder === "." ? void 0 : settings.folder, gate.environment ?? settings.connection];
  const markdown = deliveryMarkdown(delivery, errors, place.filter(Boolean).join(", "));
  const warnings = [...delivery.warnings];
  if (evidence && settings.mode !== "plan") {
    await comment(job, evidence, markdown).catch((error) => {
      if (!(error instanceof HostError)) throw error;
      warnings.push(`The result was not posted on the pull request. ${error.message}`);
    });
  }
  if (failures.length === 0 || delivery.load) host.log(outcomeText(delivery));
  await host.annotate([
    ...failures,
    ...warnings.map((message2) => ({ severity: "warning", title: "dmdl", message: message2 }))
  ]);
  await host.summarize(markdown);
  await host.setOutputs({
    errors: errors.length,
    warnings: warnings.length,
    applied: delivery.applied ?? 0,
    "rows-written": delivery.retracted ? rowsMended(delivery.retracted) : delivery.load?.rowsWritten ?? 0,
    "plan-hash": delivery.planHash ?? "",
    report: await writeJsonReport(host, { mode: settings.mode, ...delivery, warnings, errors })
  });
}
async function comment({ settings, gate, delivery }, evidence, markdown) {
  const identity = [settings.folder, settings.connection, gate.environment, gate.required].map(String);
  const mark = marker("deploy", ...identity);
  const body = `${mark}
${markdown}`;
  const newest = delivery.migrations.slice(-COMMENTED_MIGRATIONS);
  const origins = (await Promise.all(newest.map(evidence.originOf))).flatMap(
    ({ pulls }) => pulls.map(({ number }) => number)
  );
  for (const number of /* @__PURE__ */ new Set([...origins, ...newest.flatMap(({ approval }) => approval?.pullRequest ?? [])])) {
    const comments = evidence.comments(number);
    const earlier = (await comments.conversation()).comments.find((each) => each.body.startsWith(mark));
    await (earlier ? comments.editComment(earlier.id, body) : comments.addComment(body));
  }
}

// src/commands/delivery/deliver.ts
async function deliver(host, settings) {
  const began = performance.now();
  const folder = join(host.root, settings.folder);
  const { chain } = await readHistory(diskFiles(folder));
  const gate = { ...settings.gate, host, folder: settings.folder, evidence: evidenceOf(host, settings.folder, chain) };
  const { commit, run } = host.event;
  const delivery = { commit, runUrl: run.url, migrations: [], warnings: [], seconds: 0 };
  const job = { settings, folder, chain, gate, delivery };
  const failures = await operate(job).then(
    () => [],
    (error) => failureAnnotations(error, settings.folder)
  );
  delivery.seconds = Math.round(performance.now() - began) / 1e3;
  await publish(job, failures);
  return failures.length === 0;
}
function operate(job) {
  return withWarehouse(job.gate.host, job.settings, async (target) => {
    await requireOwnWarehouse(target, job);
    for (const operation of OPERATIONS[job.settings.mode]) {
      if (job.delivery.overtakenBy === void 0) await operation(job, target);
    }
  });
}
export {
  deliver
};
