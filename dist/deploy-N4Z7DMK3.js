import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onOwnTarget,
  onTarget
} from "./chunk-PPCHU4LP.js";
import {
  deploy,
  install,
  readDrift,
  rollback,
  standingOf
} from "./chunk-OESAX7ZQ.js";
import {
  freshnessOf,
  recentRuns
} from "./chunk-NDC4KZXZ.js";
import "./chunk-KAO4WDLP.js";
import "./chunk-5TUPIZIX.js";
import {
  isGated
} from "./chunk-WTWZRZDY.js";
import {
  describeDrift,
  renderDeployment
} from "./chunk-PDNVPUU7.js";
import {
  describeMend,
  describeUnloaded,
  mendLines,
  rowsMended
} from "./chunk-CCWVLDWD.js";
import {
  deployPlanHash
} from "./chunk-W6V2O74T.js";
import "./chunk-J7VJIHVE.js";
import "./chunk-ZSLPUUXW.js";
import "./chunk-S4LLANIZ.js";
import "./chunk-AYLKHYVX.js";
import "./chunk-NCOL6ZNP.js";
import "./chunk-HE7CJ6P7.js";
import "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  renderFindings
} from "./chunk-34PYAU4W.js";
import "./chunk-3GAEELFJ.js";
import {
  color,
  note,
  report
} from "./chunk-3PRXK4AK.js";
import "./chunk-DTMXESC4.js";
import "./chunk-HHSOFIMK.js";
import "./chunk-LRA5S57G.js";
import "./chunk-23AZP4U3.js";
import {
  UTC_NOW,
  ageOf,
  describeAge,
  onlyRow,
  perform,
  readApplied,
  readDeployed,
  readStored,
  tableStateOf,
  transaction,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  openProject
} from "./chunk-TJZMHQJK.js";
import {
  projectFolder
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  blueprintAfter,
  counted,
  metadataObject,
  readHistory
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  diskFiles,
  sameDefinition,
  shownFrom
} from "./chunk-M4AH3HLL.js";
import {
  literal,
  sql,
  textArray
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/deploy.ts
init_define_navigator();

// src/cli/run/deploy.ts
init_define_navigator();

// src/commands/migrating/status.ts
init_define_navigator();

// src/postgres/health.ts
init_define_navigator();
async function failedLoads({ database, schemas }, { definition }) {
  const entities = definition.entities.filter(({ tables }) => tables.length > 0).map(({ id }) => id);
  const queue = literal(String(metadataObject(schemas, "queue")));
  const { rows } = await database.query(sql`
    SELECT kind, id, because, run FROM (
      SELECT DISTINCT ON (kind, id) outcome.*, run
      FROM ${metadataObject(schemas, "runs")}, LATERAL (
        SELECT 'entity', entity, NULL, true FROM jsonb_to_recordset(summary -> 'entities') AS loaded (entity text)
        UNION ALL
        SELECT 'mart', mart, NULL, true FROM jsonb_to_recordset(summary -> 'marts') AS refreshed (mart text)
        WHERE NOT summary ? 'kind'
        UNION ALL
        SELECT *, false FROM jsonb_to_recordset(summary -> 'unloaded') AS unloaded (kind text, id text, because text)
        UNION ALL
        SELECT 'entity', unnest(${textArray(entities)}), NULL, false
        WHERE summary IS NULL AND (status = 'failed' OR started_at < ${UTC_NOW} - interval '1 minute' AND NOT EXISTS (
          SELECT FROM pg_catalog.pg_locks WHERE relation = ${queue}::regclass AND mode = 'ExclusiveLock'
            AND database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())))
      ) AS outcome (kind, id, because, has_succeeded)
      ORDER BY kind, id, coalesce(finished_at, started_at) DESC, run DESC
    ) AS last WHERE NOT has_succeeded`);
  const marts = definition.marts?.map(({ id }) => id) ?? [];
  return rows.filter(({ kind, id }) => (kind === "mart" ? marts : entities).includes(id)).map((row) => ({ ...row, because: row.because ?? void 0 }));
}
async function sourceAges(target, blueprint) {
  const entities = modelOf(blueprint).entities.filter(
    ({ defined }) => defined.tables.some(({ freshness }) => freshness)
  );
  if (entities.length === 0) return [];
  const stored = await perform(target, readStored(target.schemas, entities));
  const { now } = onlyRow(await target.database.query(sql`SELECT (${UTC_NOW})::text AS now`));
  return entities.flatMap(
    ({ id, defined, dataKeys }, position) => defined.tables.flatMap(({ name, freshness }, index) => {
      const state = stored[position]?.state;
      const newest = state && tableStateOf(state, Number(dataKeys[index])).newest;
      if (!freshness || newest === void 0) return [];
      return { entity: id, table: name.join("."), ...ageOf(freshness, newest, now) };
    })
  );
}

// src/commands/migrating/status.ts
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
    const applied = deployed?.applied ?? await readApplied(target);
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
      freshness: entities ? await freshnessOf(target, entities) : [],
      failed: deployed ? await failedLoads(target, deployed.blueprint) : [],
      sources: deployed ? await sourceAges(target, deployed.blueprint) : []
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
    ),
    section(
      "Sources",
      status2.sources.map((source) => describeAge(source.table, source))
    ),
    section("Not loaded", status2.failed.map(failedLine))
  ].flat().join("\n\n");
}
function faultsIn({ failed, sources, drift }) {
  const stale = sources.filter(({ past }) => past === "error_after").map((one) => describeAge(one.table, one));
  return [...failed.map(failedLine), ...new Set(stale), ...drift.map(describeDrift)];
}
function failedLine(failed) {
  return `${describeUnloaded(failed)} in run ${failed.run}`;
}
function driftLines(drift) {
  if (!drift.expected) return describeDrift(drift);
  const lead = drift.expected.startsWith("CREATE ") ? "This restores it" : "Its columns should be";
  return `${describeDrift(drift)}. ${lead}:
${drift.expected.trimEnd().replace(/^/gm, "    ")}`;
}
function runLine({ run, status: status2, startedAt, rowsWritten, error, mend, unloaded }) {
  const rows = mend ? rowsMended(mend) : rowsWritten;
  const written = rows === null ? "" : `${counted(Number(rows), "row")} written${mend ? ` by a ${describeMend(mend)}` : ""}`;
  const outcome = error?.split("\n")[0] ?? written;
  return `${run.padStart(5)}  ${time(startedAt)}  ${(status2 === "succeeded" && unloaded ? "partial" : status2).padEnd(9)}  ${outcome}`.trimEnd();
}
function freshnessText({ loadedAt, changedAt }) {
  if (!loadedAt) return "never loaded";
  return `loaded ${time(loadedAt)}${changedAt ? `, last changed ${time(changedAt)}` : ""}`;
}
function time(timestamp) {
  return `${timestamp.slice(0, 19).replace("T", " ")} UTC`;
}

