import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CiEvent } from "../commands/ci/event.ts";
import type { Host } from "../commands/ci/host.ts";
import { checksOf } from "../commands/doctor/checkup.ts";
import { renderJunit } from "../report/junit.ts";
import { checkoutRepository } from "./checkout.ts";
import { plainJob, statedEvent, type Variables } from "./job.ts";

const UNSEEN = checksOf("Deployment environment")(
  "unknown",
  "A job cannot see who else gets the warehouse's URL. Without Premium, every branch's pipeline can",
  "On Premium, limit the environment to the default branch and to admins.",
);

export function bitbucketHost(env: Variables): Host {
  const id = env.BITBUCKET_BUILD_NUMBER ?? "";
  // No variable tells a push from a schedule or a manual run.
  const kind = env.BITBUCKET_PR_ID ? "pull-request" : statedEvent(env);
  const event: CiEvent = {
    kind,
    name: kind,
    commit: env.BITBUCKET_COMMIT ?? "",
    branch: kind === "pull-request" ? undefined : env.BITBUCKET_BRANCH,
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.BITBUCKET_STEP_TRIGGERER_UUID ?? "",
    run: {
      id,
      attempt: Number(env.BITBUCKET_STEP_RUN_NUMBER ?? 1),
      url: `https://bitbucket.org/${env.BITBUCKET_REPO_FULL_NAME}/pipelines/results/${id}`,
    },
  };
  const job = plainJob(event, env.BITBUCKET_CLONE_DIR ?? process.cwd());
  return {
    ...job,
    repository: checkoutRepository(job.root, env.BITBUCKET_PR_DESTINATION_COMMIT),
    checkup: async () => ({ checks: [UNSEEN] }),
    async annotate(annotations) {
      await job.annotate(annotations);
      if (kind !== "pull-request") return;
      const findings = annotations.flatMap(({ title, span, ...rest }) => (span ? { rule: title, span, ...rest } : []));
      // Bitbucket looks for reports in folders of this name.
      const folder = join(job.outputFolder, "test-results");
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, "dmdl.xml"), renderJunit(findings));
    },
  };
}
