// The one way in which a CI job opens the warehouse.
import { join } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Target } from "../../postgres/database.ts";
import { findProfile } from "../../postgres/profile.ts";
import { withTarget } from "../../postgres/target.ts";
import { openProfiles } from "../../workspace/project.ts";
import { type CiSettings, isOnDefaultBranch } from "../ci/ci-settings.ts";
import type { CiEvent } from "../ci/event.ts";
import type { Host } from "../ci/host.ts";

export async function withWarehouse(host: Host, settings: CiSettings, use: (target: Target) => Promise<void>) {
  refuseEvent(host.event, settings);
  const folder = join(host.root, settings.folder);
  const { profiles, connection: workflows } = await openProfiles({ workflow: folder });
  const { connection = workflows, databaseUrl } = settings;
  const hasUrl = (databaseUrl ?? process.env.DMDL_DATABASE_URL) !== undefined;
  if (settings.gate.required && !hasUrl && findProfile(profiles, connection).type === "embedded") {
    throw new Refusal(`Profile '${connection}' is the embedded database, which is gone when the job ends`, {
      help: "Give the job its database URL or a `connection`. A secret that the job cannot see counts as not given.",
    });
  }
  await withTarget(profiles, { connection, folder, databaseUrl, onSecret: host.mask }, use);
}

function refuseEvent(event: CiEvent, { mode, gate }: CiSettings): void {
  if (event.kind === "pull-request" || event.kind === "merge-queue") {
    throw new Refusal(`mode is ${mode}, and the warehouse is never opened for a pull request (${event.name})`, {
      help: "Run this mode on the default branch, after the merge.",
    });
  }
  if (["undo", "rollback", "retract"].includes(mode) && event.kind !== "manual") {
    throw new Refusal(`mode is ${mode}, which runs only when started by hand, and this event is ${event.name}`);
  }
  if (gate.required && !isOnDefaultBranch(event)) {
    const where = event.branch === undefined ? "no branch" : `'${event.branch}'`;
    throw new Refusal(`The gate lets only the default branch reach the warehouse, and this run is on ${where}`, {
      help:
        event.defaultBranch === undefined
          ? "This CI system does not say which branch is the default. Name it in DMDL_DEFAULT_BRANCH."
          : `Run it on '${event.defaultBranch}', or set \`gate: none\` for a development warehouse.`,
    });
  }
}
