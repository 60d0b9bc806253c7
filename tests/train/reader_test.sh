#!/usr/bin/env bash
# Trains the picture reader for a few steps, and goes on after a restart. It needs PyTorch, so
# ./dev test leaves it out.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

train() { ./dev train-reader --folder "$folder" --scenes 250 --length 0.0001 "$@"; }
[[ $(train | grep -c '100%: loss [0-9]') == 5 ]]
rm "$folder/stack.bin"
[[ $(train | grep '100%:' | cut -d, -f1) == stack ]]
[[ $(wc -c <"$folder/reader.nnue") == $(wc -c <assets/reader.nnue) ]]

# A network that is read and trained a little is still good.
rm "$folder/spots.bin"
cp "$folder/stack.bin" "$folder/stack.before"
train --from assets/reader.nnue --only spots | grep -E '^spots, 20%: .*, [0-4]\.[0-9]+% wrong'
# The other networks that the folder has learnt are kept.
cmp "$folder/stack.bin" "$folder/stack.before"
[[ $(wc -c <"$folder/reader.nnue") == $(wc -c <assets/reader.nnue) ]]
