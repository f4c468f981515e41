# Needs one deployment environment, production, with the secured variable DMDL_DATABASE_URL. Limit it to main, which
# takes Premium: otherwise any branch's pipeline can ask for it.
# For the nightly load, schedule the custom pipeline `load` on main.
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
