name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as plain packages.
    container:
      image: rust:1-bookworm
      # The test of hosting makes network namespaces, which a container may not do by default.
      options: --init --shm-size 1g --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/snake
          key: checks-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  platforms:
    runs-on: ubuntu-latest
    container:
      image: rust:1-bookworm
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup component add clippy
      - run: scripts/try-platforms
