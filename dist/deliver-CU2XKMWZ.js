import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  undo
} from "./chunk-ROPT3CMR.js";
import {
  LOAD_COLUMNS,
  loadFigures,
  loadNotes,
  renderLoad,
  renderUndo
} from "./chunk-WG6DYEJL.js";
import {
  deploy,
  rollback,
  standingOf
} from "./chunk-DAH6FDU2.js";
import {
  guard,
  ungatedRun
} from "./chunk-R4ROSC35.js";
import {
  generateMigration
} from "./chunk-2Z7OAOHY.js";
import {
  runLoad
} from "./chunk-UYN5PTEG.js";
import "./chunk-PN5RZHCH.js";
import {
  readState
} from "./chunk-VWCFAG7S.js";
import "./chunk-GW5NXZBL.js";
import {
  readDeployed,
  requireDeployed
} from "./chunk-G2FFLRSE.js";
import {
  blocks,
  code,
  fenced,
  link,
  marker,
  message,
  table,
  text,
  writeJsonReport
} from "./chunk-LE73WWYL.js";
import {
  deployPlanHash,
  makePlan,
  matchesPlan,
  planText
} from "./chunk-2JKRN75J.js";
import {
  cleanedUp,
  describeDrift,
  renderChanges
} from "./chunk-CNNWN23A.js";
import {
  openProfiles,
  openProject,
  readHistory,
  readProject
} from "./chunk-VIXZOXLQ.js";
import "./chunk-GWJSJ2A2.js";
import {
  changesOfLast,
  handWrittenSql
} from "./chunk-Q6V6BR4N.js";
import {
  blueprintAfter,
  pathOf,
  withoutOpeningCalls
} from "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-VQWJQBKJ.js";
import {
  failureAnnotations
} from "./chunk-PJ5ZPOZT.js";
import "./chunk-XBE5EH42.js";
import "./chunk-NJ2PKMUK.js";
import {
  isOnDefaultBranch
} from "./chunk-2KDM7BHB.js";
import "./chunk-2ONPOCO4.js";
import {
  HostError
} from "./chunk-6YA5N7IB.js";
import {
  diskFiles
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import {
  withTarget
} from "./chunk-TVAXE4ST.js";
import {
  findProfile
} from "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-22CQYFTD.js";
import "./chunk-QQNX322P.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import {
  nextBlueprint,
  relationshipName
} from "./chunk-IBAXHUH6.js";
import {
  live,
  liveById
} from "./chunk-3LYPFI5W.js";
import {
  counted,
  figure
} from "./chunk-QZ26JPQQ.js";
import {
  changedParts,
  partsOf,
  sameDefinition
} from "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/delivery/deliver.ts
init_define_navigator();
import { join } from "node:path";

