# Tests the program, and passes for any content that builds. A push that changes only the site does not run this, and publishing never waits for it.
name: Test

on:
  push:
    branches: [main]
    paths-ignore: [content/**, public/**, static/css/custom.css, static/*.png]
  pull_request:
    paths-ignore: [content/**, public/**, static/css/custom.css, static/*.png]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: node:22-bookworm # Debian, for firefox-esr, which Ubuntu lacks
      options: --shm-size=2g # browsers outgrow the default
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: recursive
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: git config --global --add safe.directory "$PWD" # the runner's user owns the checkout
      - name: Install elan, which fetches the Lean that engine/proof asks for
        run: |
          curl -sSf https://elan.lean-lang.org/elan-init.sh -o "$RUNNER_TEMP/elan-init.sh"
          sh "$RUNNER_TEMP/elan-init.sh" -y --no-modify-path --default-toolchain "$(cat engine/proof/lean-toolchain)"
          echo "$HOME/.elan/bin" >>"$GITHUB_PATH"
      - run: .ci/run --any-site
