// Derives the timelines and links of an entity that had none.
import { combine, type Outcome, took } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { copiesLinks, copiesTimelines } from "../plan/shortcuts.ts";
import { byIndex } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";
import { copyLinks, copyTimelines } from "./copy.ts";
import { fillLinks } from "./current-links.ts";
import { deriveFirstLinks } from "./links.ts";
import { deriveFirstTimelines } from "./timeline.ts";

/** The links come first, as the current rows take their only targets from them. */
export function* deriveFirst(plan: EntityPlan, { hasStaleTimelines = false }: Outcome): Work<Outcome> {
  const links = plan.relationships.length === 0 ? {} : yield* firstLinks(plan, hasStaleTimelines);
  const timelines = copiesTimelines(plan, hasStaleTimelines)
    ? combine(took("copy"), { rowsWritten: yield* copyTimelines(plan) })
    : combine(took("derive"), onlyRow(yield* byIndex<Outcome>(deriveFirstTimelines(plan))));
  return combine(timelines, links);
}

function* firstLinks(plan: EntityPlan, hasStaleTimelines: boolean): Work<Outcome> {
  if (copiesLinks(plan, hasStaleTimelines)) {
    return combine(took("copy"), { rowsWritten: yield* copyLinks(plan), hasRelinked: true });
  }
  const links = onlyRow(yield* byIndex<Outcome>(deriveFirstLinks(plan)));
  yield* byIndex(fillLinks(plan.run.schemas, plan.tables.links, plan.relationships));
  return combine(links, { hasRelinked: true });
}
