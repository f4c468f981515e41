import azurePipeline from "../../integrations/azure/azure-pipelines.yml";
import azureSteps from "../../integrations/azure/dmdl-steps.yml";
import bitbucketPipeline from "../../integrations/bitbucket/bitbucket-pipelines.yml";
import deploy from "../../integrations/github/dmdl-deploy.yml";
import load from "../../integrations/github/dmdl-load.yml";
import recover from "../../integrations/github/dmdl-recover.yml";
import review from "../../integrations/github/dmdl-review.yml";
import gitLabPipeline from "../../integrations/gitlab/gitlab-ci.yml";
import gitLabComponent from "../../templates/dmdl.yml";
import { OWN_COPY } from "./own-source.ts";

const STARTERS = {
  github: {
    ".github/workflows/dmdl-review.yml": review,
    ".github/workflows/dmdl-deploy.yml": deploy,
    ".github/workflows/dmdl-load.yml": load,
    ".github/workflows/dmdl-recover.yml": recover,
  },
  gitlab: { ".gitlab-ci.yml": gitLabPipeline, ".gitlab/dmdl.yml": gitLabComponent },
  azure: { "azure-pipelines.yml": azurePipeline, ".azure/dmdl-steps.yml": azureSteps },
  bitbucket: { "bitbucket-pipelines.yml": bitbucketPipeline },
};

export type CiSystem = keyof typeof STARTERS;

/** What `init --ci` writes, for a project at its repository's root. `source` is where the jobs get dmdl from. */
export function starterFiles(system: CiSystem, source = OWN_COPY): Readonly<Record<string, string>> {
  const files = Object.entries(STARTERS[system]);
  return Object.fromEntries(files.map(([path, text]) => [path, text.replaceAll(OWN_COPY, source)]));
}