// src/cli/run/deploy.ts
var MAX_TODOS_SHOWN = 3;
async function runInstall(options) {
  const result = await onOwnTarget(options, async (target) => ({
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
  const todos = new Set(findings.filter(({ rule }) => rule === "todo-comment").slice(MAX_TODOS_SHOWN));
  const shown = findings.filter((finding) => !todos.has(finding));
  note(renderFindings(shown, { sources, color, displayPath: shownFrom(folder) }));
  if (todos.size > 0) note(`
${counted(todos.size, "more TODO comment")}: dmdl check lists them all.`);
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
  const found = await onTarget(options, (target) => status(target, { folder: projectFolder(options), definition }));
  const faults = options.check ? faultsIn(found) : [];
  if (faults.length === 0 || options.format !== "json") report(options, found, renderStatus);
  if (faults.length > 0)
    throw new Refusal(`The check fails:
${faults.join("\n").replace(/^/gm, "  ")}`, { result: found });
}
async function runRollback(options) {
  const reverted = await onOwnTarget(
    options,
    (target) => rollback(target, { ...options, folder: projectFolder(options) })
  );
  report(
    options,
    { reverted },
    () => [
      `Rolled back ${reverted.name}`,
      ...reverted.archives.map((table) => `  Rows that it had added are kept in ${table}`),
      ...mendLines(reverted.mended)
    ].join("\n")
  );
}
export {
  runDeploy,
  runInstall,
  runRollback,
  runStatus
};
