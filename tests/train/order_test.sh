#!/usr/bin/env bash
# Trains each order network for two short rounds, the second after a restart. A round fails
# unless the engine computes what the model does. It needs PyTorch, so ./dev test leaves it out.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for pair in gipf:gipf-cost rectangle:order-rectangle shaped:order-shaped; do
  train() { ./dev train-order "${pair%:*}" --folder "$folder" --samples 600 --rounds "$1"; }
  train 1 | grep '^round 1:'
  [[ $(train 2 | grep -c '^round') == 1 ]]
  [[ $(wc -c <"$folder/${pair%:*}/network.bin") == $(wc -c <"assets/${pair#*:}.nnue") ]]
done

echo >"$folder/shaped/checkpoint.pt"
[[ $(train 2 2>&1 | tail -1) == *"checkpoint.pt: it is damaged; delete it"* ]]
