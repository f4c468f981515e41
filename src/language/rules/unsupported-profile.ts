import { PROFILE_TYPES } from "../schemas/connections.ts";
import { openedProfiles } from "../syntax/project.ts";
import type { Rule } from "./rule.ts";

export const unsupportedProfile: Rule = {
  id: "unsupported-profile",
  severity: "error",
  *check(project) {
    for (const reference of openedProfiles(project)) {
      const type = project.profiles.byName.get(reference.text)?.type;
      if (type === undefined || PROFILE_TYPES.includes(type)) continue;
      // Whether a table and its files profile agree is another rule's concern.
      if (type === "files" && reference !== project.workflow?.connection) continue;
      yield {
        span: reference.span,
        message: `Connection profile '${reference.text}' has type '${type}', but dmdl targets PostgreSQL`,
        help: "Use a profile whose type is postgresql or embedded.",
      };
    }
  },
};
