# Needs a variable group dmdl-production with the secret DMDL_DATABASE_URL, limited to main by a branch control check,
# and an environment named production with an approval check. Without that check, every plan is deployed.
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
    condition: in(variables['Build.Reason'], 'IndividualCI', 'BatchedCI', 'Manual')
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
    condition: and(succeeded(), ne(dependencies.plan.outputs['plan.dmdl.plan_hash'], ''))
    variables:
      - group: dmdl-production
    jobs:
      - deployment: deploy
        environment: production
        variables:
          approvedHash: $[ stageDependencies.plan.plan.outputs['dmdl.plan_hash'] ]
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
              env:
                DMDL_DATABASE_URL: $(DMDL_DATABASE_URL)
