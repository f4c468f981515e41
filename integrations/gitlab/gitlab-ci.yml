include:
  - local: .gitlab/dmdl.yml
    inputs:
      environment: production
      # If you work alone, make this review,plan-hash, and run a pipeline with DMDL_PLAN_HASH to deploy.
      proofs: review
