import { PROFILE_TYPES } from "../schemas/connections.ts";
import { profileReferences } from "../syntax/project.ts";
import { type Rule, repeats } from "./rule.ts";

export const unsupportedProfile: Rule = {
  id: "unsupported-profile",
  severity: "error",
  *check(project) {
    const references = profileReferences(project);
    const again = new Set([...repeats(references, ({ text }) => text)].map(([reference]) => reference));
    for (const reference of references) {
      const type = project.profiles.byName.get(reference.text)?.type;
      if (type === undefined || PROFILE_TYPES.includes(type) || again.has(reference)) continue;
      if (reference !== project.workflow?.connection && project.read.formerConnections?.includes(reference.text))
        continue;
      yield {
        span: reference.span,
        message: `Connection profile '${reference.text}' has type '${type}', but dmdl targets PostgreSQL`,
        help: "Use a profile whose type is postgresql or embedded.",
      };
    }
  },
};
