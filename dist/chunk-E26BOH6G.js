import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isOnDefaultBranch
} from "./chunk-IDFQCQQ7.js";
import {
  findProfile,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  openProfiles
} from "./chunk-TJZMHQJK.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/delivery/warehouse.ts
init_define_navigator();
import { join } from "node:path";
async function withWarehouse(host, settings, use) {
  refuseEvent(host.event, settings);
  const folder = join(host.root, settings.folder);
  const { profiles, connection: workflows } = await openProfiles({ workflow: folder });
  const { connection = workflows, databaseUrl } = settings;
  const hasUrl = (databaseUrl ?? process.env.DMDL_DATABASE_URL) !== void 0;
  if (settings.gate.required && !hasUrl && findProfile(profiles, connection).type === "embedded") {
    throw new Refusal(`Profile '${connection}' is the embedded database, which is gone when the job ends`, {
      help: "Give the job its database URL or a `connection`. A secret that the job cannot see counts as not given."
    });
  }
  await withTarget(profiles, { connection, folder, databaseUrl, onSecret: host.mask }, use);
}
function refuseEvent(event, { mode, gate }) {
  if (event.kind === "pull-request" || event.kind === "merge-queue") {
    throw new Refusal(`mode is ${mode}, and the warehouse is never opened for a pull request (${event.name})`, {
      help: "Run this mode on the default branch, after the merge."
    });
  }
  if (["undo", "rollback", "retract"].includes(mode) && event.kind !== "manual") {
    throw new Refusal(`mode is ${mode}, which runs only when started by hand, and this event is ${event.name}`);
  }
  if (gate.required && !isOnDefaultBranch(event)) {
    const where = event.branch === void 0 ? "no branch" : `'${event.branch}'`;
    throw new Refusal(`The gate lets only the default branch reach the warehouse, and this run is on ${where}`, {
      help: event.defaultBranch === void 0 ? "This CI system does not say which branch is the default. Name it in DMDL_DEFAULT_BRANCH." : `Run it on '${event.defaultBranch}', or set \`gate: none\` for a development warehouse.`
    });
  }
}

export {
  withWarehouse
};
