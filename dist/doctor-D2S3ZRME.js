import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  withWarehouse
} from "./chunk-E26BOH6G.js";
import {
  ungatedRun
} from "./chunk-5TUPIZIX.js";
import {
  readState
} from "./chunk-WTWZRZDY.js";
import {
  blocks,
  message,
  table,
  text,
  writeJsonReport
} from "./chunk-G3VD5TTW.js";
import "./chunk-W6V2O74T.js";
import {
  checkSources
} from "./chunk-MZ2OPVM6.js";
import "./chunk-HE7CJ6P7.js";
import "./chunk-Y5GCYTNN.js";
import "./chunk-TEPGVHW2.js";
import {
  describeSession
} from "./chunk-FX2BEPQS.js";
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
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import {
  lockedBlueprint,
  readProject
} from "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  diskFiles,
  position
} from "./chunk-M4AH3HLL.js";
import {
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/doctor/doctor.ts
init_define_navigator();

// src/commands/doctor/doctor.ts
init_define_navigator();

// src/report/doctor.ts
init_define_navigator();
var MARKS = { ok: "\u2705", unknown: "\u2754", warning: "\u26A0\uFE0F", error: "\u274C" };
var countOf = (checks, wanted) => checks.filter(({ status }) => status === wanted).length;
function checkText({ subject, finding, advice }) {
  return `${subject}: ${finding}.${advice ? ` ${advice}` : ""}`;
}
function doctorText(checks) {
  const rest = checks.filter(({ status }) => status === "ok" || status === "unknown");
  return [headline(checks), ...rest.map((check) => `${MARKS[check.status]} ${checkText(check)}`)].join("\n");
}
function doctorMarkdown(checks) {
  const rows = checks.map(({ status, subject, finding, advice = "" }) => [
    `${MARKS[status]} ${text(subject)}`,
    message(finding),
    message(advice)
  ]);
  return blocks(`### ${headline(checks)}`, table(["Check", "Found", "To do"], rows));
}
function headline(checks) {
  const [errors, warnings, unknown] = [
    countOf(checks, "error"),
    countOf(checks, "warning"),
    countOf(checks, "unknown")
  ];
  const parts = [
    errors > 0 ? `\u274C ${counted(errors, "thing")} to change` : "\u2705 Ready to deploy",
    warnings > 0 && counted(warnings, "warning"),
    unknown > 0 && `${counted(unknown, "thing")} to check by hand`
  ];
  return parts.filter(Boolean).join(", ");
}

// src/commands/doctor/warehouse.ts
init_define_navigator();
import { join } from "node:path";

// src/postgres/privileges.ts
init_define_navigator();
async function readPrivileges({ database, schemas, readers }) {
  const listOf = (names) => sql`json_array_elements_text(${literal(JSON.stringify(names))}::json)`;
  const { rows } = await database.query(sql`
    WITH ours AS (
      SELECT name, pg_namespace.oid
      FROM ${listOf([schemas.target, schemas.stage, schemas.metadata])} AS name
      LEFT JOIN pg_namespace ON nspname = name
    ), missing (statement) AS (
      SELECT format('GRANT TEMPORARY ON DATABASE %I TO %I', current_database(), current_user)
      WHERE NOT has_database_privilege(current_database(), 'TEMPORARY')
      UNION ALL
      SELECT format('CREATE SCHEMA %I AUTHORIZATION %I', name, current_user) FROM ours
      WHERE oid IS NULL AND NOT has_database_privilege(current_database(), 'CREATE')
      UNION ALL
      SELECT format('GRANT USAGE, CREATE ON SCHEMA %I TO %I', name, current_user) FROM ours
      WHERE NOT (has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE'))
      UNION ALL
      -- Only an owner can alter a table, and whoever installed the metadata tables owns the rest too.
      SELECT DISTINCT format('GRANT %s TO %I', relowner::regrole, current_user)
      FROM pg_class JOIN ours ON ours.oid = relnamespace
      WHERE name = ${literal(schemas.metadata)} AND relname = 'installation' AND NOT pg_has_role(relowner, 'USAGE')
    )
    SELECT quote_ident(current_user) AS role,
      current_setting('is_superuser') = 'on' AS "isSuperuser",
      current_setting('transaction_read_only') = 'on' AS "isReadOnly",
      current_setting('statement_timeout') AS "statementTimeout",
      ARRAY(TABLE missing) AS "missingGrants",
      ARRAY(
        SELECT reader FROM ${listOf(readers)} AS reader
        WHERE lower(reader) <> 'public' AND NOT EXISTS (SELECT FROM pg_roles WHERE rolname = reader)
      ) AS "missingReaders"`);
  return rows[0];
}

// src/commands/doctor/warehouse.ts
var MOST_SOURCE_FINDINGS = 20;
async function warehouseChecks(host, settings) {
  const checks = [];
  try {
    await withWarehouse(host, settings, async (target) => {
      checks.push({
        subject: "Warehouse",
        status: "ok",
        finding: `The job is ${await describeSession(target.database)}`
      });
      checks.push(...await roleChecks(target));
      checks.push(...await sourceChecks(target, join(host.root, settings.folder)));
      if (!settings.gate.required && (await readState(target)).gated) throw ungatedRun();
    });
  } catch (error) {
    const [finding = "", advice] = failureAnnotations(error, settings.folder)[0]?.message.split(/\s*help: /) ?? [];
    checks.push({ subject: "Warehouse", status: "error", finding, advice });
  }
  return checks;
}
async function roleChecks(target) {
  const { role, isSuperuser, isReadOnly, statementTimeout, missingGrants, missingReaders } = await readPrivileges(target);
  const check = (status, finding, advice) => ({
    subject: "Database role",
    status,
    finding,
    advice
  });
  const checks = [
    missingGrants.length > 0 ? check("error", `${role} lacks privileges`, `As an administrator, run \`${missingGrants.join("; ")};\``) : check("ok", `${role} may create and change the warehouse`),
    isReadOnly && check(
      "error",
      "Its transactions are read-only",
      "Connect to the primary, with default_transaction_read_only off."
    ),
    missingReaders.length > 0 && check(
      "error",
      `The profile's readers are no roles: ${missingReaders.join(", ")}`,
      "Create them, or take them off the list."
    ),
    isSuperuser && check(
      "warning",
      `${role} is a superuser, and so is each migration`,
      "Use a role with only the least privileges."
    ),
    statementTimeout !== "0" && check(
      "warning",
      `The server cancels a statement after ${statementTimeout}, which a large load can need`,
      `Run \`ALTER ROLE ${role} SET statement_timeout = 0;\``
    )
  ];
  return checks.filter((one) => one !== false);
}
async function sourceChecks(target, folder) {
  const subject = "Sources";
  const files = diskFiles(folder);
  const { project } = await readProject(files);
  if (!project) return [{ subject, status: "error", finding: "The project is not valid", advice: "Run `dmdl check`." }];
  const findings = await checkSources(target, project, await lockedBlueprint(files));
  if (findings.length === 0) return [{ subject, status: "ok", finding: "Every mapped table can be read" }];
  const shown = findings.slice(0, MOST_SOURCE_FINDINGS);
  const more = findings.length - shown.length;
  const checks = shown.map(({ span, message: message2, help }) => ({ finding: `${position(span)}: ${message2}`, advice: help }));
  if (more > 0) checks.push({ finding: `And ${counted(more, "other problem")}`, advice: "Run `dmdl check --source`." });
  return checks.map((check) => ({ subject, status: "error", ...check }));
}

// src/commands/doctor/doctor.ts
async function doctor(host, settings) {
  const { gate } = settings;
  const { checks: ofHost, obstacles } = await checkupOf(host, gate);
  const needsTwo = gate.required && !gate.proofs.includes("plan-hash");
  const checks = [
    ...ofHost.map(
      (check) => ({ ...check, status: check.status === "open" ? needsTwo ? "error" : "warning" : check.status })
    ),
    ...gate.required ? proofChecks(host, gate, obstacles) : [],
    ...await warehouseChecks(host, settings)
  ];
  host.log(doctorText(checks));
  await host.annotate(
    checks.flatMap(
      (check) => check.status === "error" || check.status === "warning" ? { severity: check.status, title: "dmdl doctor", message: checkText(check) } : []
    )
  );
  await host.summarize(doctorMarkdown(checks));
  const errors = countOf(checks, "error");
  const report = await writeJsonReport(host, { mode: settings.mode, checks });
  await host.setOutputs({ errors, warnings: countOf(checks, "warning"), report });
  return errors === 0;
}
async function checkupOf(host, gate) {
  try {
    return await host.checkup?.(gate) ?? { checks: [] };
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const obstacle = "the API does not answer this job";
    return {
      checks: [
        { subject: "API", status: "error", finding: error.message, advice: "Check the token, and run this again." }
      ],
      obstacles: { review: obstacle, environment: obstacle }
    };
  }
}
function proofChecks(host, { proofs }, obstacles = {}) {
  const absent = "this CI system cannot show one";
  const all = [
    { proof: "review", obstacle: host.approvals ? obstacles.review : absent },
    { proof: "environment", obstacle: host.runApprovals ? obstacles.environment : absent },
    // Without pull requests to ask about, a plan hash counts only behind the run's approval.
    { proof: "plan-hash", obstacle: host.runApprovals && !host.approvals ? obstacles.environment : void 0 }
  ];
  const checks = all.map(({ proof, obstacle }) => {
    const subject = `Proof ${proof}`;
    const works = proof === "plan-hash" ? "Can work, on one person's word" : "Can work";
    const finding = obstacle ? `Cannot work: ${obstacle}` : works;
    if (proofs.includes(proof)) return { subject, status: obstacle ? "warning" : "ok", finding };
    return { subject, status: "ok", finding: `Not in \`proofs\`. ${finding}` };
  });
  const possible = all.filter(({ obstacle }) => !obstacle).map(({ proof }) => proof);
  if (proofs.some((proof) => possible.includes(proof))) return checks;
  const advice = possible.length > 0 ? `Remove an obstacle above, or list ${possible.join(" or ")}.` : "Remove an obstacle above.";
  return [
    ...checks,
    {
      subject: "Gate",
      status: "error",
      finding: "No proof in `proofs` can work, so every migration is refused",
      advice
    }
  ];
}
export {
  doctor
};
