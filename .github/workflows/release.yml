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
      - name: Check that the tag names this version
        run: grep -F "VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt && grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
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

  try-on-windows:
    needs: package
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: |
          find . -name '*.zip' -exec unzip -q {} ';'
          cd vierer-*/
          ./vierer.exe solve docs/pictures/puzzle.jpg | grep 'Key: d8-d6'
          ./vierer.exe match --variant gipf --games 2 --nodes 1000 --engine name=a --engine name=b
          plain=$(VIERER_LEVEL=x86-64 ./vierer.exe bench --json)
          ./vierer.exe bench --json | grep -F "${plain%%,*},"

  release:
    needs: try-on-windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes {} +
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
