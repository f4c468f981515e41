name: Release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
      id-token: write # npm's trusted publishing
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check the tag against package.json and the changelog
        run: |
          version=$(node --print 'require("./package.json").version')
          test "v$version" = "$GITHUB_REF_NAME"
          awk -v heading="## $version" '/^## / { inside = ($0 == heading); next } inside' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          test -s "$RUNNER_TEMP/notes.md"
      - name: Publish the package
        env:
          # For the first release only: npm can trust a publisher only for a package that exists.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          if [ -n "$NPM_TOKEN" ]; then
            registry=$(npm config get registry)
            npm config set "${registry#*:}:_authToken" "$NPM_TOKEN"
          fi
          # npm checks the package's provenance against this field.
          npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm publish --access public
      - name: Publish the release, and move the major tag that workflows use
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$GITHUB_REF_NAME" --notes-file "$RUNNER_TEMP/notes.md" "$(npm pack --silent)"
          git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
