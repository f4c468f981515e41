import { faultsOf, type Rule } from "./rule.ts";

export const fileTooLarge: Rule = {
  id: "file-too-large",
  severity: "error",
  *check(project) {
    yield* faultsOf(project, "too-large");
    for (const { reason, path, span } of project.read.unread) {
      if (reason === "too-large") yield { span, message: `File '${path}' is larger than 10 MB, which is the limit` };
    }
  },
};
