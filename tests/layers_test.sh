#!/usr/bin/env bash
# .ci/layers passes each right include, and reports each wrong one.
set -euo pipefail
layers=$(dirname "$0")/../.ci/layers
trees=$(mktemp -d)
trap 'rm -rf "$trees"' EXIT

status=0
while read -r wanted file header; do
  tree=$(mktemp -d -p "$trees")
  mkdir -p "$tree"/engine/{gipf,ng,third} "$tree/$(dirname "$file")"
  echo "#include \"$header\"" >"$tree/$file"
  found=right
  if ! report=$("$layers" "$tree" 2>&1); then found=wrong; fi
  if [[ $found != "$wanted" || ($found == wrong && $report != "$file:1:"*) ]]; then
    echo "$header in $file is $wanted, but .ci/layers finds it $found: $report" >&2
    status=1
  fi
done <<'END'
right base/a.cc absl/status/status.h
right search/common/a.h engine/game.h
wrong base/a.cc engine/game.h
wrong engine/a.h search/solver/solver.h
wrong engine/gipf/a.h ../game.h
right search/play/a.h search/mcts/tree.h
wrong search/common/a.h search/play/levels.h
wrong search/solver/a.h search/alpha_beta/transposition_table.h
wrong search/ng/solver/forms/a.h search/mcts/tree.h
wrong search/gipf/solver/a.h search/play/analyser.h
wrong search/gipf/solver/a.h search/gipf/analysis.h
right search/gipf/analysis.cc search/play/analyser.h
right search/gipf/solver/a.h search/gipf/eval/guide.h
wrong search/gipf/eval/a.h search/gipf/solver/bounds.h
wrong search/mcts/a.h engine/ng/position.h
wrong search/gipf/a.h engine/ng/position.h
wrong formats/third/a.h formats/gipf/diagram.h
right formats/import/a.h formats/gipf/diagram.h
wrong formats/ng/a.h formats/import/importers.h
wrong formats/text/a.h engine/gipf/position.h
right cli/a.cc api/game.h
wrong cli/a.cc engine/gipf/position.h
wrong match/a.cc search/limits.h
wrong analysis/a.cc api/binding/a.h
wrong protocol/server/a.cc api/games/a.h
wrong protocol/server/a.cc protocol/http/server.h
wrong protocol/client/a.cc protocol/server/worker.h
wrong cli/output/a.cc cli/commands/a.h
wrong bench/a.cc tests/support/gipf.h
END
exit "$status"
