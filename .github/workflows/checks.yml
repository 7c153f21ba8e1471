name: Checks

on:
  pull_request:
  # The site and a release are published only after these pass, so their workflows run this one.
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers and WordPress.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # The install test clones the checkout, which another user owns.
      - run: git config --global --add safe.directory '*'
      # .ci/run gets actionlint with this.
      - uses: mamba-org/setup-micromamba@v2
      # npm 10 builds the package anew whenever a test packs it.
      - run: npm install --global npm@11
      - run: bash .ci/run
