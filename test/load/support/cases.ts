import fc from "fast-check";
import { changed, projects } from "./projects.ts";
import { sequences } from "./sequences.ts";

/** Deploying costs more than loading, so sequences share a project. The last of each changes its mapping halfway. */
export function* cases({ seed, count, perProject }) {
  const sample = (arbitrary, numRuns, offset) => fc.sample(arbitrary, { seed: seed + offset, numRuns, unbiased: true });
  for (const [index, project] of sample(projects, Math.ceil(count / perProject), 0).entries()) {
    const withChange = changed(project).chain((next) => sequences(project, next));
    const all = [...sample(sequences(project), perProject - 1, index + 1), ...sample(withChange, 1, -index - 1)];
    for (const steps of all) yield { project, steps };
  }
}
