# Tests the program. A push that changes only the site does not run this, and publishing never waits for it.
name: Test

on:
  push:
    branches: [main]
    paths-ignore: [content/**, public/**]
  pull_request:
    paths-ignore: [content/**, public/**]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # go install needs a whole repository
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: .ci/run
        env:
          CHROMIUM: google-chrome # which the runner has already
