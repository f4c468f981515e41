import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderInit,
  renderMappingTemplates,
  renderMerged,
  renderWritten
} from "./chunk-VGOQG6W7.js";
import {
  connectionsTemplate,
  mappingFileName,
  mappingTemplate,
  workflowTemplate
} from "./chunk-P4EF6JDD.js";
import {
  writeMissingFiles,
  writeNewFiles
} from "./chunk-IHEVIG5H.js";
import {
  createTwoFilesPatch
} from "./chunk-OXD5VBL4.js";
import {
  renderFindings,
  withDisplayPaths
} from "./chunk-34PYAU4W.js";
import {
  applyEdits
} from "./chunk-3GAEELFJ.js";
import {
  readPart,
  requireModel
} from "./chunk-M4J2K7Q6.js";
import {
  name,
  version
} from "./chunk-QSQ7TU3B.js";
import {
  color,
  report
} from "./chunk-3PRXK4AK.js";
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import {
  placeholdersForColumns,
  placeholdersForRelationships,
  readProject,
  refusalFor,
  unmappedColumns,
  unmappedRelationships
} from "./chunk-TJZMHQJK.js";
import {
  didYouMean,
  locateProject
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  pathFrom,
  shownFrom
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/authoring.ts
init_define_navigator();

// src/cli/run/authoring.ts
init_define_navigator();
import { join as join4 } from "node:path";

// src/commands/authoring/generate-templates.ts
init_define_navigator();
import { join, resolve } from "node:path";
async function generateMappings(options) {
  const part = await readPart("model", options);
  const { folder, files, workflow, mappings = "mappings" } = part.locations;
  const entities = chosenEntities(requireModel(part), options);
  const { syntax } = await readProject(files, workflow);
  const mappedIn = new Map(syntax.mappings.map(({ entityId, field }) => [entityId?.text, field.file.path]));
  const pathFor = ({ id }) => {
    if (options.out !== void 0) return resolve(options.out);
    const outDir = options.outDir === void 0 ? resolve(folder, mappings) : resolve(options.outDir);
    const present = resolve(folder, mappedIn.get(id.text) ?? "");
    return resolve(present, "..") === outDir && mappedIn.has(id.text) ? present : join(outDir, mappingFileName(id.text));
  };
  const templates = entities.map(
    (entity) => ({ path: pathFor(entity), text: mappingTemplate(entity), schema: "mapping" })
  );
  const forAll = options.entity === void 0 && options.out === void 0;
  const result = (forAll ? writeMissingFiles : writeNewFiles)(templates, folder, options.force);
  const { listed } = await readPart("model", options);
  const isListed = (path) => workflow === void 0 || listed.includes(pathFrom(folder, resolve(path)));
  return { ...result, unlisted: result.written.filter((path) => !isListed(path)) };
}
function chosenEntities({ entities, entitiesById }, options) {
  if (options.entity === void 0) {
    if (options.out === void 0 || entities.length === 1) return entities;
    throw new Refusal("A mapping file holds one entity", {
      help: "Choose it with --entity, or use --out-dir for all."
    });
  }
  const entity = entitiesById.get(options.entity);
  if (entity) return [entity];
  throw new Refusal(
    `Entity '${options.entity}' not found in the model${didYouMean(options.entity, entitiesById.keys())}`
  );
}
async function generateWorkflow(options) {
  const part = await readPart("model", options);
  const { field } = requireModel(part);
  const { folder, files, workflow, connections, mappings = "mappings" } = part.locations;
  const path = resolve(options.out ?? join(folder, "workflow.yaml"));
  const fromWorkflow = (file) => pathFrom(resolve(path, ".."), resolve(folder, file));
  const profiles = [...(await readProject(files, workflow, { connections })).profiles.byName.keys()];
  const text = workflowTemplate({
    id: `${field.get("id")?.text}_WORKFLOW`,
    name: field.get("name")?.text ?? "",
    model: fromWorkflow(field.file.path),
    mappings: fromWorkflow(mappings) || ".",
    connection: profiles.includes("dev") ? "dev" : profiles[0] ?? "dev"
  });
  return writeNewFiles([{ path, text, schema: "workflow" }], folder, options.force);
}
async function generateConnections(options) {
  const { folder, files, workflow, connections = "connections.yaml" } = locateProject(options);
  const { syntax } = await readProject(files, workflow);
  const path = options.out === void 0 ? resolve(folder, connections) : resolve(options.out);
  const text = connectionsTemplate(syntax.workflow?.connection?.text);
  return writeNewFiles([{ path, text, schema: "connections" }], folder, options.force);
}

// src/commands/authoring/init.ts
init_define_navigator();
import { existsSync as existsSync2, readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { basename as basename2, join as join3, relative, resolve as resolve2 } from "node:path";

// src/workspace/ci-starters.ts
init_define_navigator();

// integrations/azure/azure-pipelines.yml
var azure_pipelines_default = "# Needs a variable group dmdl-production with the secret DMDL_DATABASE_URL, limited to main by a branch control check,\n# and an environment named production with an approval check.\nparameters:\n  - name: operation\n    displayName: Deploy, check the setup, or recover\n    type: string\n    default: deploy\n    values: [deploy, doctor, undo, rollback, retract, mass-close]\n  - name: planHash\n    displayName: To recover alone, the hash that a refused run printed\n    type: string\n    # Azure would make a field with an empty default a required one.\n    default: \" \"\n  - name: entity\n    displayName: For retract, the entity\n    type: string\n    default: \" \"\n  - name: runs\n    displayName: For retract, the loads, such as 41 or 41..43\n    type: string\n    default: \" \"\n\ntrigger: [main]\n# Azure Repos ignores this line. There, add the pipeline to main's build validation policy.\npr: [main]\nschedules:\n  - cron: 17 2 * * *\n    branches:\n      include: [main]\n    always: true\n\npool:\n  vmImage: ubuntu-latest\n\nstages:\n  - stage: review\n    condition: eq(variables['Build.Reason'], 'PullRequest')\n    jobs:\n      - job: review\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: review\n\n  - stage: plan\n    dependsOn: []\n    condition: and(eq('${{ parameters.operation }}', 'deploy'), in(variables['Build.Reason'], 'IndividualCI', 'BatchedCI', 'Manual'))\n    variables:\n      - group: dmdl-production\n    jobs:\n      - job: plan\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: plan\n              env:\n                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n\n  - stage: deploy\n    dependsOn: plan\n    condition: and(succeeded(), ne(dependencies.plan.outputs['plan.warehouse.plan_hash'], ''))\n    variables:\n      - group: dmdl-production\n    jobs:\n      - deployment: deploy\n        environment: production\n        variables:\n          approvedHash: $[ stageDependencies.plan.plan.outputs['warehouse.plan_hash'] ]\n        strategy:\n          runOnce:\n            deploy:\n              steps:\n                - template: .azure/dmdl-steps.yml\n                  parameters:\n                    mode: deploy\n                    planHash: $(approvedHash)\n                    env:\n                      DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n\n  - stage: load\n    dependsOn: []\n    condition: eq(variables['Build.Reason'], 'Schedule')\n    variables:\n      - group: dmdl-production\n    jobs:\n      - job: load\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: execute\n              keepGoing: true\n              env:\n                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n\n  - stage: operate\n    dependsOn: []\n    condition: ne('${{ parameters.operation }}', 'deploy')\n    variables:\n      - group: dmdl-production\n    jobs:\n      - deployment: operate\n        environment: production\n        strategy:\n          runOnce:\n            deploy:\n              steps:\n                - template: .azure/dmdl-steps.yml\n                  parameters:\n                    mode: ${{ replace(parameters.operation, 'mass-close', 'execute') }}\n                    allowMassClose: ${{ eq(parameters.operation, 'mass-close') }}\n                    entity: ${{ parameters.entity }}\n                    runs: ${{ parameters.runs }}\n                    planHash: ${{ parameters.planHash }}\n                    env:\n                      DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n";

// integrations/azure/dmdl-steps.yml
var dmdl_steps_default = '# An Azure Pipelines step template that runs `dmdl ci`. Its outputs are warehouse.plan_hash and so on.\nparameters:\n  - name: mode\n    type: string\n    default: auto\n    values: [auto, review, plan, deploy, migrate, execute, undo, rollback, retract, doctor]\n  - name: workingDirectory\n    type: string\n    default: .\n  - name: defaultBranch\n    type: string\n    default: main\n  - name: gate\n    type: string\n    default: required\n    values: [required, none]\n  # If you work alone, make this environment,plan-hash.\n  - name: proofs\n    type: string\n    default: environment\n  - name: environment\n    type: string\n    default: production\n  - name: keepGoing\n    type: boolean\n    default: false\n  - name: allowMassClose\n    type: boolean\n    default: false\n  - name: entity\n    type: string\n    default: ""\n  - name: runs\n    type: string\n    default: ""\n  - name: planHash\n    type: string\n    default: ""\n  # More variables for the step. Secrets, such as DMDL_DATABASE_URL, reach it only this way.\n  - name: env\n    type: object\n    default: {}\n  - name: package\n    type: string\n    default: "./.dmdl-ci"\n\nsteps:\n  - checkout: self\n    # A review needs the base, and the gate needs to see who wrote each migration.\n    fetchDepth: 0\n  - task: NodeTool@0\n    inputs:\n      versionSpec: 24.x\n  - bash: npx --yes --package "$DMDL_PACKAGE" dmdl ci\n    # Not dmdl, whose output plan_hash would reach later steps as DMDL_PLAN_HASH.\n    name: warehouse\n    displayName: dmdl ${{ parameters.mode }}\n    env:\n      DMDL_PACKAGE: ${{ parameters.package }}\n      DMDL_MODE: ${{ parameters.mode }}\n      DMDL_WORKING_DIRECTORY: ${{ parameters.workingDirectory }}\n      DMDL_DEFAULT_BRANCH: ${{ parameters.defaultBranch }}\n      DMDL_GATE: ${{ parameters.gate }}\n      DMDL_PROOFS: ${{ parameters.proofs }}\n      DMDL_ENVIRONMENT: ${{ parameters.environment }}\n      DMDL_KEEP_GOING: ${{ parameters.keepGoing }}\n      DMDL_ALLOW_MASS_CLOSE: ${{ parameters.allowMassClose }}\n      DMDL_ENTITY: ${{ parameters.entity }}\n      DMDL_RUNS: ${{ parameters.runs }}\n      DMDL_PLAN_HASH: ${{ parameters.planHash }}\n      SYSTEM_ACCESSTOKEN: $(System.AccessToken)\n      ${{ insert }}: ${{ parameters.env }}\n';

// integrations/bitbucket/bitbucket-pipelines.yml
var bitbucket_pipelines_default = `# Needs one deployment environment, production, with the secured variable DMDL_DATABASE_URL. Limit it to main, which
# takes Premium: otherwise any branch's pipeline can ask for it.
# For the nightly load, schedule the custom pipeline \`load\` on main.
image: node:24

definitions:
  scripts:
    - &setup export DMDL_DEFAULT_BRANCH=main DMDL_GATE=required DMDL_PROOFS=plan-hash
    - &dmdl npx --yes --package './.dmdl-ci' dmdl ci

# Without its concurrency-group, a step that overlaps another in production is paused until someone resumes it.
pipelines:
  pull-requests:
    "**":
      - step:
          name: Review
          script:
            - *setup
            - *dmdl
          artifacts: [dmdl-reports/**]
  branches:
    main:
      - step:
          name: Plan
          deployment: production
          concurrency-group: dmdl-production
          script:
            - *setup
            - export DMDL_MODE=plan
            - *dmdl
          artifacts: [dmdl-reports/**]
  custom:
    deploy:
      - variables:
          - name: DMDL_PLAN_HASH
            description: The hash that the Plan step printed
      - step:
          name: Deploy
          deployment: production
          concurrency-group: dmdl-production
          script:
            - *setup
            - export DMDL_EVENT=manual DMDL_MODE=deploy
            - *dmdl
    load:
      - step:
          name: Load
          deployment: production
          concurrency-group: dmdl-production
          script:
            - *setup
            - export DMDL_EVENT=schedule DMDL_MODE=execute DMDL_KEEP_GOING=true
            - *dmdl
    recover:
      - variables:
          - name: DMDL_MODE
            default: undo
            allowed-values: [undo, rollback, retract, mass-close]
          - name: DMDL_ENTITY
            description: For retract, the entity
          - name: DMDL_RUNS
            description: For retract, the loads, such as 41 or 41..43
          - name: DMDL_PLAN_HASH
            description: The hash that a refused run printed
      - step:
          name: Recover
          deployment: production
          concurrency-group: dmdl-production
          script:
            - *setup
            - export DMDL_EVENT=manual
            - if [ "$DMDL_MODE" = mass-close ]; then export DMDL_MODE=execute DMDL_ALLOW_MASS_CLOSE=true; fi
            - *dmdl
    doctor:
      - step:
          name: Doctor
          deployment: production
          concurrency-group: dmdl-production
          script:
            - *setup
            - export DMDL_EVENT=manual DMDL_MODE=doctor
            - *dmdl
`;

// integrations/github/dmdl-deploy.yml
var dmdl_deploy_default = "name: Deploy\non:\n  push:\n    branches: [main]\n  workflow_dispatch:\n    inputs:\n      doctor:\n        description: Only check the setup, and change nothing\n        type: boolean\n      plan-hash:\n        description: The hash that a refused run printed\n\npermissions:\n  actions: read\n  contents: read\n  pull-requests: write\n\njobs:\n  production:\n    runs-on: ubuntu-latest\n    environment: production\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: ./.dmdl-ci\n        with:\n          mode: ${{ inputs.doctor && 'doctor' || 'auto' }}\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          environment: production\n          # If you work alone, add plan-hash.\n          proofs: review,environment\n          plan-hash: ${{ inputs.plan-hash }}\n";

// integrations/github/dmdl-load.yml
var dmdl_load_default = "name: Nightly load\non:\n  schedule:\n    - cron: 17 2 * * *\n  workflow_dispatch:\n    inputs:\n      full:\n        description: Read every source row, whatever the watermarks\n        type: boolean\n\npermissions:\n  contents: read\n\njobs:\n  load:\n    runs-on: ubuntu-latest\n    environment: production-load\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: ./.dmdl-ci\n        with:\n          mode: execute\n          keep-going: true\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          full: ${{ inputs.full || false }}\n";

// integrations/github/dmdl-recover.yml
var dmdl_recover_default = "name: Recover\non:\n  workflow_dispatch:\n    inputs:\n      operation:\n        description: Undo the last load, roll back the last migration, retract loads, or close the vanished keys\n        type: choice\n        options: [undo, rollback, retract, mass-close]\n      entity:\n        description: For retract, the entity\n      runs:\n        description: For retract, the loads, such as 41 or 41..43\n      plan-hash:\n        description: The hash that a refused run printed\n\npermissions:\n  actions: read\n  contents: read\n  pull-requests: read\n\njobs:\n  recover:\n    runs-on: ubuntu-latest\n    environment: production\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: ./.dmdl-ci\n        with:\n          mode: ${{ inputs.operation == 'mass-close' && 'execute' || inputs.operation }}\n          allow-mass-close: ${{ inputs.operation == 'mass-close' }}\n          entity: ${{ inputs.entity }}\n          runs: ${{ inputs.runs }}\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          environment: production\n          # If you work alone, add plan-hash.\n          proofs: review,environment\n          plan-hash: ${{ inputs.plan-hash }}\n";

// integrations/github/dmdl-review.yml
var dmdl_review_default = "name: Review\non:\n  pull_request:\n  merge_group:\n\npermissions:\n  contents: read\n  pull-requests: write\n\nconcurrency:\n  group: dmdl-review-${{ github.ref }}\n  cancel-in-progress: true\n\njobs:\n  review:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: ./.dmdl-ci\n        with:\n          # As in the deploy, so that the review can say what the merge will need.\n          environment: production\n";

// integrations/gitlab/gitlab-ci.yml
var gitlab_ci_default = '# These are the fields of "New pipeline". Unlike variables, they can set nothing else.\nspec:\n  inputs:\n    mode:\n      description: auto deploys, and doctor checks the setup. undo takes back the last load, rollback the last migration, and retract any loads of one entity.\n      options: [auto, doctor, execute, undo, rollback, retract]\n      default: auto\n    plan-hash:\n      description: The hash that a refused run printed.\n      regex: ^[0-9a-f]{0,16}$\n      default: ""\n    entity:\n      description: For retract, the entity.\n      regex: ^\\w*$\n      default: ""\n    runs:\n      description: For retract, the loads, such as 41 or 41..43.\n      regex: ^[0-9.]*$\n      default: ""\n    full:\n      description: Read every source row, whatever the watermarks.\n      type: boolean\n      default: false\n    allow-mass-close:\n      description: Close the vanished keys, however many they are.\n      type: boolean\n      default: false\n---\n# GitLab starts merge-request pipelines only for rules in this file.\nworkflow:\n  rules:\n    - if: $CI_PIPELINE_SOURCE == "merge_request_event"\n    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH\n\ninclude:\n  - local: .gitlab/dmdl.yml\n    inputs:\n      package: "./.dmdl-ci"\n      environment: production\n      # If you work alone, make this review,plan-hash.\n      proofs: review\n      # A load in which an entity fails commits what does not depend on it, and the job fails.\n      keep-going: true\n      mode: $[[ inputs.mode ]]\n      plan-hash: $[[ inputs.plan-hash ]]\n      entity: $[[ inputs.entity ]]\n      runs: $[[ inputs.runs ]]\n      full: $[[ inputs.full ]]\n      allow-mass-close: $[[ inputs.allow-mass-close ]]\n';

// templates/dmdl.yml
var dmdl_default = `# A GitLab CI/CD component: reviews merge requests, deploys the default branch and loads on a schedule.
# It reads two masked CI/CD variables: DMDL_DATABASE_URL, which is protected and scoped to the environment, and
# DMDL_GITLAB_TOKEN, which must not be protected, or reviews cannot post.
spec:
  inputs:
    name:
      description: Starts each job's name. Give each project and environment its own.
      type: string
      default: dmdl
    working-directory:
      description: The folder of workflow.yaml.
      type: string
      default: .
    environment:
      description: The GitLab environment whose variables hold the warehouse's URL.
      type: string
      default: production
    connection:
      description: The profile in connections.yaml to deploy to, if not the workflow's.
      type: string
      default: ""
    gate:
      options: [required, none]
      type: string
      default: required
    proofs:
      description: review, plan-hash or both, separated by a comma.
      type: string
      default: review
    migrations:
      options: [check, commit]
      type: string
      default: check
    fail-on:
      options: [error, warning]
      type: string
      default: error
    review-stage:
      type: string
      default: test
    deploy-stage:
      type: string
      default: deploy
    image:
      description: An image with Node.js and git.
      type: string
      default: node:24
    package:
      description: Where npm gets dmdl-ci from, as a folder, a git URL with a commit, a tarball or a name and version.
      type: string
      default: "./.dmdl-ci"
    # The rest are for the warehouse job, and usually come from the pipeline's own inputs.
    mode:
      options: [auto, doctor, plan, deploy, migrate, execute, undo, rollback, retract]
      type: string
      default: auto
    plan-hash:
      regex: ^[0-9a-f]{0,16}$
      type: string
      default: ""
    entity:
      regex: ^\\w*$
      type: string
      default: ""
    runs:
      regex: ^[0-9.]*$
      type: string
      default: ""
    full:
      type: boolean
      default: false
    keep-going:
      type: boolean
      default: false
    allow-mass-close:
      type: boolean
      default: false
---
# The settings are in the script, since a pipeline's variables would outrank a job's.
".$[[ inputs.name ]]":
  image: $[[ inputs.image ]]
  script:
    - &settings >-
      export DMDL_WORKING_DIRECTORY='$[[ inputs.working-directory ]]' DMDL_CONNECTION='$[[ inputs.connection ]]'
      DMDL_ENVIRONMENT='$[[ inputs.environment ]]' DMDL_GATE='$[[ inputs.gate ]]' DMDL_PROOFS='$[[ inputs.proofs ]]'
      DMDL_MIGRATIONS='$[[ inputs.migrations ]]' DMDL_FAIL_ON='$[[ inputs.fail-on ]]'
  artifacts:
    when: always
    paths: [dmdl-reports/]

"$[[ inputs.name ]]-review":
  extends: ".$[[ inputs.name ]]"
  stage: $[[ inputs.review-stage ]]
  script:
    - *settings
    - if [ -z "$CI_MERGE_REQUEST_IID" ]; then unset DMDL_REHEARSAL_DATABASE_URL; fi
    - npx --yes --package '$[[ inputs.package ]]' dmdl ci --mode review
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      interruptible: true
    # A merge request shows Code Quality only against a report from its target.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      allow_failure: true
  artifacts:
    reports:
      codequality: dmdl-reports/code-quality.json

# It needs no resource_group: runs queue in the warehouse, and one that was overtaken does nothing.
"$[[ inputs.name ]]-warehouse":
  extends: ".$[[ inputs.name ]]"
  stage: $[[ inputs.deploy-stage ]]
  environment:
    name: $[[ inputs.environment ]]
  script:
    # An earlier job's reports come with its artifacts.
    - rm -rf dmdl-reports
    - *settings
    - export DMDL_MODE='$[[ inputs.mode ]]' DMDL_PLAN_HASH='$[[ inputs.plan-hash ]]'
    - export DMDL_ENTITY='$[[ inputs.entity ]]' DMDL_RUNS='$[[ inputs.runs ]]'
    - export DMDL_KEEP_GOING='$[[ inputs.keep-going ]]' DMDL_FULL='$[[ inputs.full ]]' DMDL_ALLOW_MASS_CLOSE='$[[ inputs.allow-mass-close ]]'
    - npx --yes --package '$[[ inputs.package ]]' dmdl ci
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE =~ /^(push|web|schedule)$/
`;

// src/workspace/own-source.ts
init_define_navigator();
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";
var OWN_COPY = "./.dmdl-ci";
var ON_GITHUB = /^(?:github:|(?:git\+)?(?:https:\/\/|ssh:\/\/git@)github\.com\/|git@github\.com:)([\w.-]+\/[\w.-]+?)(?:\.git)?#([\w./-]+)$/;
var PINNED = [
  /^git\+(https:\/\/|ssh:\/\/git@)[\w.:/~-]+#[\w./-]+$/,
  /^https:\/\/[\w.:-]+\/[\w./~@%-]+\.tgz$/,
  /^(@[\w.-]+\/)?[\w.-]+@\d+\.\d+\.\d+[\w.-]*$/
];
function pinnedSource(given, root, reader) {
  if (given === OWN_COPY) return given;
  const source = given ?? installedFrom(root) ?? clonedFrom(root) ?? "";
  const [, repository, ref] = ON_GITHUB.exec(source) ?? [];
  if (repository) return reader === "uses" ? `${repository}@${ref}` : `github:${repository}#${ref}`;
  if (reader === "npm" && PINNED.some((form) => form.test(source))) return source;
  if (given === void 0) return OWN_COPY;
  const others = reader === "npm" ? ", git+https://HOST/PATH#COMMIT, the https URL of a .tgz, NAME@1.2.3" : "";
  throw new Refusal("--source does not name one version that this CI system can fetch", {
    help: `Give github:OWNER/REPO#COMMIT${others}, or ${OWN_COPY} for a copy in the project. Nothing was written.`
  });
}
function installedFrom(root) {
  const lock = join2(dirname(root), ".package-lock.json");
  if (!existsSync(lock)) return void 0;
  return JSON.parse(readFileSync(lock, "utf8")).packages?.[`node_modules/${basename(root)}`]?.resolved;
}
function clonedFrom(root) {
  const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  try {
    if (realpathSync(git("rev-parse", "--show-toplevel")) !== realpathSync(root)) return void 0;
    const isPushed = git("branch", "--remotes", "--contains", "HEAD", "--list", "origin/*") !== "";
    if (!isPushed || git("status", "--porcelain", "--", "dist", "action.yml") !== "") return void 0;
    return `${git("remote", "get-url", "origin").replace(/^https:/, "git+https:")}#${git("rev-parse", "HEAD")}`;
  } catch {
    return void 0;
  }
}
function copyOwnBuild(root, project) {
  const copy = join2(project, OWN_COPY);
  if (existsSync(copy)) return false;
  for (const path of ["dist", "action.yml", "LICENSE"]) cpSync(join2(root, path), join2(copy, path), { recursive: true });
  const manifest = { name, version, private: true, type: "module", bin: { dmdl: "dist/cli.js" } };
  writeFileSync(join2(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}
`);
  writeFileSync(join2(copy, ".gitignore"), "!*\n");
  return true;
}

// src/workspace/ci-starters.ts
var STARTERS = {
  github: {
    ".github/workflows/dmdl-review.yml": dmdl_review_default,
    ".github/workflows/dmdl-deploy.yml": dmdl_deploy_default,
    ".github/workflows/dmdl-load.yml": dmdl_load_default,
    ".github/workflows/dmdl-recover.yml": dmdl_recover_default
  },
  gitlab: { ".gitlab-ci.yml": gitlab_ci_default, ".gitlab/dmdl.yml": dmdl_default },
  azure: { "azure-pipelines.yml": azure_pipelines_default, ".azure/dmdl-steps.yml": dmdl_steps_default },
  bitbucket: { "bitbucket-pipelines.yml": bitbucket_pipelines_default }
};
function starterFiles(system, source = OWN_COPY) {
  const files = Object.entries(STARTERS[system]);
  return Object.fromEntries(files.map(([path, text]) => [path, text.replaceAll(OWN_COPY, source)]));
}

// src/commands/authoring/init.ts
var IGNORED = ["dmdl-reports/", "catalogue.html"];
var DOCKER_PROFILE = `
  # The server of docker-compose.yml.
  docker:
    type: postgresql
    host: 127.0.0.1
    user: dev
    password: devpass
    database: customerdb
    sslmode: disable
`;
function init(name2, { example, ci, source: given, root }) {
  if (given !== void 0 && !ci) throw new Refusal("--source says where a pipeline gets dmdl from, so it needs --ci");
  const folder = resolve2(name2);
  const source = ci && pinnedSource(given, root, ci === "github" ? "uses" : "npm");
  const pipeline = ci ? starterFiles(ci, source) : {};
  const hasProject = ci && !example && existsSync2(join3(folder, "workflow.yaml"));
  const result = hasProject ? addPipeline(folder, pipeline) : newProject(name2, pipeline, join3(root, "starters"), example);
  const copied = source === OWN_COPY && copyOwnBuild(root, folder) ? [relative(".", join3(folder, OWN_COPY))] : [];
  return { folder: relative(".", folder) || ".", ...result, written: [...result.written, ...copied], source };
}
function addPipeline(folder, pipeline) {
  const files = Object.entries(pipeline).map(([path, text]) => ({ path: join3(folder, path), text }));
  return { ...writeMissingFiles(files, folder), next: ["# Commit these, then run the pipeline's doctor."] };
}
function newProject(name2, pipeline, starters, example) {
  const folder = resolve2(name2);
  const title = basename2(folder);
  const id = `${title.toUpperCase().replace(/\W+/g, "_")}_WORKFLOW`;
  const texts = {
    "workflow.yaml": workflowTemplate({
      id,
      name: title,
      model: "model.yaml",
      mappings: "mappings",
      connection: "dev"
    }),
    "connections.yaml": connectionsTemplate() + (example ? DOCKER_PROFILE : ""),
    ...filesIn(join3(starters, example ?? "blank")),
    ...example ? filesIn(join3(starters, "server")) : { "mappings/.gitkeep": "" },
    ...pipeline
  };
  const taken = Object.keys(texts).filter((path) => existsSync2(join3(folder, path)));
  if (taken.length > 0) {
    throw new Refusal(`${name2} already has ${taken.join(", ")}`, {
      help: "Choose another folder. Nothing was written."
    });
  }
  const files = Object.entries(texts).map(
    ([path, text]) => ({ path: join3(folder, path), text, schema: schemaOf(path) })
  );
  const { written } = writeNewFiles([...files, gitIgnore(folder)], folder, true);
  const enter = folder === process.cwd() ? [] : [`cd ${/^[\w./-]+$/.test(name2) ? name2 : JSON.stringify(name2)}`];
  const steps = example ? ["dmdl seed", "dmdl deploy", "dmdl execute", `dmdl query "select * from daana_dw.view_customer"`] : [
    "# From your database, which DMDL_DATABASE_URL or a profile in connections.yaml names:",
    "dmdl generate model --from-schema public",
    "# Or describe your business in model.yaml, then:",
    "dmdl generate mapping",
    "dmdl check"
  ];
  return { written, kept: [], next: [...enter, ...steps] };
}
function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join3(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync2(path, "utf8")]));
}
function schemaOf(path) {
  if (path.endsWith("-mapping.yaml")) return "mapping";
  return ["model", "workflow", "connections"].find((kind) => path === `${kind}.yaml`);
}
function gitIgnore(folder) {
  const path = join3(folder, ".gitignore");
  const present = existsSync2(path) ? readFileSync2(path, "utf8").replace(/(?<=[^\n])$/, "\n") : "";
  return { path, text: present + IGNORED.map((line) => present.includes(line) ? "" : `${line}
`).join("") };
}

// src/commands/authoring/merge-mapping.ts
init_define_navigator();
import { relative as relative2, resolve as resolve3 } from "node:path";
var HARMLESS = /^(todo-placeholder|unknown-(attribute|relationship|source-table)|invalid-expression|not-one-row)$/;
async function mergeMappings(options) {
  const { findings, sources, syntax, locations } = await readPart("mappings", options);
  const { folder } = locations;
  const blocking = findings.filter(({ rule, severity }) => severity === "error" && !HARMLESS.test(rule));
  if (blocking.length > 0) throw refusalFor({ findings: blocking, sources }, folder);
  if (options.out !== void 0 && syntax.mappings.length > 1) {
    throw new Refusal("--out takes one mapping", { help: "Choose it with --mapping." });
  }
  const files = syntax.mappings.flatMap((mapping) => {
    const { path, text } = mapping.field.file;
    const { added, merged } = merge(mapping);
    if (added.length === 0) return [];
    const from = resolve3(folder, path);
    const to = options.out === void 0 ? from : resolve3(options.out);
    writeNewFiles([{ path: to, text: merged }], folder, to === from || options.force);
    const file = relative2(".", to);
    return [
      {
        file,
        added,
        diff: createTwoFilesPatch(relative2(".", from), file, text, merged).replace(/^(Index:.*\n)?=+\n/, "")
      }
    ];
  });
  const mapped = new Set(syntax.mappings.map(({ entity }) => entity));
  const unmapped = options.mapping === void 0 ? syntax.model?.entities.filter((entity) => !mapped.has(entity)) : [];
  return {
    files,
    removed: findings.filter(({ rule }) => rule === "unknown-attribute" || rule === "unknown-relationship").map((finding) => ({ ...finding, severity: "warning" })),
    unmapped: unmapped?.map(({ id }) => id.text) ?? [],
    folder,
    sources
  };
}
function merge(mapping) {
  const columns = unmappedColumns(mapping);
  const relationships = unmappedRelationships(mapping);
  const edits = [...placeholdersForColumns(mapping, columns), ...placeholdersForRelationships(mapping, relationships)];
  return {
    added: [...columns.map(({ id }) => id.text), ...relationships.map(({ fullId }) => fullId)],
    merged: applyEdits(mapping.field.file.text, edits)
  };
}

// src/cli/run/authoring.ts
function runInit(name2, options) {
  report(options, init(name2, { ...options, root: join4(import.meta.dirname, "..") }), renderInit);
}
async function runGenerateMapping(options) {
  report(options, await generateMappings(options), renderMappingTemplates);
}
async function runGenerateWorkflow(options) {
  report(options, await generateWorkflow(options), renderWritten);
}
async function runGenerateConnections(options) {
  report(options, await generateConnections(options), renderWritten);
}
async function runMerge(options) {
  const { folder, sources, removed, ...merged } = await mergeMappings(options);
  const displayPath = shownFrom(folder);
  const flagged = renderFindings(removed, { sources, displayPath, color });
  report(
    options,
    { ...merged, removed: withDisplayPaths(removed, displayPath) },
    () => [flagged, renderMerged(merged, options.diff ?? false)].filter(Boolean).join("\n\n")
  );
}
export {
  runGenerateConnections,
  runGenerateMapping,
  runGenerateWorkflow,
  runInit,
  runMerge
};
