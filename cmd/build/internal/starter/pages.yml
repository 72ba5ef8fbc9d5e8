# Publishes content/ to GitHub Pages on every push to main. Pull requests are built, not published.
#
# Before the first push:
#   1. Push a copy of the generator (the repository that holds cmd/build) to a public GitHub
#      repository, and write its name after GENERATOR below, as in your-name/explosive-nim.
#   2. Write a tag or a commit of it after GENERATOR_REF, so that your site changes only when you choose.
#   3. In this repository's Settings, under Pages, set Source to "GitHub Actions".
name: Pages

env:
  GENERATOR: ""
  GENERATOR_REF: main

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - if: env.GENERATOR == ''
        run: |
          echo "::error::Name the generator's repository after GENERATOR in .github/workflows/pages.yml."
          exit 1
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.GENERATOR }}
          ref: ${{ env.GENERATOR_REF }}
          path: .generator
      - uses: actions/setup-go@v7
        with:
          go-version-file: .generator/go.mod
          cache-dependency-path: .generator/go.sum
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - run: go -C .generator run ./cmd/build -src "$GITHUB_WORKSPACE" -out "$RUNNER_TEMP/site" -base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
