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
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - name: Package, refusing a tag that disagrees with module.json
        run: npm run package -- --tag "$GITHUB_REF_NAME" --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: npm test
      - run: npm run test:slow
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/module.json dist/module.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
