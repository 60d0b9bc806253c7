#!/usr/bin/env bash
# Appends a suffix to every symbol that a static library defines; cmake/levels.cmake says why.
# Usage: rename_symbols.sh LIBRARY SUFFIX NM OBJDUMP OBJCOPY
set -euo pipefail
library=$1 suffix=$2 nm=$3 objdump=$4 objcopy=$5
trap 'rm -f "$library".{names,sections}' EXIT

{
  # The global symbols, and on ELF the names of the groups that the linker merges (n).
  "$nm" --defined-only "$library" | awk 'NF == 3 && ($2 ~ /[A-Zu]/ || $2 == "n" && $3 ~ /^_Z/) { print $3 }'
  # On Windows the linker merges sections by their names, such as .text$SYMBOL. Each is a symbol too.
  "$objdump" -h "$library" | awk '$2 ~ /^\.[a-z]+\$_|^\.rdata\$\.refptr/ { print $2 }'
} |
  # The table behind std::atomic::wait stays shared, or a notification would miss its waiter.
  grep -vE '_Z(GV)?ZNSt8__detail18__waiter_pool' | sort -u | sed "s/.*/& &$suffix/" >"$library.names"
sed -n 's/^\(\.[a-z]*\$.*\) /--rename-section \1=/p' "$library.names" >"$library.sections"

"$objcopy" --redefine-syms="$library.names" "@$library.sections" "$library"
