#!/usr/bin/env bash
# Installs the package outside the checkout, from its tarball and from its git URL, and takes a new user's first steps.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DMDL_DATABASE_URL

first_steps() (
  mkdir "$work/$1" && cd "$work/$1"
  npm install --prefix . --allow-git=all --prefer-offline --no-audit --no-fund --silent "$2"
  export PATH="$PWD/node_modules/.bin:$PATH"
  dmdl init shop --example quickstart
  cd shop
  dmdl seed
  dmdl deploy
  dmdl execute
  customers=$(dmdl query 'select count(*) from daana_dw.view_customer' --format csv | tail -n 1)
  [ "$customers" -gt 0 ]
  echo "Installed from the $1: $customers customers loaded."
)

tarball=$(cd "$repository" && npm pack --silent --pack-destination "$work")
first_steps tarball "$work/$tarball"
first_steps repository "git+file://$repository"
