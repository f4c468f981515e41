# A GitLab CI/CD component: reviews merge requests, deploys the default branch and loads on a schedule.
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
      regex: ^\w*$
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
