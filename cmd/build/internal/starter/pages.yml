# Publishes the site to GitHub Pages on every push to the default branch, whatever its name.
#
# Before the first push, in this repository's Settings, under Pages, set Source to "GitHub Actions".
# Then run build, and commit public/ with the rest: that folder is what gets published.
# GitHub reads this file only at the top of a repository. If the site is in a subfolder, name that after SITE.
#
# To have GitHub build the site instead, so that an edit in its web editor is enough:
#   1. Push a copy of the generator (the repository that holds cmd/build) to a public GitHub
#      repository, and write its name after GENERATOR below, as in your-name/explosive-nim.
#   2. Write a tag or a commit of it after GENERATOR_REF, so that your site changes only when you choose.
name: Pages

env:
  SITE: .
  GENERATOR: ""
  GENERATOR_REF: main

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency: # one run at a time for each branch or pull request, so that an older push cannot deploy last
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    if: github.event_name != 'push' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: recursive
          lfs: true
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - if: env.GENERATOR == ''
        name: Take public/, if it is whole
        shell: bash
        run: |
          fail() { echo "::error::$1 Run build, and commit all of $SITE/public, with its .manifest.json."; exit 1; }
          cd "$SITE/public" || fail "There is no site to publish."
          sums=$(jq -er 'select(.pending == null) | .files | to_entries[] | "\(.value)  \(.key)"' .manifest.json) ||
            fail "The site's list of files is missing, damaged or unfinished."
          sha256sum --check --quiet <<<"$sums" || fail "The site does not match its own list of files."
          cp -R . "$RUNNER_TEMP/site"
      - if: env.GENERATOR != ''
        uses: actions/checkout@v7
        with:
          repository: ${{ env.GENERATOR }}
          ref: ${{ env.GENERATOR_REF }}
          path: .generator
      - if: env.GENERATOR != ''
        uses: actions/setup-go@v7
        with:
          go-version-file: .generator/go.mod
          cache-dependency-path: .generator/go.sum
      - if: env.GENERATOR != ''
        run: go -C .generator run ./cmd/build -src "$GITHUB_WORKSPACE/$SITE" -out "$RUNNER_TEMP/site" -base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
