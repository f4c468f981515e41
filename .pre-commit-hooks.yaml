- id: dmdl-check
  name: dmdl check
  description: Checks the DMDL project, offline
  entry: dmdl check
  language: node
  files: \.(ya?ml|json)$
  pass_filenames: false

- id: dmdl-migration
  name: dmdl generate migration --check
  description: Fails when the project has changes that no migration holds
  entry: dmdl generate migration --check
  language: node
  files: \.(ya?ml|json|sql)$
  pass_filenames: false
