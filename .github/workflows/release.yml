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
          - {system: linux, runner: ubuntu-22.04} # The oldest, so that the packages run on more systems.
          - {system: windows, runner: windows-latest}
          - {system: macos, runner: macos-latest}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - if: matrix.system == 'windows'
        run: choco install make --no-progress
      - if: matrix.system == 'linux'
        run: make lint
      - run: make test
      - run: make package FOR=${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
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
