import { todosOf } from "../todos.ts";
import type { Rule } from "./rule.ts";

export const todoComment: Rule = {
  id: "todo-comment",
  severity: "warning",
  check: (project) =>
    todosOf(project)
      .filter(({ isPlaceholder }) => !isPlaceholder)
      .map(({ file, span, text, removal }) => ({
        span,
        message: file.isSecret ? "TODO comment" : text,
        help: "Remove the comment when it is done.",
        fix: removal,
      })),
};
