name: Test and package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an older system than the runner's own, so that the packages need no new C library.
          - {system: linux, runner: ubuntu-latest, container: "debian:12"}
          - {system: windows, runner: windows-latest}
          - {system: macos, runner: macos-latest}
          - {system: macos, runner: macos-15-intel}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq ca-certificates git make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          # Not go.mod's 1.26.0: this action keeps Go from fetching a later one, which tools/nfpm needs.
          go-version: 1.26.x
          check-latest: true
      - if: matrix.system == 'windows'
        run: choco install make --no-progress
      - if: matrix.system == 'linux'
        run: make lint
      - run: make test
      - run: make package FOR=${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/hangman*
          if-no-files-found: error

  release:
    needs: package
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum hangman* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes hangman* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
