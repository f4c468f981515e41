# An Azure Pipelines step template that runs `dmdl ci`. Its step is named dmdl, so its outputs are dmdl.plan_hash and so on.
parameters:
  - name: mode
    type: string
    default: auto
    values: [auto, review, plan, deploy, migrate, execute, undo, rollback]
  - name: workingDirectory
    type: string
    default: .
  - name: defaultBranch
    type: string
    default: main
  - name: gate
    type: string
    default: required
    values: [required, none]
  - name: planHash
    type: string
    default: ""
  # More variables for the step. Secrets, such as DMDL_DATABASE_URL, reach it only this way.
  - name: env
    type: object
    default: {}
  - name: package
    type: string
    default: dmdl-ci@0.1.0

steps:
  - checkout: self
    # A review compares the merge commit with its first parent.
    fetchDepth: 2
  - task: NodeTool@0
    inputs:
      versionSpec: 24.x
  - bash: npx --yes --package "$DMDL_PACKAGE" dmdl ci
    name: dmdl
    displayName: dmdl ${{ parameters.mode }}
    env:
      DMDL_PACKAGE: ${{ parameters.package }}
      DMDL_MODE: ${{ parameters.mode }}
      DMDL_WORKING_DIRECTORY: ${{ parameters.workingDirectory }}
      DMDL_DEFAULT_BRANCH: ${{ parameters.defaultBranch }}
      DMDL_GATE: ${{ parameters.gate }}
      DMDL_PROOFS: plan-hash
      DMDL_PLAN_HASH: ${{ parameters.planHash }}
      ${{ insert }}: ${{ parameters.env }}
