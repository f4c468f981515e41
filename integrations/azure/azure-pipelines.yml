# Needs a variable group dmdl-production with the secret DMDL_DATABASE_URL, limited to main by a branch control check,
# and an environment named production with an approval check.
parameters:
  - name: operation
    displayName: Deploy, check the setup, or recover
    type: string
    default: deploy
    values: [deploy, doctor, undo, rollback, retract, mass-close]
  - name: planHash
    displayName: To recover alone, the hash that a refused run printed
    type: string
    # Azure would make a field with an empty default a required one.
    default: " "
  - name: entity
    displayName: For retract, the entity
    type: string
    default: " "
  - name: runs
    displayName: For retract, the loads, such as 41 or 41..43
    type: string
    default: " "

trigger: [main]
# Azure Repos ignores this line. There, add the pipeline to main's build validation policy.
pr: [main]
schedules:
  - cron: 17 2 * * *
    branches:
      include: [main]
    always: true

pool:
  vmImage: ubuntu-latest

stages:
  - stage: review
    condition: eq(variables['Build.Reason'], 'PullRequest')
    jobs:
      - job: review
        steps:
          - template: .azure/dmdl-steps.yml
            parameters:
              mode: review

  - stage: plan
    dependsOn: []
    condition: and(eq('${{ parameters.operation }}', 'deploy'), in(variables['Build.Reason'], 'IndividualCI', 'BatchedCI', 'Manual'))
    variables:
      - group: dmdl-production
    jobs:
      - job: plan
        steps:
          - template: .azure/dmdl-steps.yml
            parameters:
              mode: plan
              env:
                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)

  - stage: deploy
    dependsOn: plan
    condition: and(succeeded(), ne(dependencies.plan.outputs['plan.warehouse.plan_hash'], ''))
    variables:
      - group: dmdl-production
    jobs:
      - deployment: deploy
        environment: production
        variables:
          approvedHash: $[ stageDependencies.plan.plan.outputs['warehouse.plan_hash'] ]
        strategy:
          runOnce:
            deploy:
              steps:
                - template: .azure/dmdl-steps.yml
                  parameters:
                    mode: deploy
                    planHash: $(approvedHash)
                    env:
                      DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)

  - stage: load
    dependsOn: []
    condition: eq(variables['Build.Reason'], 'Schedule')
    variables:
      - group: dmdl-production
    jobs:
      - job: load
        steps:
          - template: .azure/dmdl-steps.yml
            parameters:
              mode: execute
              keepGoing: true
              env:
                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)

  - stage: operate
    dependsOn: []
    condition: ne('${{ parameters.operation }}', 'deploy')
    variables:
      - group: dmdl-production
    jobs:
      - deployment: operate
        environment: production
        strategy:
          runOnce:
            deploy:
              steps:
                - template: .azure/dmdl-steps.yml
                  parameters:
                    mode: ${{ replace(parameters.operation, 'mass-close', 'execute') }}
                    allowMassClose: ${{ eq(parameters.operation, 'mass-close') }}
                    entity: ${{ parameters.entity }}
                    runs: ${{ parameters.runs }}
                    planHash: ${{ parameters.planHash }}
                    env:
                      DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)
