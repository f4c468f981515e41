# These are the fields of "New pipeline". Unlike variables, they can set nothing else.
spec:
  inputs:
    mode:
      description: auto deploys, and doctor checks the setup. undo takes back the last load, rollback the last migration, and retract any loads of one entity.
      options: [auto, doctor, execute, undo, rollback, retract]
      default: auto
    plan-hash:
      description: The hash that a refused run printed.
      regex: ^[0-9a-f]{0,16}$
      default: ""
    entity:
      description: For retract, the entity.
      regex: ^\w*$
      default: ""
    runs:
      description: For retract, the loads, such as 41 or 41..43.
      regex: ^[0-9.]*$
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
      # A load in which an entity fails commits what does not depend on it, and the job fails.
      keep-going: true
      mode: $[[ inputs.mode ]]
      plan-hash: $[[ inputs.plan-hash ]]
      entity: $[[ inputs.entity ]]
      runs: $[[ inputs.runs ]]
      full: $[[ inputs.full ]]
      allow-mass-close: $[[ inputs.allow-mass-close ]]
