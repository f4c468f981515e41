# A GitLab CI/CD component: reviews merge requests, deploys the default branch and loads on a schedule.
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
