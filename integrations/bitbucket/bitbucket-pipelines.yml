# Needs two deployment environments, plan and production, each with the secured variable DMDL_DATABASE_URL.
# For the nightly load, schedule the custom pipeline `load` on main.
image: node:24

definitions:
  scripts:
    - &setup export DMDL_PACKAGE=dmdl-ci@0.1.0 DMDL_DEFAULT_BRANCH=main DMDL_PROOFS=plan-hash
    - &dmdl npx --yes --package "$DMDL_PACKAGE" dmdl ci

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
          deployment: plan
          script:
            - *setup
            - export DMDL_MODE=plan
            - *dmdl
          artifacts: [dmdl-reports/**]
      - step:
          name: Deploy the plan
          trigger: manual
          deployment: production
          script:
            - *setup
            - export DMDL_MODE=deploy DMDL_PLAN_HASH="$(sed -n 's/^DMDL_OUT_PLAN_HASH=//p' dmdl-reports/outputs.env)"
            - *dmdl
  custom:
    load:
      - step:
          name: Load
          deployment: production
          script:
            - *setup
            - export DMDL_EVENT=schedule
            - *dmdl
    recover:
      - variables:
          - name: DMDL_MODE
            default: undo
            allowed-values: [undo, rollback]
          - name: DMDL_PLAN_HASH
      - step:
          name: Recover
          deployment: production
          script:
            - *setup
            - export DMDL_EVENT=manual
            - *dmdl
