import fc from "fast-check";
import { changes } from "./changes.ts";
import { projects } from "./projects.ts";
import { sequences } from "./sequences.ts";

/**
 * Deploying costs more than loading, so the sequences of a family share a project. One in every `changeEvery` changes
 * its mapping halfway, and those after it start from the changed project. `withHistory` uses ends, histories or priorities.
 */
export function family(seed, { size, changeEvery, replacing, withHistory, mending }) {
  const seeds = fc.sample(fc.integer(), { seed, numRuns: 2 * size + 1, unbiased: true });
  const draw = (arbitrary) => fc.sample(arbitrary, { seed: seeds.pop(), numRuns: 1, unbiased: true })[0];
  const cases = [];
  for (let project = draw(projects({ withHistory, mending })); cases.length < size; ) {
    const deploys = (cases.length + 1) % changeEvery === 0 ? draw(changes(project, { withHistory, mending })) : [];
    const steps = draw(sequences(project, { deploys, replacing: mending ? 0 : replacing, mending }));
    cases.push({ project, steps });
    const last = steps.findLast(({ deploy }) => deploy);
    if (last && !deploys.some(({ repairs, restate }) => repairs || restate)) project = last.deploy;
  }
  return cases;
}

/** Ways to set the engine's shortcuts, each a list that the steps of a sequence take in turn. */
export function tunings(seed, shortcuts) {
  const flags = fc.array(fc.boolean(), { minLength: shortcuts.length, maxLength: shortcuts.length });
  const subset = fc.tuple(flags, flags).map(([a, b]) => shortcuts.filter((_, index) => a[index] && b[index]));
  const [some, others] = fc.sample(subset, { seed, numRuns: 2, unbiased: true });
  const [on, off] = [{}, { off: shortcuts }];
  return {
    on: [on],
    off: [off],
    some: [{ off: some, lowThresholds: true }],
    changing: [on, { off: others }, { lowThresholds: true }, off].map(
      (_, index, all) => all[(index + seed) % all.length],
    ),
  };
}
