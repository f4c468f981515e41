connections:
  dev:
    type: embedded
    path: .dmdl/dev
