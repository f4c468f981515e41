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

export function* deriveFirst(plan: EntityPlan, { hasStaleTimelines = false }: Outcome): Work<Outcome> {
  const timelines = copiesTimelines(plan, hasStaleTimelines)
    ? combine(took("copy"), { rowsWritten: yield* copyTimelines(plan) })
    : combine(took("derive"), onlyRow(yield* byIndex<Outcome>(deriveFirstTimelines(plan))));
  if (plan.relationships.length === 0) return timelines;
  if (copiesLinks(plan, hasStaleTimelines)) {
    return combine(timelines, took("copy"), { rowsWritten: yield* copyLinks(plan), hasRelinked: true });
  }
  const links = onlyRow(yield* byIndex<Outcome>(deriveFirstLinks(plan)));
  yield* byIndex(fillLinks(plan.run.schemas, plan.tables.links, plan.relationships));
  return combine(timelines, links, { hasRelinked: true });
}
