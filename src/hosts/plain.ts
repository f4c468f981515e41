// Any other CI system, or a terminal. What git cannot tell, variables do.
import { randomUUID } from "node:crypto";
import type { CiEvent } from "../commands/ci/event.ts";
import type { Host } from "../commands/ci/host.ts";
import { checkoutRepository, git } from "./checkout.ts";
import { plainJob, statedEvent, type Variables } from "./job.ts";

export async function plainHost(env: Variables): Promise<Host> {
  const here = process.cwd();
  const [root = here, commit = "", branch] = await Promise.all([
    git(here, "rev-parse", "--show-toplevel"),
    git(here, "rev-parse", "HEAD"),
    git(here, "branch", "--show-current"),
  ]);
  const kind = statedEvent(env);
  const event: CiEvent = {
    kind,
    name: kind,
    commit,
    branch: env.DMDL_BRANCH || branch || undefined,
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.DMDL_ACTOR ?? env.USER ?? "unknown",
    run: { id: randomUUID(), attempt: 1, url: env.DMDL_RUN_URL },
  };
  return { ...plainJob(event, root), repository: checkoutRepository(root, env.DMDL_BASE) };
}
