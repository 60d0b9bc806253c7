#!/usr/bin/env bash
# .ci/layers passes a tree with a right include, and fails one with a wrong one.
set -euo pipefail
layers=$(dirname "$0")/../.ci/layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# passes FOLDER HEADER
passes() {
  mkdir -p "$tree/$2/$1"
  echo "#include \"$2\"" >"$tree/$2/$1/file.cc"
  "$layers" "$tree/$2"
}

passes search engine/game.h
passes cli api/game.h
if passes engine search/solver/solver.h || passes cli engine/gipf/position.h; then
  echo "a wrong include passed" >&2
  exit 1
fi
