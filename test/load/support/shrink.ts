// fast-check shrinks the random choices behind a case. Dropping parts of the case itself leaves far less to read.
import { Disagreement, Player } from "./player.ts";

const NEEDED = [
  "renamedFrom",
  "name",
  "entity",
  "id",
  "project",
  "steps",
  "tables",
  "rows",
  "deploy",
  "undo",
  "erase",
  "key",
  "group",
];

function* smaller(value) {
  if (typeof value !== "object" || value === null) return;
  const replacing = (name, part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: part });
  for (const name of Object.keys(value).reverse()) {
    const { [name]: _, ...rest } = value;
    if (Array.isArray(value)) yield Object.values(rest);
    else if (!NEEDED.includes(name) && name !== "at") yield rest;
  }
  for (const name of Object.keys(value)) for (const part of smaller(value[name])) yield replacing(name, part);
}

/** A load that fails, say, must not shrink to one that fails because the case has become nonsense. */
const kindOf = ({ message }) =>
  /^The .*/m
    .exec(message)?.[0]
    .replace(/\d+|src\.\w/g, "")
    .slice(0, 50);

/** Gives a smallest case that still fails, with its disagreement. A part whose loss makes the case invalid stays. */
export async function shrink(warehouse, failing, disagreement) {
  const player = new Player(warehouse);
  const { project, steps, tunings } = failing;
  // In this order, since trying other steps is far cheaper than deploying another project.
  let best = { failing: { steps, tunings, project }, disagreement };
  for (let skip = 0, shrunk = false; ; ) {
    const candidates = [...smaller(best.failing)];
    if (skip >= candidates.length) {
      if (!shrunk) return best;
      [skip, shrunk] = [0, false];
      continue;
    }
    const error = await player.play(candidates[skip]).catch((thrown) => thrown);
    if (error instanceof Disagreement && kindOf(error) === kindOf(disagreement))
      [best, shrunk] = [{ failing: candidates[skip], disagreement: error }, true];
    else skip++;
  }
}
