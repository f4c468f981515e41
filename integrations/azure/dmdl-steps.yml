# An Azure Pipelines step template that runs `dmdl ci`. Its outputs are warehouse.plan_hash and so on.
parameters:
  - name: mode
    type: string
    default: auto
    values: [auto, review, plan, deploy, migrate, execute, undo, rollback, retract, doctor]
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
  # If you work alone, make this environment,plan-hash.
  - name: proofs
    type: string
    default: environment
  - name: environment
    type: string
    default: production
  - name: keepGoing
    type: boolean
    default: false
  - name: allowMassClose
    type: boolean
    default: false
  - name: entity
    type: string
    default: ""
  - name: runs
    type: string
    default: ""
  - name: planHash
    type: string
    default: ""
  # More variables for the step. Secrets, such as DMDL_DATABASE_URL, reach it only this way.
  - name: env
    type: object
    default: {}
  - name: package
    type: string
    default: "./.dmdl-ci"

steps:
  - checkout: self
    # A review needs the base, and the gate needs to see who wrote each migration.
    fetchDepth: 0
  - task: NodeTool@0
    inputs:
      versionSpec: 24.x
  - bash: npx --yes --package "$DMDL_PACKAGE" dmdl ci
    # Not dmdl, whose output plan_hash would reach later steps as DMDL_PLAN_HASH.
    name: warehouse
    displayName: dmdl ${{ parameters.mode }}
    env:
      DMDL_PACKAGE: ${{ parameters.package }}
      DMDL_MODE: ${{ parameters.mode }}
      DMDL_WORKING_DIRECTORY: ${{ parameters.workingDirectory }}
      DMDL_DEFAULT_BRANCH: ${{ parameters.defaultBranch }}
      DMDL_GATE: ${{ parameters.gate }}
      DMDL_PROOFS: ${{ parameters.proofs }}
      DMDL_ENVIRONMENT: ${{ parameters.environment }}
      DMDL_KEEP_GOING: ${{ parameters.keepGoing }}
      DMDL_ALLOW_MASS_CLOSE: ${{ parameters.allowMassClose }}
      DMDL_ENTITY: ${{ parameters.entity }}
      DMDL_RUNS: ${{ parameters.runs }}
      DMDL_PLAN_HASH: ${{ parameters.planHash }}
      SYSTEM_ACCESSTOKEN: $(System.AccessToken)
      ${{ insert }}: ${{ parameters.env }}
