#!/usr/bin/env bash
# Installs a build into an empty prefix, moves that, and uses all of it. Usage: install_test.sh BUILD
set -euo pipefail
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/prefix"
cd "$scratch"
PATH=$scratch/prefix/bin:$PATH

# has TEXT: the input must hold it.
has() {
  local input
  input=$(cat)
  [[ $input == *"$1"* ]] || { echo "\"$1\" is not in: $input" && return 1; }
}

vierer solve prefix/share/vierer/positions/gipf/001.txt | has 'wins in 2 moves'
has '.SS review' <prefix/share/man/man1/vierer.1
has "Kris Burm's game" <prefix/share/doc/vierer/LICENSE

mkfifo address
vierer serve --port 0 >address &
read -r url <address
curl --silent --noproxy '*' "$url" | has '<title>Vierer'

# shellcheck source=/dev/null
source prefix/share/bash-completion/completions/vierer
completions() {
  COMP_WORDS=(vierer "$@")
  COMP_CWORD=$#
  _vierer vierer "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "[${COMPREPLY[*]}]"
}
completions an | has '[analyse]'
completions solve --ma | has '[--max-moves]'
completions solve --keys '' | has '[all one none]'
completions play --variant gipf-t | has '[gipf-tournament]'

cmake -S prefix/share/doc/vierer/docs/example -B example -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build example
example/example | has '6 wins in 2'

# The program that the library's page shows.
docs=prefix/share/doc/vierer/docs
sed -n '/^#include <iostream>/,/^}/p' $docs/programmers/library.md >$docs/example/main.cc
cmake --build example
example/example | has 'Moves: '
