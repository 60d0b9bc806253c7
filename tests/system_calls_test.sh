#!/usr/bin/env bash
# .ci/system-calls allows system headers in the sources of base/, and nowhere else in the product.
set -euo pipefail
check=$(dirname "$0")/../.ci/system-calls
trees=$(mktemp -d)
trap 'rm -rf "$trees"' EXIT

# expect STATUS FILE LINE
expect() {
  local tree status=0
  tree=$(mktemp -d -p "$trees")
  mkdir -p "$tree/$(dirname "$2")"
  echo "$3" >"$tree/$2"
  "$check" "$tree" 2>/dev/null || status=$?
  ((status == $1)) || { echo "status $status for $3 in $2" >&2 && exit 1; }
}

expect 0 base/files.cc '#include <unistd.h>'
expect 0 tests/cli/terminal.h '#include <termios.h>'
expect 0 cli/main.cc '#include <filesystem>'
expect 1 base/files.h '#include <unistd.h>'
expect 1 cli/play/console.cc '#include <sys/ioctl.h>'
expect 1 train/main.cc '#include <csignal>'
expect 1 match/identity.cc 'const char* path = std::getenv("PATH");'
