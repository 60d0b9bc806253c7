#!/usr/bin/env bash
# Runs the Slurm script of docs/programmers/batches.md as Slurm would. Usage: slurm_test.sh PROGRAM
set -euo pipefail
export program=$1
docs=$(realpath "$(dirname "$0")/../docs")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

sed -n '\|^#!/bin/sh|,/^```/p' "$docs/programmers/batches.md" | sed '$d' >job.sh
mkdir bin parts
PATH=$scratch/bin:$PATH
cat >bin/vierer <<'END'
#!/bin/sh
"$program" "$@" --max-moves 1 --hash "${hash:-1}"
status=$?
[ -z "$killed" ] || kill -KILL $$
exit $status
END
chmod +x bin/vierer

task() { SLURM_ARRAY_TASK_ID=$1 sh job.sh; }
fail() { echo "$1" && exit 1; }
# must_stay_undone TASK WHY
must_stay_undone() {
  if task "$1" || [[ -e parts/000$1.json ]]; then fail "the part counts as done after $2"; fi
}

good='7/7/7/7/7/7 a 2' bad='7/7 c 2'
printf '%s\n' "$good" "$good" >parts/0000
printf '%s\n' "$good" "$bad" "$good" >parts/0001
printf '%s\n' "$bad" >parts/0002

killed=yes must_stay_undone 1 "a kill"
hash=0 must_stay_undone 1 "a bad flag"
hash=99999999 must_stay_undone 1 "a refusal of its memory"
must_stay_undone 3 "it was not found"

for number in 0 1 2; do
  task $number || fail "task $number has failed"
  [[ $(wc -l <parts/000$number.json) == "$(wc -l <parts/000$number)" ]] || fail "part $number lacks answers"
done
sed -n 2p parts/0001.json | grep -q '^{"error"' || fail "the error is not in its place"
killed=yes task 1 || fail "a part that was done has run again"
