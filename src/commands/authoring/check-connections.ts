import type { Finding } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { PROFILE_TYPES } from "../../language/schemas/connections.ts";
import { openedProfiles } from "../../language/syntax/project.ts";
import { describeSession } from "../../postgres/catalog.ts";
import { openFilesProfile, withTarget } from "../../postgres/target.ts";
import { locateProject } from "../../workspace/locations.ts";
import { hasErrors, readProject } from "../../workspace/project.ts";
import { type Checked, type CheckOptions, verdict } from "./check.ts";

/** Opens the selected profile, or else those that the project uses, or without a project all that it can. */
export async function checkConnections(options: CheckOptions): Promise<Checked> {
  const { folder, files, workflow, connections } = locateProject(options);
  const { profiles, syntax, sources, ...reading } = await readProject(files, workflow, { connections });
  const findings = reading.findings.filter(({ rule, span }) => span.file === connections || rule.endsWith("-profile"));
  if (hasErrors(findings)) return { report: verdict("connections", findings, [], options), folder, sources };

  const openable = [...profiles.byName.values()].filter(({ type }) => PROFILE_TYPES.includes(type) || type === "files");
  const used = openedProfiles(syntax).map(({ text }) => text);
  const read = syntax.mappings.flatMap(({ tables }) => tables.map(({ field }) => field.get("connection")?.text));
  const wanted = used.length > 0 ? used : openable.map(({ name }) => name);
  const names = options.connection === undefined ? [...new Set(wanted)] : [options.connection];

  const checked: string[] = [];
  for (const [index, name] of (names.length > 0 ? names : [undefined]).entries()) {
    // DMDL_DATABASE_URL replaces the target's details, but no source's.
    const env = index === 0 ? process.env : { ...process.env, DMDL_DATABASE_URL: undefined };
    try {
      if (name !== undefined && profiles.byName.get(name)?.type === "files") {
        const store = await openFilesProfile(profiles, name, { folder });
        checked.push(
          `${name}: ${await store.check(read.includes(name) || !used.includes(name) ? "read" : "write").finally(store.close)}`,
        );
        continue;
      }
      checked.push(
        await withTarget(
          profiles,
          { connection: name, folder, env },
          async ({ profile, database }) => `${profile}: ${await describeSession(database)}`,
        ),
      );
    } catch (error) {
      const profile = profiles.byName.get(name ?? "");
      if (!(error instanceof Refusal) || !profile) throw error;
      findings.push(failure(error, profile.span));
    }
  }
  const untried = options.connection === undefined ? openable.filter(({ name }) => !names.includes(name)) : [];
  checked.push(...untried.map(({ name }) => `${name}: not used by the project, so not tried without --connection`));
  return { report: verdict("connections", findings, checked, options), folder, sources };
}

function failure({ message, details }: Refusal, span: Finding["span"]): Finding {
  return { rule: "connection-failed", severity: "error", span: details.span ?? span, message, help: details.help };
}
