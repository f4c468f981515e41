import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderFindings,
  withDisplayPaths
} from "./chunk-GQ6ARNGB.js";
import {
  readPart,
  requireModel
} from "./chunk-6KGBCDUW.js";
import {
  renderInit,
  renderMappingTemplates,
  renderMerged,
  renderWritten,
  writeMissingFiles,
  writeNewFiles
} from "./chunk-DBLQ5CGB.js";
import {
  createTwoFilesPatch
} from "./chunk-6CU4Z5U3.js";
import {
  applyEdits
} from "./chunk-UUJSTQ6C.js";
import {
  readProject,
  refusalFor
} from "./chunk-VIXZOXLQ.js";
import {
  locateProject
} from "./chunk-GWJSJ2A2.js";
import {
  PLACEHOLDERS,
  blockLines,
  columnPlaceholder,
  placeholdersForColumns,
  placeholdersForRelationships,
  relationshipPlaceholder,
  scalar,
  unmappedColumns,
  unmappedRelationships
} from "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import {
  color,
  report
} from "./chunk-IPRFHYAN.js";
import {
  pathFrom,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-QZ26JPQQ.js";
import {
  didYouMean
} from "./chunk-VDVQGK65.js";
import {
  columnReference
} from "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/run/authoring.ts
init_define_navigator();
import { join as join3 } from "node:path";

// src/commands/generate-templates.ts
init_define_navigator();
import { join, resolve } from "node:path";

// src/language/templates.ts
init_define_navigator();
function mappingFileName(entity) {
  return `${entity.toLowerCase()}-mapping.yaml`;
}
function mappingTemplate({ id, columns, relationships }) {
  const name = id.text.toLowerCase();
  const table = `stage.${/^\d/.test(name) ? columnReference(name) : name}`;
  const list = (items, indent) => items.flatMap(blockLines).map((line) => `${" ".repeat(indent)}${line}
`).join("");
  const links = list(
    relationships.map((relationship) => relationshipPlaceholder(relationship, table)),
    6
  );
  return `entity_id: ${scalar(id.text)}

mapping_groups:
  - name: default_mapping_group
    tables:
      - table: ${scalar(table)} # ${PLACEHOLDERS.table}
        primary_keys:
          - ${scalar(columnReference(`${name}_id`))} # ${PLACEHOLDERS.key}

        # FULL is a snapshot of now, FULL_LOG a whole history. INCREMENTAL and TRANSACTIONAL need a batch_expression.
        ingestion_strategy: FULL
        # When a row became true. Name a column such as updated_at if there is one.
        entity_effective_timestamp_expression: CURRENT_TIMESTAMP

        attributes:
${list(
    [...columns.values()].map((column) => columnPlaceholder(column)),
    10
  )}${links && `
    relationships:
${links}`}`;
}
function workflowTemplate({ id, name, model, mappings, connection }) {
  return `workflow:
  id: ${scalar(id)}
  name: ${scalar(name)}
  definition: Loads the model from its source tables

  model: ${scalar(model)}
  mappings:
    - ${scalar(`${mappings}/*.yaml`)}

  # The profile in connections.yaml that holds the warehouse.
  connection: ${scalar(connection)}
`;
}
function connectionsTemplate(profile = "dev") {
  return `connections:
  # PostgreSQL inside dmdl itself, for trying things out. Delete the folder to start again.
  ${scalar(profile)}:
    type: embedded
    path: .dmdl/data

  # A server, chosen with --connection. Variables are read only when a profile is opened.
  ${profile === "prod" ? "server" : "prod"}:
    type: postgresql
    host: \${PGHOST}
    port: \${PGPORT:-5432}
    user: \${PGUSER}
    password: \${PGPASSWORD}
    database: \${PGDATABASE}
    sslmode: \${PGSSLMODE:-prefer}
`;
}

// src/commands/generate-templates.ts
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

// src/commands/init.ts
init_define_navigator();
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join as join2, relative, resolve as resolve2 } from "node:path";

// src/workspace/ci-starters.ts
init_define_navigator();

// integrations/azure/azure-pipelines.yml
var azure_pipelines_default = "# Needs a variable group dmdl-production with the secret DMDL_DATABASE_URL, limited to main by a branch control check,\n# and an environment named production with an approval check. Without that check, every plan is deployed.\ntrigger: [main]\n# Azure Repos ignores this line. There, add the pipeline to main's build validation policy.\npr: [main]\nschedules:\n  - cron: 17 2 * * *\n    branches:\n      include: [main]\n    always: true\n\npool:\n  vmImage: ubuntu-latest\n\nstages:\n  - stage: review\n    condition: eq(variables['Build.Reason'], 'PullRequest')\n    jobs:\n      - job: review\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: review\n\n  - stage: plan\n    dependsOn: []\n    condition: in(variables['Build.Reason'], 'IndividualCI', 'BatchedCI', 'Manual')\n    variables:\n      - group: dmdl-production\n    jobs:\n      - job: plan\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: plan\n              env:\n                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n\n  - stage: deploy\n    dependsOn: plan\n    condition: and(succeeded(), ne(dependencies.plan.outputs['plan.dmdl.plan_hash'], ''))\n    variables:\n      - group: dmdl-production\n    jobs:\n      - deployment: deploy\n        environment: production\n        variables:\n          approvedHash: $[ stageDependencies.plan.plan.outputs['dmdl.plan_hash'] ]\n        strategy:\n          runOnce:\n            deploy:\n              steps:\n                - template: .azure/dmdl-steps.yml\n                  parameters:\n                    mode: deploy\n                    planHash: $(approvedHash)\n                    env:\n                      DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n\n  - stage: load\n    dependsOn: []\n    condition: eq(variables['Build.Reason'], 'Schedule')\n    variables:\n      - group: dmdl-production\n    jobs:\n      - job: load\n        steps:\n          - template: .azure/dmdl-steps.yml\n            parameters:\n              mode: execute\n              env:\n                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)\n";

// integrations/azure/dmdl-steps.yml
var dmdl_steps_default = '# An Azure Pipelines step template that runs `dmdl ci`. Its step is named dmdl, so its outputs are dmdl.plan_hash and so on.\nparameters:\n  - name: mode\n    type: string\n    default: auto\n    values: [auto, review, plan, deploy, migrate, execute, undo, rollback]\n  - name: workingDirectory\n    type: string\n    default: .\n  - name: defaultBranch\n    type: string\n    default: main\n  - name: gate\n    type: string\n    default: required\n    values: [required, none]\n  - name: planHash\n    type: string\n    default: ""\n  # More variables for the step. Secrets, such as DMDL_DATABASE_URL, reach it only this way.\n  - name: env\n    type: object\n    default: {}\n  - name: package\n    type: string\n    default: dmdl-ci@0.1.0\n\nsteps:\n  - checkout: self\n    # A review compares the merge commit with its first parent.\n    fetchDepth: 2\n  - task: NodeTool@0\n    inputs:\n      versionSpec: 24.x\n  - bash: npx --yes --package "$DMDL_PACKAGE" dmdl ci\n    name: dmdl\n    displayName: dmdl ${{ parameters.mode }}\n    env:\n      DMDL_PACKAGE: ${{ parameters.package }}\n      DMDL_MODE: ${{ parameters.mode }}\n      DMDL_WORKING_DIRECTORY: ${{ parameters.workingDirectory }}\n      DMDL_DEFAULT_BRANCH: ${{ parameters.defaultBranch }}\n      DMDL_GATE: ${{ parameters.gate }}\n      DMDL_PROOFS: plan-hash\n      DMDL_PLAN_HASH: ${{ parameters.planHash }}\n      ${{ insert }}: ${{ parameters.env }}\n';

// integrations/bitbucket/bitbucket-pipelines.yml
var bitbucket_pipelines_default = '# Needs two deployment environments, plan and production, each with the secured variable DMDL_DATABASE_URL.\n# For the nightly load, schedule the custom pipeline `load` on main.\nimage: node:24\n\ndefinitions:\n  scripts:\n    - &setup export DMDL_PACKAGE=dmdl-ci@0.1.0 DMDL_DEFAULT_BRANCH=main DMDL_PROOFS=plan-hash\n    - &dmdl npx --yes --package "$DMDL_PACKAGE" dmdl ci\n\npipelines:\n  pull-requests:\n    "**":\n      - step:\n          name: Review\n          script:\n            - *setup\n            - *dmdl\n          artifacts: [dmdl-reports/**]\n  branches:\n    main:\n      - step:\n          name: Plan\n          deployment: plan\n          script:\n            - *setup\n            - export DMDL_MODE=plan\n            - *dmdl\n          artifacts: [dmdl-reports/**]\n      - step:\n          name: Deploy the plan\n          trigger: manual\n          deployment: production\n          script:\n            - *setup\n            - export DMDL_MODE=deploy DMDL_PLAN_HASH="$(sed -n \'s/^DMDL_OUT_PLAN_HASH=//p\' dmdl-reports/outputs.env)"\n            - *dmdl\n  custom:\n    load:\n      - step:\n          name: Load\n          deployment: production\n          script:\n            - *setup\n            - export DMDL_EVENT=schedule\n            - *dmdl\n    recover:\n      - variables:\n          - name: DMDL_MODE\n            default: undo\n            allowed-values: [undo, rollback]\n          - name: DMDL_PLAN_HASH\n      - step:\n          name: Recover\n          deployment: production\n          script:\n            - *setup\n            - export DMDL_EVENT=manual\n            - *dmdl\n';

// integrations/github/dmdl-deploy.yml
var dmdl_deploy_default = "name: Deploy\non:\n  push:\n    branches: [main]\n  workflow_dispatch:\n    inputs:\n      plan-hash:\n        description: The hash that a refused run printed\n\npermissions:\n  actions: read\n  contents: read\n  pull-requests: write\n\njobs:\n  production:\n    runs-on: ubuntu-latest\n    environment: production\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: dmdl-ci/dmdl-ci@v0\n        with:\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          environment: production\n          # If you work alone, add plan-hash.\n          proofs: review,environment\n          plan-hash: ${{ inputs.plan-hash }}\n";

// integrations/github/dmdl-load.yml
var dmdl_load_default = "name: Nightly load\non:\n  schedule:\n    - cron: 17 2 * * *\n  workflow_dispatch:\n    inputs:\n      full:\n        description: Read every source row, whatever the watermarks\n        type: boolean\n\npermissions:\n  contents: read\n\njobs:\n  load:\n    runs-on: ubuntu-latest\n    environment: production-load\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: dmdl-ci/dmdl-ci@v0\n        with:\n          mode: execute\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          full: ${{ inputs.full || false }}\n";

// integrations/github/dmdl-recover.yml
var dmdl_recover_default = "name: Recover\non:\n  workflow_dispatch:\n    inputs:\n      operation:\n        description: Undo the last load, roll back the last migration, or load and close the vanished keys\n        type: choice\n        options: [undo, rollback, mass-close]\n      plan-hash:\n        description: The hash that a refused run printed\n\npermissions:\n  actions: read\n  contents: read\n\njobs:\n  recover:\n    runs-on: ubuntu-latest\n    environment: production\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: dmdl-ci/dmdl-ci@v0\n        with:\n          mode: ${{ inputs.operation == 'mass-close' && 'execute' || inputs.operation }}\n          allow-mass-close: ${{ inputs.operation == 'mass-close' }}\n          database-url: ${{ secrets.DMDL_DATABASE_URL }}\n          environment: production\n          # If you work alone, add plan-hash.\n          proofs: environment\n          plan-hash: ${{ inputs.plan-hash }}\n";

// integrations/github/dmdl-review.yml
var dmdl_review_default = "name: Review\non:\n  pull_request:\n  merge_group:\n\npermissions:\n  contents: read\n  pull-requests: write\n\nconcurrency:\n  group: dmdl-review-${{ github.ref }}\n  cancel-in-progress: true\n\njobs:\n  review:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n      - uses: dmdl-ci/dmdl-ci@v0\n        with:\n          # As in the deploy, so that the review can say what the merge will need.\n          environment: production\n";

// integrations/gitlab/gitlab-ci.yml
var gitlab_ci_default = "include:\n  - local: .gitlab/dmdl.yml\n    inputs:\n      environment: production\n      # If you work alone, make this review,plan-hash, and run a pipeline with DMDL_PLAN_HASH to deploy.\n      proofs: review\n";

// templates/dmdl.yml
var dmdl_default = `# A GitLab CI/CD component: reviews merge requests, deploys the default branch and loads on a schedule.
# It reads two masked CI/CD variables: DMDL_GITLAB_TOKEN, and DMDL_DATABASE_URL, protected and scoped to the environment.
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
      description: Where npm gets dmdl-ci from, as a name and version, a git URL or a tarball.
      type: string
      default: dmdl-ci@0.1.0
---
".$[[ inputs.name ]]":
  image: $[[ inputs.image ]]
  variables:
    DMDL_PACKAGE: $[[ inputs.package ]]
    DMDL_WORKING_DIRECTORY: $[[ inputs.working-directory ]]
    DMDL_CONNECTION: $[[ inputs.connection ]]
    DMDL_ENVIRONMENT: $[[ inputs.environment ]]
    DMDL_GATE: $[[ inputs.gate ]]
    DMDL_PROOFS: $[[ inputs.proofs ]]
    DMDL_MIGRATIONS: $[[ inputs.migrations ]]
    DMDL_FAIL_ON: $[[ inputs.fail-on ]]
  script:
    - npx --yes --package "$DMDL_PACKAGE" dmdl ci
  artifacts:
    when: always
    paths: [dmdl-reports/]

"$[[ inputs.name ]]-review":
  extends: ".$[[ inputs.name ]]"
  stage: $[[ inputs.review-stage ]]
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  artifacts:
    reports:
      codequality: dmdl-reports/code-quality.json

# It needs no resource_group: runs queue in the warehouse, and one that was overtaken does nothing.
"$[[ inputs.name ]]-warehouse":
  extends: ".$[[ inputs.name ]]"
  stage: $[[ inputs.deploy-stage ]]
  environment:
    name: $[[ inputs.environment ]]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE =~ /^(push|web|schedule)$/
`;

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
function starterFiles(system) {
  return STARTERS[system];
}

// src/commands/init.ts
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
function init(name, { example, ci, starters }) {
  const folder = resolve2(name);
  const title = basename(folder);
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
    ...filesIn(join2(starters, example ?? "blank")),
    ...example ? filesIn(join2(starters, "server")) : { "mappings/.gitkeep": "" },
    ...ci && starterFiles(ci)
  };
  const taken = Object.keys(texts).filter((path) => existsSync(join2(folder, path)));
  if (taken.length > 0) {
    throw new Refusal(`${name} already has ${taken.join(", ")}`, {
      help: "Choose another folder. Nothing was written."
    });
  }
  const files = Object.entries(texts).map(
    ([path, text]) => ({ path: join2(folder, path), text, schema: schemaOf(path) })
  );
  const { written } = writeNewFiles([...files, gitIgnore(folder)], folder, true);
  const enter = folder === process.cwd() ? [] : [`cd ${/^[\w./-]+$/.test(name) ? name : JSON.stringify(name)}`];
  const steps = example ? ["dmdl seed", "dmdl deploy", "dmdl execute", `dmdl query "select * from daana_dw.view_customer"`] : ["# Describe your business in model.yaml, then:", "dmdl generate mapping", "dmdl check"];
  return { folder: relative(".", folder) || ".", written, next: [...enter, ...steps] };
}
function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join2(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}
function schemaOf(path) {
  if (path.endsWith("-mapping.yaml")) return "mapping";
  return ["model", "workflow", "connections"].find((kind) => path === `${kind}.yaml`);
}
function gitIgnore(folder) {
  const path = join2(folder, ".gitignore");
  const present = existsSync(path) ? readFileSync(path, "utf8").replace(/(?<=[^\n])$/, "\n") : "";
  return { path, text: present + IGNORED.map((line) => present.includes(line) ? "" : `${line}
`).join("") };
}

// src/commands/merge-mapping.ts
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
function runInit(name, options) {
  report(options, init(name, { ...options, starters: join3(import.meta.dirname, "../starters") }), renderInit);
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
