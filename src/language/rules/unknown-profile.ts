import { profileFields } from "../syntax/connections.ts";
import { profileReferences } from "../syntax/project.ts";
import { notFound, type Rule } from "./rule.ts";

export const unknownProfile: Rule = {
  id: "unknown-profile",
  severity: "error",
  *check(project) {
    const { read, profiles, workflow } = project;
    // Without the file, a URL can still give the target.
    if (!profileFields(read.connections)) return;
    for (const reference of profileReferences(project)) {
      const name = reference.text;
      const meansTarget = name === workflow?.connection?.text || read.formerConnections?.includes(name);
      if (profiles.byName.has(name) || (meansTarget && reference !== workflow?.connection)) continue;
      const message = `Connection profile '${name}' not found in ${profiles.file}`;
      yield notFound(reference, message, [...profiles.byName.keys()], "Add it there, or name another profile.");
    }
  },
};