// src/commands/gate/evidence.ts
init_define_navigator();
import { posix } from "node:path";
function evidenceOf(host, folder, chain) {
  const { approvals, repository } = host;
  if (!approvals || !repository) return void 0;
  const answers = /* @__PURE__ */ new Map();
  const once = (question, ask) => {
    if (!answers.has(question)) answers.set(question, ask());
    return answers.get(question);
  };
  const filesAt = (commit) => once(`files ${commit}`, () => repository.filesAt(commit, folder));
  return {
    approvals,
    chain,
    filesAt,
    pullsThatBrought: (migration) => once(`pulls ${migration.name}`, () => approvals.pullsThatChanged(posix.join(folder, pathOf(migration)))),
    recentPulls: () => once("recent", () => approvals.recentPulls()),
    historyAt: (commit) => once(`history ${commit}`, () => readHistory(filesAt(commit)))
  };
}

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
  const { load: load2, undone } = delivery;
  if (undone) return renderUndo(undone);
  return load2 ? renderLoad(load2) : `\u2713 ${headline(delivery)}`;
}
function deliveryMarkdown(delivery, errors, place) {
  const { migrations, applied, planHash, load: load2, approval, warnings, commit, runUrl, seconds } = delivery;
  const verdict = errors.length === 0 ? `\u2705 ${text(headline(delivery))}` : `\u274C ${failedHeadline(delivery)}`;
  return blocks(
    `### ${verdict}${place && ` (${text(place)})`}`,
    errors.length > 0 && fenced(errors.join("\n\n").slice(0, MOST.failure), "text"),
    migrations.length > 0 && migrationTable(delivery),
    errors.length === 0 && migrations.length > 0 && !applied && `Plan hash: ${code(planHash ?? "")}`,
    approval && `Approval: ${describeApproval(approval)}`,
    load2 && loadTable(load2),
    firstOf(
      warnings,
      MOST.warnings,
      (shown) => shown.map((one) => `- \u26A0\uFE0F ${message(one.slice(0, MOST.line))}`).join("\n")
    ),
    `Commit ${code(commit.slice(0, 7))} \xB7 ${link("the run", runUrl)} took ${seconds.toFixed(1)} s`
  );
}
function headline({ migrations, applied, overtakenBy, load: load2, undone, rolledBack }) {
  if (overtakenBy) return `Nothing to do: the warehouse is already past this commit, at ${overtakenBy}`;
  if (rolledBack) return `Rolled back ${rolledBack}`;
  if (undone) {
    const rows = Object.values(undone.rowsRemoved).reduce((sum, count) => sum + count, 0);
    return `Undid run ${undone.runs.join(", ")}, removing ${counted(rows, "row")}`;
  }
  const loaded = load2 && `${counted(load2.rowsWritten, "row")} in run ${load2.run}`;
  if (applied) return `Applied ${counted(applied, "migration")}${loaded ? ` and wrote ${loaded}` : ""}`;
  if (loaded) return `Wrote ${loaded}`;
  return migrations.length > 0 ? `${counted(migrations.length, "migration")} to apply` : "No migration is pending";
}
function failedHeadline({ migrations, applied }) {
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

// src/commands/gate/review-proof.ts
init_define_navigator();

// src/commands/gate/same-changes.ts
init_define_navigator();

// src/migrations/own-layout.ts
init_define_navigator();
var ORDERS = [
  ({ columns }, attribute) => Math.max(...attribute.columns.map(({ id }) => positionIn(columns, id))),
  ({ contexts }, { id }) => positionIn(contexts, id)
];
function hasOwnLayout(chain) {
  const [before, after, last] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain), chain.at(-1)];
  if (!last || !after || last.parts.size === 0) return true;
  return ORDERS.some((order) => {
    const generated = cleanedUp(before, nextBlueprint(before, asWritten(before, after, order)), {}, [last]).after;
    return changedParts(partsOf(generated), partsOf(after)).size === 0;
  });
}
function asWritten(before, { definition, layout }, order) {
  const entities = sortedBy(definition.entities, ({ id }) => liveById(layout.entities, id).key).map((entity) => {
    const now = liveById(layout.entities, entity.id);
    const old = live(before?.layout.entities ?? []).find(({ key }) => key === now.key);
    return entityAsWritten(entity, old, now, order);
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
  return JSON.stringify({ definitions, effects });
}
function effectsOfLast(chain) {
  const intent = chain.at(-1)?.intent ?? {};
  const changes = changesOfLast(chain);
  return [
    ...changes.filter((change) => change.class === "breaking").map(({ kind, subject }) => `${kind}:${subject}`),
    ...Object.entries(intent.convert ?? {}).map(([column, expression]) => `convert:${column}:${expression}`),
    ...(intent.purge ?? []).map((id) => `purge:${id}`),
    ...intent.upgrade ? ["upgrade"] : []
  ].sort().concat(handWrittenSql(chain) ?? (hasOwnLayout(chain) ? [] : withoutOpeningCalls(chain.at(-1)?.text ?? "")));
}

// src/commands/gate/review-proof.ts
async function proveByReview(evidence, pending) {
  const proofs = [];
  const reasons = [];
  const unproven = [];
  for (const migration of pending) {
    const reviewed = await byItsPull(evidence, migration);
    const outcome = typeof reviewed === "string" ? await byRatification(evidence, migration, reviewed) : reviewed;
    if (typeof outcome !== "string") proofs.push(outcome);
    else {
      reasons.push(`${migration.name}: ${outcome}`);
      unproven.push(migration.hash);
    }
  }
  if (reasons.length === 0) return { proofs };
  return { reasons, way: `Merge an approved pull request whose description names ${unproven.join(" and ")}.` };
}
async function requireStillMerged(evidence, pending) {
  const { chain } = await evidence.historyAt(await evidence.approvals.latestCommit());
  const gone = pending.find(({ hash }) => !chain.some((migration) => migration.hash === hash));
  if (gone) {
    throw new Refusal(`This checkout is old: the default branch does not hold its ${pathOf(gone)}`, {
      help: "Nothing was changed. Deploy the default branch's newest commit instead."
    });
  }
}
async function byItsPull(evidence, migration) {
  let outcome = "it did not come in through a merged pull request";
  for (const pull of await evidence.pullsThatBrought(migration)) {
    const head = (await evidence.historyAt(pull.headCommit)).chain;
    outcome = head.some(({ hash }) => hash === migration.hash) ? await byApproval(evidence, pull, "review", ({ commit }) => changedSince(evidence, pull, head, commit)) : `it is not what #${pull.number} held`;
    if (typeof outcome !== "string") break;
  }
  return outcome;
}
async function changedSince(evidence, pull, head, commit) {
  if (commit === pull.headCommit) return void 0;
  if (commit === void 0) return "at a commit that the host cannot name";
  const [{ project }, approved] = await Promise.all([
    readProject(evidence.filesAt(commit)),
    evidence.historyAt(commit)
  ]);
  if (!project || approved.findings.length > 0) return `at ${commit.slice(0, 7)}, which did not validate`;
  const earlier = await chainBefore(evidence, pull, head);
  const same = changesMade(earlier, approved.chain, project.definition) === changesMade(earlier, head);
  return same ? void 0 : `at ${commit.slice(0, 7)}, and its changes are no longer the same`;
}
async function chainBefore(evidence, pull, head) {
  const kept = head.filter(({ hash }, index) => evidence.chain[index]?.hash === hash);
  const isOwn = async (migration) => migration && (await evidence.pullsThatBrought(migration)).some(({ number }) => number === pull.number);
  while (await isOwn(kept.at(-1))) kept.pop();
  return kept;
}
async function byRatification(evidence, { hash }, reason) {
  const reasons = [reason];
  for (const pull of await evidence.recentPulls()) {
    const visible = pull.description.replace(/<!--.*?(-->|$)/gs, "");
    if (!visible.toLowerCase().includes(hash)) continue;
    const edited = await evidence.approvals.editedAt(pull.number);
    const outcome = await byApproval(
      evidence,
      pull,
      "ratification",
      async ({ at = "" }) => edited === void 0 || Date.parse(edited) < Date.parse(at) ? void 0 : "before its description was edited"
    );
    if (typeof outcome !== "string") return outcome;
    reasons.push(`#${pull.number} names its hash, but ${outcome}`);
  }
  return reasons.join("; ");
}
async function byApproval({ approvals }, { number, author }, kind, flawOf) {
  const counted2 = [];
  for (const verdict of await approvals.verdicts(number)) {
    if (verdict.reviewer.name !== author && await approvals.isWriter(verdict.reviewer)) counted2.push(verdict);
  }
  const objection = counted2.find(({ approved }) => !approved);
  if (objection) return `${objection.reviewer.name} requested changes to #${number}`;
  let outcome = `#${number} has no approval from a person with write access, other than its author`;
  for (const approval of counted2) {
    const flaw = await flawOf(approval);
    if (flaw === void 0) return { kind, approver: approval.reviewer.name, pullRequest: number };
    outcome = `${approval.reviewer.name} approved #${number} ${flaw}`;
  }
  return outcome;
}

// src/commands/gate/prove.ts
async function prove(gate, plan2) {
  if (!gate.required) return [];
  refuseReplay(gate, plan2);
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
var ATTEMPTS = { review: byReview, environment: byEnvironment, "plan-hash": byPlanHash };
function failClosed(error) {
  if (!(error instanceof HostError)) throw error;
  const way = error.isForbidden ? "Let the token read the repository, its pull requests and its runs, then start the run again." : "Start the run again once the API answers.";
  return { reasons: [error.message], way };
}
function refuseReplay({ host }, { operation, state }) {
  if (operation.kind !== "deploy" || host.event.run.attempt === 1) return;
  const undone = operation.pending.find(({ hash }) => state.rolledBack.includes(hash));
  if (undone) {
    throw new Refusal(`${undone.name} was rolled back, so a re-run does not apply it again`, {
      help: "To apply it all the same, start a new run."
    });
  }
}
async function byReview({ evidence }, { operation }) {
  if (operation.kind !== "deploy") return { reasons: ["it approves migrations only"] };
  if (!evidence) return { reasons: ["this CI system cannot show one"] };
  await requireStillMerged(evidence, operation.pending);
  return proveByReview(evidence, operation.pending);
}
async function byEnvironment(gate, { operation }) {
  const { environment, evidence, host } = gate;
  const { actor, run } = host.event;
  if (!evidence?.approvals.environmentApprovers) return { reasons: ["this CI system cannot show one"] };
  const way = "Run the job in an environment with required reviewers, named in `environment`, and have another approve.";
  if (!environment) return { reasons: ["`environment` is not set"], way };
  if (operation.kind !== "deploy" && run.attempt > 1) {
    return { reasons: ["it counts for this operation only on a run's first attempt"], way: "Start a new run." };
  }
  const approvers = await evidence.approvals.environmentApprovers(environment);
  if (!approvers) return { reasons: [`'${environment}' has no required reviewers`], way };
  const approver = approvers.find((name) => name.toLowerCase() !== actor.toLowerCase());
  if (!approver)
    return { reasons: [`nobody but ${actor}, who started it, has approved this run for '${environment}'`], way };
  if (operation.kind === "deploy") await requireStillMerged(evidence, operation.pending);
  return { proofs: [{ kind: "environment", approver }] };
}
async function byPlanHash({ host, planHash }, plan2) {
  const way = `If this plan is what you mean to do, start a run by hand with the plan hash ${plan2.hash}.`;
  if (!planHash) return { reasons: ["none was given"], way };
  if (host.approvals && host.event.kind !== "manual")
    return { reasons: ["it counts only in a run started by hand"], way };
  if (!matchesPlan(planHash, plan2)) return { reasons: ["the one given is not this plan's"], way };
  return { proofs: [{ kind: "plan-hash", approver: host.event.actor }] };
}

// src/commands/delivery/operations.ts
var OPERATIONS = {
  plan: [plan],
  deploy: [migrate, load],
  migrate: [migrate],
  execute: [load],
  undo: [undoLoad],
  rollback: [rollBack]
};
async function plan(job, target) {
  const { project } = await openProject({ workflow: job.folder });
  await generateMigration({ folder: job.folder, definition: project.definition, check: true });
  const deployed = await readDeployed(target);
  const { pending, foreign } = standingOf(job.chain, deployed?.applied ?? []);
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
  job.delivery.planHash = deployPlanHash(deployed?.migration.hash, pending);
  job.gate.host.log(migrationsText(job.delivery));
}
async function migrate(job, target) {
  const { project } = await openProject({ workflow: job.folder });
  const options = { folder: job.folder, definition: project.definition, frozen: true, pipeline: pipelineOf(job) };
  const { applied, overtakenBy, drift } = await deploy(target, options);
  job.delivery.applied = applied.length;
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
  const { project } = await readProject(diskFiles(job.folder));
  delivery.load = await runLoad(target, {
    full: settings.full,
    allowMassClose: settings.allowMassClose,
    locate: project && sameDefinition(project.definition, blueprint.definition) ? project.locate : void 0,
    underLock: massClose && (() => guard(target, massClose, { pipeline })),
    onProgress: ({ entity, table: table2 }) => table2 && gate.host.log(`Loading ${entity} from ${table2}`)
  });
  delivery.warnings.push(...loadNotes(delivery.load));
}
async function undoLoad(job, target) {
  job.delivery.undone = await undo(target, { pipeline: pipelineOf(job) });
}
async function rollBack(job, target) {
  const { name, archives } = await rollback(target, { folder: job.folder, pipeline: pipelineOf(job) });
  job.delivery.rolledBack = name;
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
  if (failures.length === 0) host.log(outcomeText(delivery));
  await host.annotate([
    ...failures,
    ...warnings.map((message2) => ({ severity: "warning", title: "dmdl", message: message2 }))
  ]);
  await host.summarize(markdown);
  await host.setOutputs({
    errors: errors.length,
    warnings: warnings.length,
    applied: delivery.applied ?? 0,
    "rows-written": delivery.load?.rowsWritten ?? 0,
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
  const origins = (await Promise.all(newest.map(evidence.pullsThatBrought))).flat().map(({ number }) => number);
  for (const number of /* @__PURE__ */ new Set([...origins, ...newest.flatMap(({ approval }) => approval?.pullRequest ?? [])])) {
    const comments = evidence.approvals.comments(number);
    const earlier = (await comments.conversation()).comments.find((each) => each.body.startsWith(mark));
    await (earlier ? comments.editComment(earlier.id, body) : comments.addComment(body));
  }
}

// src/commands/delivery/deliver.ts
async function deliver(host, settings) {
  const began = performance.now();
  const folder = join(host.root, settings.folder);
  const { chain } = await readHistory(diskFiles(folder));
  const gate = { ...settings.gate, host, evidence: evidenceOf(host, settings.folder, chain) };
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
async function operate(job) {
  const { settings, folder, gate } = job;
  refuseEvent(gate.host.event, settings);
  const { profiles, connection: workflows } = await openProfiles({ workflow: folder });
  const { connection = workflows, databaseUrl } = settings;
  const hasUrl = (databaseUrl ?? process.env.DMDL_DATABASE_URL) !== void 0;
  if (gate.required && !hasUrl && findProfile(profiles, connection).type === "embedded") {
    throw new Refusal(`Profile '${connection}' is the embedded database, which is gone when the job ends`, {
      help: "Give the job its database URL or a `connection`. A secret that the job cannot see counts as not given."
    });
  }
  await withTarget(profiles, { connection, folder, databaseUrl, onSecret: gate.host.mask }, async (target) => {
    for (const operation of OPERATIONS[settings.mode]) {
      if (job.delivery.overtakenBy === void 0) await operation(job, target);
    }
  });
}
function refuseEvent(event, { mode, gate }) {
  if (event.kind === "pull-request" || event.kind === "merge-queue") {
    throw new Refusal(`mode is ${mode}, and the warehouse is never opened for a pull request (${event.name})`, {
      help: "Run this mode on the default branch, after the merge."
    });
  }
  if ((mode === "undo" || mode === "rollback") && event.kind !== "manual") {
    throw new Refusal(`mode is ${mode}, which runs only when started by hand, and this event is ${event.name}`);
  }
  if (gate.required && !isOnDefaultBranch(event)) {
    const where = event.branch === void 0 ? "no branch" : `'${event.branch}'`;
    throw new Refusal(`The gate lets only the default branch reach the warehouse, and this run is on ${where}`, {
      help: event.defaultBranch === void 0 ? "This CI system does not say which branch is the default. Name it in DMDL_DEFAULT_BRANCH." : `Run it on '${event.defaultBranch}', or set \`gate: none\` for a development warehouse.`
    });
  }
}
export {
  deliver
};
