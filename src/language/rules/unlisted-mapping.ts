import { posix } from "node:path";
import { appendItems } from "../yaml/append.ts";
import type { Rule } from "./rule.ts";

export const unlistedMapping: Rule = {
  id: "unlisted-mapping",
  severity: "warning",
  *check({ read, workflow, mappings }) {
    // A path that finds no file may be a slip for the one that is left out.
    if (!workflow || workflow.field.doubts("mappings") || read.unread.length > 0) return;
    for (const { path, root } of read.unlisted) {
      const entityId = root?.get("entity_id");
      if (!entityId) continue;
      const entry = posix.relative(posix.dirname(workflow.field.file.path), path);
      const isSpare = mappings.some((mapping) => mapping.entityId?.text === entityId.text);
      yield {
        span: entityId.span,
        message: `Mapping file '${path}' is not listed in the workflow, so it is not loaded`,
        help: isSpare
          ? "Another file maps this entity. Delete one."
          : "Add it to the workflow's mappings, or delete it.",
        fix: isSpare ? undefined : appendItems(workflow.field, "mappings", [entry]),
      };
    }
  },
};
