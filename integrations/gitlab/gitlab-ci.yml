# These are the fields of "New pipeline". Unlike variables, they can set nothing else.
spec:
  inputs:
    mode:
      description: auto deploys, doctor checks the setup, undo takes back the last load and rollback the last migration.
      options: [auto, doctor, execute, undo, rollback]
      default: auto
    plan-hash:
      description: The hash that a refused run printed.
      regex: ^[0-9a-f]{0,16}$
      default: ""
    full:
      description: Read every source row, whatever the watermarks.
      type: boolean
      default: false
    allow-mass-close:
      description: Close the vanished keys, however many they are.
      type: boolean
      default: false
---
# GitLab starts merge-request pipelines only for rules in this file.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

include:
  - local: .gitlab/dmdl.yml
    inputs:
      package: "./.dmdl-ci"
      environment: production
      # If you work alone, make this review,plan-hash.
      proofs: review
      mode: $[[ inputs.mode ]]
      plan-hash: $[[ inputs.plan-hash ]]
      full: $[[ inputs.full ]]
      allow-mass-close: $[[ inputs.allow-mass-close ]]
