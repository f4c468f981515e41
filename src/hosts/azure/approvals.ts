import type { CiEvent } from "../../commands/ci/event.ts";
import { HostError } from "../../commands/ci/host.ts";
import type { RunApprovals } from "../../commands/gate/approvals.ts";
import { git } from "../checkout.ts";
import { requestJson } from "../http.ts";
import type { Variables } from "../job.ts";
import { withRetries } from "../retry.ts";

/** A stage holds a `Checkpoint`, which holds a `Checkpoint.Approval` for each approval, under that approval's id. */
interface TimelineRecord {
  readonly id: string;
  readonly parentId: string | null;
  readonly type: string;
  readonly identifier?: string | null;
}

interface Approval {
  readonly status: string;
  readonly steps: readonly { status: string; actualApprover?: { id: string; uniqueName: string } }[];
}

/** Azure asks for approvals stage by stage, and does not say which environment asked. */
export function azureRunApprovals(env: Variables, { actor, run }: CiEvent, root: string): RunApprovals {
  async function get<T>(path: string): Promise<T> {
    const token = env.SYSTEM_ACCESSTOKEN;
    if (!token) throw new HostError("Reading the run's approvals needs SYSTEM_ACCESSTOKEN in the step's `env`", 403);
    const url = new URL(`${env.SYSTEM_COLLECTIONURI}${env.SYSTEM_TEAMPROJECTID}/_apis/${path}`);
    return (await withRetries(() => requestJson("Azure DevOps", "GET", url, token))).data;
  }

  return {
    async approvers() {
      const { records } = await get<{ records: TimelineRecord[] }>(`build/builds/${run.id}/timeline?api-version=7.0`);
      const parentOf = (record?: TimelineRecord) => records.find(({ id }) => id === record?.parentId);
      const checks = records.filter(
        (record) =>
          record.type === "Checkpoint.Approval" && parentOf(parentOf(record))?.identifier === env.SYSTEM_STAGENAME,
      );
      if (checks.length === 0) return undefined;
      const approvals = await Promise.all(
        checks.map(({ id }) => get<Approval>(`pipelines/approvals/${id}?$expand=steps&api-version=7.1-preview.1`)),
      );
      const steps = approvals.flatMap(({ status, steps }) => (status === "approved" ? steps : []));
      return steps.flatMap(({ status, actualApprover: person }) => {
        if (status !== "approved" || !person) return [];
        return person.id === env.BUILD_REQUESTEDFORID ? actor : person.uniqueName;
      });
    },
    // An approver's unique name is an e-mail address.
    async writersOf(path) {
      const addresses = await git(root, "--literal-pathspecs", "log", "--format=%ae", "--", path);
      return addresses?.split("\n") ?? [];
    },
  };
}
