#!/usr/bin/env bash
# Builds for other targets must not run what they build. This only lists their commands.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# steps_using_programs CMAKE_ARGUMENTS: prints each step that names a built program, other than its link.
steps_using_programs() {
  local build
  build=$(mktemp -d -p "$scratch")
  cmake -S "$root" -B "$build" "$@" >/dev/null || return
  ninja -C "$build" -t commands all >"$build/commands" || return
  grep -E "(\\./|$build/([a-z]+/)*)(vierer|vierer_[a-z_]+|[a-z]+_(front|baseline))( |\$)" "$build/commands" || true
}

# The program for any x86-64 writes the man page. That also shows that the search works.
steps=$(steps_using_programs --preset package)
[[ $steps == *manual.sh* ]] || { echo "the package has no man page" && exit 1; }

refuse_steps() {
  steps=$(steps_using_programs "$@")
  [[ -z $steps ]] || { echo "with $*, this may not run here: $steps" && exit 1; }
}
refuse_steps --preset x86-64-v3
refuse_steps --preset x86-64-v4
refuse_steps --preset develop -DCMAKE_SYSTEM_NAME=Linux # CMake takes this for cross-compiling.
