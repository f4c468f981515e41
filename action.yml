name: dmdl-ci
description: Reviews DMDL changes in pull requests, then migrates and loads a PostgreSQL warehouse behind a gate
branding:
  icon: database
  color: blue

inputs:
  mode:
    description: >-
      review, plan, deploy (migrate, then load), migrate, execute, undo, rollback, retract or doctor. auto reviews pull
      requests, merge queues and other branches, deploys the default branch and manual runs, and loads on a schedule.
    default: auto
  working-directory:
    description: The folder of workflow.yaml, relative to the repository's root.
    default: .
  connection:
    description: The profile in connections.yaml to deploy to, if not the workflow's. A review never opens it.
  database-url:
    description: The warehouse's URL, in place of the profile's connection details. A review never opens it.
    # With a default, a secret that the job cannot see arrives as an empty value and is refused.
    default: from-profile
  rehearsal-database-url:
    description: A database with the source tables, on which a review rehearses the change in scratch schemas.
  rehearsal-minutes:
    description: How long a rehearsal may take before it is given up.
    default: "10"
  full:
    description: Whether a load reads every source row, whatever the watermarks.
    default: "false"
  keep-going:
    description: Whether a load in which an entity fails commits what does not depend on it. The step still fails.
    default: "false"
  allow-mass-close:
    description: Whether a load may close all or most of a table's keys.
    default: "false"
  entity:
    description: For retract, the entity's id.
  runs:
    description: For retract, the loads to withdraw, such as 41 or 41..43.
  github-token:
    description: The token for reading the repository and writing comments.
    default: ${{ github.token }}
  migrations:
    description: check fails on a missing migration and shows it. commit commits it to the branch, unless it is breaking.
    default: check
  gate:
    description: required, or none for development and staging.
    default: required
  proofs:
    description: Which of review, environment and plan-hash the gate takes, separated by commas.
    default: review,environment
  environment:
    description: The environment whose approval of this run is the proof.
  plan-hash:
    description: The hash of what is pending, given to a manual run as the proof.
  fail-on:
    description: The lowest severity that fails a review, error or warning.
    default: error

outputs:
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings, such as tests with severity warn and stale sources.
  todos:
    description: The number of TODOs.
  breaking:
    description: The number of breaking changes.
  migration:
    description: The path of the newest migration that the change adds or still needs, if any.
  plan-hash:
    description: The hash of what was pending in the warehouse.
  applied:
    description: The number of migrations applied.
  rows-written:
    description: The number of rows that the load or the retraction wrote.
  report:
    description: The path of a JSON report.

runs:
  using: node24
  main: dist/action.js
