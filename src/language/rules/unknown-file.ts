import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Rule } from "./rule.ts";

export const unknownFile: Rule = {
  id: "unknown-file",
  severity: "error",
  *check({ read }) {
    for (const { reason, path, span, neighbours } of read.unread) {
      if (reason === "outside") {
        const help = "Move it into the repository, and name it relative to the workflow file.";
        yield { span, message: `File '${path}' is outside the repository`, help };
      } else if (reason === "missing") {
        const help = "Paths are relative to the workflow file, and letter case counts.";
        yield { span, message: `File '${path}' not found${didYouMean(path, neighbours)}`, help };
      }
    }
  },
};
