connections:
  dev:
    type: embedded
    path: .dmdl/dev
  lake:
    type: files
    location: lake
