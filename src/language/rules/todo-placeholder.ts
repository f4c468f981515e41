import { todosOf } from "../todos.ts";
import type { Rule } from "./rule.ts";

export const todoPlaceholder: Rule = {
  id: "todo-placeholder",
  severity: "error",
  check: (project) =>
    todosOf(project)
      .filter(({ isPlaceholder }) => isPlaceholder)
      .map(({ span, text, removal }) => ({
        span,
        message: `This line is an unfinished placeholder (${text})`,
        help: "Replace the guess by what the source calls it, and remove the comment. If the guess is right, just remove it.",
        fix: removal,
      })),
};
