// Checking a model of hundreds of entities takes longer than loading it on a quiet night. So a load checks such a
// project only if the last one was not made from the very same files.
import { digest } from "../diagnostics/digest.ts";
import type { Project } from "../language/project.ts";
import { locateProject, type ProjectOptions, requireWorkflow } from "./locations.ts";
import { checkFiles, type OpenProfiles, profilesIn, withoutErrors } from "./project.ts";
import { parseSkimmed, skimProjectFiles } from "./project-files.ts";

/** A project with fewer characters than this is checked in a moment, and before anything connects. */
const LARGE = 20_000;

export interface LazyProject extends OpenProfiles {
  /** Of all that a check reads, except the profiles' settings, which may be secret. */
  readonly digest: string;
  /** Refuses a project with errors. */
  open(): Promise<Project>;
}

export async function openLazily(options: ProjectOptions): Promise<LazyProject> {
  const locations = locateProject(options);
  const { folder, files } = locations;
  const skimmed = await skimProjectFiles(files, requireWorkflow(locations), locations.connections);
  let checked: ReturnType<typeof checkFiles> | undefined;
  async function openWhole() {
    checked ??= checkFiles(parseSkimmed(skimmed), files);
    return withoutErrors(await checked, folder);
  }
  async function profilesOfWhole(): Promise<OpenProfiles> {
    const { profiles, project } = await openWhole();
    return { profiles, connection: project.definition.connection, folder };
  }

  const { workflow, model, mappings, queries = [], unlisted } = skimmed;
  const texts = [workflow, model, ...mappings, ...queries, ...unlisted].flatMap((file) => file ?? []);
  const isLarge = texts.reduce((sum, { text }) => sum + text.length, 0) >= LARGE;
  // A refusal lists all the errors, and not only those that keep us from connecting.
  const opened = await (isLarge ? profilesIn(skimmed, files, folder).catch(profilesOfWhole) : profilesOfWhole());
  const profileTypes = [...opened.profiles.byName].map(([name, { type }]) => [name, type]);
  return {
    ...opened,
    digest: digest([texts.map(({ path, text }) => [path, text]), profileTypes]),
    open: async () => (await openWhole()).project,
  };
}
