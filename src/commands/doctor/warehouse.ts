// The doctor's look at the warehouse: whether this job reaches it, and what its role may do there.
import { join } from "node:path";
import { position } from "../../diagnostics/finding.ts";
import { counted } from "../../diagnostics/words.ts";
import { readState } from "../../postgres/approvals.ts";
import { describeSession } from "../../postgres/catalog.ts";
import type { Target } from "../../postgres/database.ts";
import { readPrivileges } from "../../postgres/privileges.ts";
import { checkSources } from "../../postgres/source-check.ts";
import type { Check } from "../../report/doctor.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { lockedBlueprint, readProject } from "../../workspace/project.ts";
import { failureAnnotations } from "../ci/ci-failure.ts";
import type { CiSettings } from "../ci/ci-settings.ts";
import type { Host } from "../ci/host.ts";
import { withWarehouse } from "../delivery/warehouse.ts";
import { ungatedRun } from "../gate/guard.ts";

const MOST_SOURCE_FINDINGS = 20;

export async function warehouseChecks(host: Host, settings: CiSettings): Promise<Check[]> {
  const checks: Check[] = [];
  try {
    await withWarehouse(host, settings, async (target) => {
      checks.push({
        subject: "Warehouse",
        status: "ok",
        finding: `The job is ${await describeSession(target.database)}`,
      });
      checks.push(...(await roleChecks(target)));
      checks.push(...(await sourceChecks(target, join(host.root, settings.folder))));
      if (!settings.gate.required && (await readState(target)).gated) throw ungatedRun();
    });
  } catch (error) {
    const [finding = "", advice] = failureAnnotations(error, settings.folder)[0]?.message.split(/\s*help: /) ?? [];
    checks.push({ subject: "Warehouse", status: "error", finding, advice });
  }
  return checks;
}

async function roleChecks(target: Target): Promise<Check[]> {
  const { role, isSuperuser, isReadOnly, statementTimeout, missingGrants, missingReaders } =
    await readPrivileges(target);
  const check = (status: Check["status"], finding: string, advice?: string) => ({
    subject: "Database role",
    status,
    finding,
    advice,
  });
  const checks = [
    missingGrants.length > 0
      ? check("error", `${role} lacks privileges`, `As an administrator, run \`${missingGrants.join("; ")};\``)
      : check("ok", `${role} may create and change the warehouse`),
    isReadOnly &&
      check(
        "error",
        "Its transactions are read-only",
        "Connect to the primary, with default_transaction_read_only off.",
      ),
    missingReaders.length > 0 &&
      check(
        "error",
        `The profile's readers are no roles: ${missingReaders.join(", ")}`,
        "Create them, or take them off the list.",
      ),
    isSuperuser &&
      check(
        "warning",
        `${role} is a superuser, and so is each migration`,
        "Use a role with only the least privileges.",
      ),
    statementTimeout !== "0" &&
      check(
        "warning",
        `The server cancels a statement after ${statementTimeout}, which a large load can need`,
        `Run \`ALTER ROLE ${role} SET statement_timeout = 0;\``,
      ),
  ];
  return checks.filter((one) => one !== false);
}

async function sourceChecks(target: Target, folder: string): Promise<Check[]> {
  const subject = "Sources";
  const files = diskFiles(folder);
  const { project } = await readProject(files);
  if (!project) return [{ subject, status: "error", finding: "The project is not valid", advice: "Run `dmdl check`." }];
  const findings = await checkSources(target, project, await lockedBlueprint(files));
  if (findings.length === 0) return [{ subject, status: "ok", finding: "Every mapped table can be read" }];
  const shown = findings.slice(0, MOST_SOURCE_FINDINGS);
  const more = findings.length - shown.length;
  const checks = shown.map(({ span, message, help }) => ({ finding: `${position(span)}: ${message}`, advice: help }));
  if (more > 0) checks.push({ finding: `And ${counted(more, "other problem")}`, advice: "Run `dmdl check --source`." });
  return checks.map((check) => ({ subject, status: "error", ...check }));
}
