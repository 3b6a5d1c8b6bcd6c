name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Both are optional: docs/releasing.md says what they do.
  SNAKE_SERVER_URL: ${{ vars.SNAKE_SERVER_URL }}
  SNAKE_SITE_URL: ${{ vars.SNAKE_SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: scripts/web
      - run: scripts/licenses wasm32-unknown-unknown dist/licenses/crates.txt
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
      - run: scripts/package-site
      - uses: actions/upload-artifact@v7
        with:
          name: download-web
          path: target/package-site/*

  package:
    needs: site
    strategy:
      matrix:
        include:
          # An older system in a container, so that the program runs with older C libraries whatever the runner has.
          - system: ubuntu-latest
            container: rust:1-bookworm
          - system: windows-latest
          - system: macos-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - run: scripts/package
        env:
          SNAKE_SITE: dist
      - run: scripts/try-package target/package/*
      - name: Check that the program needs no newer glibc than the README says
        if: runner.os == 'Linux'
        run: |
          promised="$(grep -oP 'glibc \K2\.\d+' README.md)"
          needed="$(objdump --private-headers target/dist/snake | grep -oP 'GLIBC_\K2\.\d+' | sort -V | tail -1)"
          echo "It needs glibc $needed, and the README says $promised."
          printf '%s\n' "$needed" "$promised" | sort -V --check
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.system }}
          path: target/package/*

  package-server:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package-server
        env:
          CARGO_TARGET_DIR: /tmp/target
      - uses: actions/upload-artifact@v7
        with:
          name: download-server
          path: /tmp/target/package-server/*

  publish-downloads:
    needs: [package, package-server]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes snake-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-site:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
