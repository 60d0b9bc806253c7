#!/usr/bin/env bash
# Fuzzes one target on each core. Usage: run.sh FOLDER SECONDS [TARGET...]
# FOLDER has the program, and gets each target's corpus, its log and any input that fails.
set -euo pipefail
seeds=$(realpath "$(dirname "$0")/seeds")
export seeds folder=$1 seconds=$2
shift 2
[[ $seconds =~ ^[1-9][0-9]*$ ]] || { echo "fuzz: give the seconds first, as in: 60 file" >&2 && exit 2; }
(($# > 0)) || set -- "$seeds"/*

fuzz() {
  local target=${1##*/}
  local log=$folder/$target.log corpus=$folder/corpus/$target
  [[ -d $seeds/$target ]] || { echo "fuzz: \"$target\" is no folder of $seeds" >&2 && return 1; }
  mkdir -p "$corpus"
  if "$folder/vierer_fuzz" --target="$target" -max_total_time="$seconds" -max_len=2048 -timeout=30 \
    -artifact_prefix="$folder/$target-" "$corpus" "$seeds/$target" >"$log" 2>&1; then
    echo "$target: $(tail -n 1 "$log")"
  else
    grep -Ev '^#[0-9]+\s|NEW_FUNC' "$log" | tail -n 80
    echo "$target failed. To repeat it: $folder/vierer_fuzz --target=$target FILE"
    return 1
  fi
}
export -f fuzz
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "$@" | xargs -d '\n' -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' -
