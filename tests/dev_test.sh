#!/usr/bin/env bash
# Where ./dev takes its tools from, on systems that stand-ins imitate.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# system NAME=SCRIPT...: makes a new system with the basic commands, and with these.
system() {
  home=$(mktemp -d -p "$scratch")
  mkdir "$home/bin" "$home/checkout"
  cp -r "$root"/{dev,scripts} "$home/checkout"
  for tool in awk bash cat dirname dpkg env grep mkdir sed; do
    ! command -v $tool >/dev/null || ln -s "$(command -v $tool)" "$home/bin"
  done
  for tool in "$@"; do
    printf '#!/bin/sh\n%s\n' "${tool#*=}" >"$home/bin/${tool%%=*}"
    chmod +x "$home/bin/${tool%%=*}"
  done
}

# says TEXT JOB...: the job stops, since a stand-in fails or something is lacking, and has printed this.
says() {
  local output
  output=$(env -i PATH="$home/bin" HOME="$home" "$home/checkout/dev" "${@:2}" 2>&1) && exit 1
  # shellcheck disable=SC2053 # The text is a pattern.
  [[ $output == *$1* ]] || { echo "\"$1\" is not in: $output" && exit 1; }
}

readonly micromamba='micromamba=echo micromamba "$@"; false'
readonly apt=('apt-get=echo apt-get "$@"; false' 'dpkg-query=false' 'sudo=exec "$@"')

system "$micromamba"
says 'micromamba create*-c conda-forge cxx-compiler cmake ninja*libabseil cli11 cpp-httplib' build
says 'making a package needs the packages of Debian 12' package windows
says "there is no package 'mac'" package mac

system 'c++=true' 'cmake=echo cmake version 3.22.1'
says 'lacks ninja, pkg-config, CMake 3.25, and*install micromamba' build

command -v dpkg >/dev/null || exit 0
system "${apt[@]}" 'apt-cache=echo "  Candidate: 0~20210324.2-2"' "$micromamba"
says 'micromamba create' build
system "${apt[@]}" 'apt-cache=echo "  Candidate: 0~20210324.2-2"'
says 'lacks c++, ninja' build
system "${apt[@]}" 'apt-cache=echo "  Candidate: 20220623.1-3.1ubuntu3"' "$micromamba"
says 'apt-get install*libabsl-dev' build
