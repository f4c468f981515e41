// The two descriptions of a project that other tools and people read: dbt's sources and the catalogue.
import { join, resolve } from "node:path";
import { findProfile, VARIABLE } from "../../postgres/profile.ts";
import type { Written } from "../../report/authoring.ts";
import { CATALOGUE_MARK, renderCatalogue } from "../../report/catalogue/page.ts";
import { DBT_MARK, renderDbtSources } from "../../report/dbt.ts";
import { DEFAULT_SCHEMAS } from "../../warehouse/relations.ts";
import { locateProject } from "../../workspace/locations.ts";
import { writeNewFiles } from "../../workspace/new-files.ts";
import { lockedBlueprint, type OpenProject, openProject } from "../../workspace/project.ts";
import type { TemplateOptions } from "./generate-templates.ts";

export interface DescribeOptions extends TemplateOptions {
  readonly connection?: string;
}

export async function generateDbt(options: DescribeOptions): Promise<Written> {
  const open = await openProject(options);
  const path = resolve(options.out ?? join(open.folder, "sources.yml"));
  const text = renderDbtSources(open.project.definition, targetSchema(open, options));
  return writeNewFiles([{ path, text, mark: DBT_MARK }], open.folder, options.force);
}

export async function writeCatalogue(options: DescribeOptions): Promise<Written> {
  const open = await openProject(options);
  const path = resolve(options.out ?? join(open.folder, "catalogue.html"));
  const locked = await lockedBlueprint(locateProject(options).files);
  const text = renderCatalogue(open.project.definition, withKnownVariables(targetSchema(open, options)), locked);
  return writeNewFiles([{ path, text, mark: CATALOGUE_MARK }], open.folder, options.force);
}

/** With its variables unexpanded. */
function targetSchema({ profiles, project }: OpenProject, { connection }: DescribeOptions): string {
  const profile =
    profiles.byName.size > 0 ? findProfile(profiles, connection ?? project.definition.connection) : undefined;
  return profile?.settings.target_schema?.text ?? DEFAULT_SCHEMAS.target;
}

/** The page needs no database, so a variable that is not set stays for its reader to replace. */
function withKnownVariables(text: string): string {
  return text.replace(VARIABLE, (whole, name: string, fallback?: string) => process.env[name] || fallback || whole);
}
