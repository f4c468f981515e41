// fast-check shrinks the random choices behind a case. Dropping parts of the case itself leaves far less to read.
import { Disagreement, Player } from "./player.ts";

const NEEDED = ["name", "entity", "id", "project", "steps", "tables", "rows", "deploy", "undo", "erase", "key"];

function* smaller(value) {
  if (typeof value !== "object") return;
  const replacing = (name, part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: part });
  for (const name of Object.keys(value).reverse()) {
    const { [name]: _, ...rest } = value;
    if (Array.isArray(value)) yield Object.values(rest);
    else if (!NEEDED.includes(name) && name !== "at") yield rest;
  }
  for (const name of Object.keys(value)) for (const part of smaller(value[name])) yield replacing(name, part);
}

/** Gives a smallest case that still fails, with its disagreement. A part whose loss makes the case invalid stays. */
export async function shrink(warehouse, failing, disagreement) {
  const player = new Player(warehouse);
  let best = { failing, disagreement };
  for (let skip = 0, shrunk = false; ; ) {
    const candidates = [...smaller({ steps: best.failing.steps, project: best.failing.project })];
    if (skip >= candidates.length) {
      if (!shrunk) return best;
      [skip, shrunk] = [0, false];
      continue;
    }
    const error = await player.play(candidates[skip]).catch((thrown) => thrown);
    if (error instanceof Disagreement) [best, shrunk] = [{ failing: candidates[skip], disagreement: error }, true];
    else skip++;
  }
}
