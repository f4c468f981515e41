import { profileFields } from "../syntax/connections.ts";
import { openedProfiles } from "../syntax/project.ts";
import { notFound, type Rule } from "./rule.ts";

export const unknownProfile: Rule = {
  id: "unknown-profile",
  severity: "error",
  *check(project) {
    const { read, profiles } = project;
    // Without the file, a URL can still give the target.
    if (!profileFields(read.connections)) return;
    for (const reference of openedProfiles(project)) {
      const name = reference.text;
      if (profiles.byName.has(name)) continue;
      const message = `Connection profile '${name}' not found in ${profiles.file}`;
      yield notFound(reference, message, [...profiles.byName.keys()], "Add it there, or name another profile.");
    }
  },
};
