# Builds the packages for a tag such as v0.2.0, and attaches them to a draft of its release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: linux-x86-64, runner: ubuntu-24.04, package: linux}
          - {name: linux-arm64, runner: ubuntu-24.04-arm, package: linux}
          - {name: windows, runner: ubuntu-24.04, package: windows}
          - {name: wheels-x86-64, runner: ubuntu-24.04, package: wheel}
          - {name: wheels-arm64, runner: ubuntu-24.04-arm, package: wheel}
    runs-on: ${{ matrix.runner }}
    # The oldest system that can make them, since a package needs the C library of its maker or a later one.
    container: debian:12
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - if: matrix.package != 'wheel'
        run: ./dev package ${{ matrix.package }}
      - if: matrix.package == 'wheel'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The last wheel also serves all later versions of Python.
      - if: matrix.package == 'wheel'
        run: for version in 3.10 3.11 3.12; do ./dev package wheel "$version"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          if-no-files-found: error
          path: |
            build/package/*.deb
            build/package/*.tar.gz
            build/wheel/*.whl
            build/windows/*.zip

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes {} +
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
