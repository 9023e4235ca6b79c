name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # The manifest's download URL is made from the version, so any other tag would publish a dead link.
      - name: Check that the tag matches the version
        run: |
          version="$(node -p "require('./package.json').version")"
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: .ci/run
        env:
          PLERION_FULL: "1"
      - run: npm run release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >
          gh release create "$GITHUB_REF_NAME" release/plerion.zip release/system.json
          release/plerion-extras.zip release/module.json
          --repo "$GITHUB_REPOSITORY" --title "Plerion $GITHUB_REF_NAME" --verify-tag --generate-notes
