import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-3NMXP3OK.js";
import {
  renderFindings
} from "./chunk-GQ6ARNGB.js";
import {
  deploy,
  install,
  readDrift,
  rollback,
  standingOf
} from "./chunk-DAH6FDU2.js";
import "./chunk-R4ROSC35.js";
import "./chunk-2Z7OAOHY.js";
import {
  isGated
} from "./chunk-VWCFAG7S.js";
import "./chunk-GW5NXZBL.js";
import {
  readDeployed
} from "./chunk-G2FFLRSE.js";
import "./chunk-UUJSTQ6C.js";
import {
  deployPlanHash
} from "./chunk-2JKRN75J.js";
import {
  describeDrift,
  renderDeployment
} from "./chunk-CNNWN23A.js";
import {
  openProject,
  readHistory
} from "./chunk-VIXZOXLQ.js";
import {
  projectFolder
} from "./chunk-GWJSJ2A2.js";
import "./chunk-Q6V6BR4N.js";
import {
  blueprintAfter
} from "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-VQWJQBKJ.js";
import {
  color,
  note,
  report
} from "./chunk-IPRFHYAN.js";
import "./chunk-NJ2PKMUK.js";
import {
  diskFiles,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import {
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import "./chunk-IBAXHUH6.js";
import "./chunk-3LYPFI5W.js";
import {
  counted
} from "./chunk-QZ26JPQQ.js";
import {
  sameDefinition
} from "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import {
  metadataObject
} from "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/run/deploy.ts
init_define_navigator();

// src/commands/status.ts
init_define_navigator();

// src/postgres/activity.ts
init_define_navigator();
var RECENT_RUNS = 5;
async function recentRuns({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT run, status, started_at AS "startedAt", summary -> 'rowsWritten' AS "rowsWritten", error
    FROM ${metadataObject(schemas, "runs")} ORDER BY run DESC LIMIT ${RECENT_RUNS}`);
  return rows;
}
async function freshnessOf({ database, schemas }, entities) {
  const { rows } = await database.query(sql`
    SELECT entity, max(loaded_at) AS "loadedAt", max(loaded_at) FILTER (WHERE "rowsWritten" > 0) AS "changedAt"
    FROM ${metadataObject(schemas, "runs")}, jsonb_to_recordset(summary -> 'entities') AS loaded (entity text, "rowsWritten" bigint)
    WHERE status = 'succeeded' GROUP BY entity`);
  const found = new Map(rows.map((row) => [row.entity, row]));
  return entities.map((entity) => found.get(entity) ?? { entity, loadedAt: null, changedAt: null });
}

// src/commands/status.ts
async function status(target, { folder, definition }) {
  const { chain, findings } = await readHistory(diskFiles(folder));
  const locked = blueprintAfter(chain)?.definition;
  const problems = findings.map(({ message }) => message);
  if (!definition) problems.push("The project has errors, which dmdl check shows");
  else if (findings.length === 0 && !(locked && sameDefinition(locked, definition))) {
    problems.push("The project has changes that no migration holds, which dmdl plan shows");
  }
  return transaction(target.database, { discard: true }, async () => {
    const deployed = await readDeployed(target);
    const applied = deployed?.applied ?? [];
    const { pending, foreign } = standingOf(chain, applied);
    const entities = deployed?.blueprint.definition.entities.map(({ id }) => id);
    return {
      profile: target.profile,
      gated: await isGated(target),
      applied,
      pending: pending.map(({ name }) => name),
      planHash: pending.length > 0 && foreign.length === 0 ? deployPlanHash(applied.at(-1)?.hash, pending) : void 0,
      foreign: foreign.map(({ name }) => name),
      problems,
      drift: deployed ? await readDrift(target) : [],
      runs: deployed ? await recentRuns(target) : [],
      freshness: entities ? await freshnessOf(target, entities) : []
    };
  });
}

// src/report/status.ts
init_define_navigator();
function renderStatus(status2) {
  const { profile, gated, applied, pending, planHash, foreign, problems, drift, runs, freshness } = status2;
  const last = applied.at(-1);
  const section = (title, lines) => lines.length > 0 ? [`${title}
${lines.join("\n").replace(/^/gm, "  ")}`] : [];
  const width = Math.max(0, ...freshness.map(({ entity }) => entity.length));
  return [
    `Profile ${profile}${gated ? " (gated)" : ""}: ${last ? `at ${last.name} since ${time(last.appliedAt)}` : "nothing is deployed"}`,
    pending.length > 0 ? section(`Pending migrations${planHash ? ` (plan hash ${planHash})` : ""}`, pending) : "No migration is pending",
    section("Applied, but not in this project", foreign),
    section("The project's files", problems),
    section("Drift", drift.map(driftLines)),
    section("Recent runs", runs.map(runLine)),
    section(
      "Freshness",
      freshness.map((one) => `${one.entity.padEnd(width)}  ${freshnessText(one)}`)
    )
  ].flat().join("\n\n");
}
function driftLines(drift) {
  if (!drift.expected) return describeDrift(drift);
  const lead = drift.expected.startsWith("CREATE ") ? "This restores it" : "Its columns should be";
  return `${describeDrift(drift)}. ${lead}:
${drift.expected.trimEnd().replace(/^/gm, "    ")}`;
}
function runLine({ run, status: status2, startedAt, rowsWritten, error }) {
  const outcome = error?.split("\n")[0] ?? (rowsWritten === null ? "" : `${counted(Number(rowsWritten), "row")} written`);
  return `${run.padStart(5)}  ${time(startedAt)}  ${status2.padEnd(9)}  ${outcome}`.trimEnd();
}
function freshnessText({ loadedAt, changedAt }) {
  if (!loadedAt) return "never loaded";
  return `loaded ${time(loadedAt)}${changedAt ? `, last changed ${time(changedAt)}` : ""}`;
}
function time(timestamp) {
  return `${timestamp.slice(0, 19).replace("T", " ")} UTC`;
}

// src/cli/run/deploy.ts
async function runInstall(options) {
  const result = await onTarget(options, async (target) => ({
    created: await install(target),
    schemas: target.schemas
  }));
  report(
    options,
    result,
    ({ created, schemas }) => `${created ? "Installed" : "Already installed"}: ${Object.values(schemas).join(", ")}`
  );
}
async function runDeploy(options) {
  const { project, profiles, folder, findings, sources } = await openProject(options);
  note(renderFindings(findings, { sources, color, displayPath: shownFrom(folder) }));
  const { definition } = project;
  const connection = options.connection ?? definition.connection;
  const result = await withTarget(
    profiles,
    { connection, folder },
    (target) => deploy(target, { ...options, folder, definition })
  );
  if (result.overtakenBy) {
    throw new Refusal(`The warehouse is ahead of this checkout: it is at ${result.overtakenBy.name}`, {
      help: "Update the checkout. If that migration has been withdrawn, roll back first: dmdl rollback"
    });
  }
  report(options, result, (data) => renderDeployment(data, shownFrom(folder)));
}
async function runStatus(options) {
  const definition = await openProject(options).then(
    ({ project }) => project.definition,
    (error) => error instanceof Refusal ? void 0 : Promise.reject(error)
  );
  report(
    options,
    await onTarget(options, (target) => status(target, { folder: projectFolder(options), definition })),
    renderStatus
  );
}
async function runRollback(options) {
  const reverted = await onTarget(
    options,
    (target) => rollback(target, { ...options, folder: projectFolder(options) })
  );
  report(
    options,
    { reverted },
    () => [
      `Rolled back ${reverted.name}`,
      ...reverted.archives.map((table) => `  Rows that it had added are kept in ${table}`)
    ].join("\n")
  );
}
export {
  runDeploy,
  runInstall,
  runRollback,
  runStatus
};
