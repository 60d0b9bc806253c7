#!/usr/bin/env bash
# The recipe of docs/programmers/batches.md: one job is killed, and the run is resumed. Usage: batch_test.sh PROGRAM
set -euo pipefail
export vierer=$1 SHELL=$BASH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PARALLEL_HOME=$scratch

printf '%s\n' {1..7}{1..7}{1..7} >positions.txt
mkdir parts
split -l 50 -d positions.txt parts/

# The first time, part 03 is killed after ten answers, while it waits for more input.
job() {
  local solve=("$vierer" solve --json --threads 1 --hash 1 --max-moves 3 --keys none -)
  echo "$1" >>started
  if [[ $1 != parts/03 || -e killed ]]; then
    "${solve[@]}" <"$1" >"$1.json"
    return
  fi
  mkfifo killed
  : >"$1.json"
  "${solve[@]}" <killed >"$1.json" &
  exec 3>killed
  head -n 10 "$1" >&3
  until (($(wc -l <"$1.json") == 10)); do sleep 0.05; done
  kill -KILL $!
  wait $!
}
export -f job
run() { parallel --jobs 2 --joblog jobs.log --resume-failed job ::: parts/0?; }
answers() { sed 's/,"nodes".*//' "$@"; }

if run; then echo "the killed job did not count as failed" && exit 1; fi
"$vierer" solve --json --max-moves 3 --keys none positions.txt >whole.json
diff <(answers parts/03.json) <(answers whole.json | sed -n 151,160p)
run
diff <(answers parts/*.json) <(answers whole.json)
diff <(sort started | uniq -d) <(echo parts/03)
