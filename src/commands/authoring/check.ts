import type { Finding } from "../../diagnostics/finding.ts";
import { countErrors } from "../../diagnostics/finding.ts";
import { counted } from "../../diagnostics/words.ts";
import type { Profiles } from "../../language/profiles.ts";
import type { Project } from "../../language/project.ts";
import type { CheckReport } from "../../report/check.ts";
import { type Locations, locateProject, requireWorkflow } from "../../workspace/locations.ts";
import { lockedBlueprint, readProject } from "../../workspace/project.ts";
import { type PartOptions, readPart } from "../../workspace/project-part.ts";

export interface CheckOptions extends PartOptions {
  readonly connection?: string;
  /** Fail on warnings too. */
  readonly strict?: boolean;
}

export interface Checked {
  readonly report: CheckReport;
  readonly folder: string;
  readonly sources: ReadonlyMap<string, string>;
}

export async function check(subject: "model" | "mapping" | "workflow", options: CheckOptions): Promise<Checked> {
  const reading = await read(subject, options);
  const { project, profiles, locations } = reading;
  const probed =
    options.source && project ? await sourceFindings(project, profiles, locations, options.connection) : undefined;
  const findings = [...reading.findings, ...(probed ?? [])];
  const { model, mappings } = reading.syntax;
  const tables = mappings.flatMap((mapping) => mapping.tables).length;
  const checked = [
    subject === "mapping" ? [] : `${counted(model?.entities.length ?? 0, "entity")} validated`,
    subject === "mapping" ? [] : `${counted(model?.relationships.length ?? 0, "relationship")} validated`,
    subject === "model" ? [] : `${counted(mappings.length, "mapping")} validated`,
    probed ? `${counted(tables, "source table")} validated` : [],
  ].flat();
  return { report: verdict(subject, findings, checked, options), folder: locations.folder, sources: reading.sources };
}

export function verdict(
  subject: CheckReport["subject"],
  findings: readonly Finding[],
  checked: readonly string[],
  { strict }: { readonly strict?: boolean },
): CheckReport {
  const errors = countErrors(findings);
  const warnings = findings.length - errors;
  const passed = errors === 0 && !(strict && warnings > 0);
  return { subject, passed, errors, warnings, findings, checked: errors === 0 ? checked : [] };
}

async function read(subject: "model" | "mapping" | "workflow", options: CheckOptions) {
  if (subject !== "workflow") return readPart(subject === "model" ? "model" : "mappings", options);
  const locations = locateProject(options);
  const { files, connections } = locations;
  return { ...(await readProject(files, requireWorkflow(locations), { connections })), locations };
}

async function sourceFindings(project: Project, profiles: Profiles, { folder, files }: Locations, selected?: string) {
  const { withTarget } = await import("../../postgres/target.ts");
  const { checkSources } = await import("../../postgres/source-check.ts");
  const locked = await lockedBlueprint(files);
  const connection = selected ?? (project.definition.connection || undefined);
  return withTarget(profiles, { connection, folder }, (target) => checkSources(target, project, locked));
}
