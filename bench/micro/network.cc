// The GIPF network's speed, in the order in which a search meets positions.

#include <benchmark/benchmark.h>

#include <vector>

#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "search/gipf/eval/evaluation.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"

namespace vierer::gipf::network {
namespace {

// Each problem's moves, one after the other.
template <typename Evaluate>
void OnEachMove(benchmark::State& state, Evaluate evaluate) {
  std::vector<Position> positions;
  for (const bench::Row& row : bench::Cases("gipf-problems")) {
    Position problem = ParsePosition(row[0]).value();
    for (const Position& next : MovesOf<Gipf>(problem))
      positions.push_back(next);
  }
  while (state.KeepRunningBatch(std::ssize(positions))) {
    for (const Position& position : positions) {
      int cp = evaluate(position);
      benchmark::DoNotOptimize(cp);
    }
  }
  state.SetItemsProcessed(state.iterations());
}

void EvaluateByHand(benchmark::State& state) {
  OnEachMove(state,
             [](const Position& position) { return StaticEval(position); });
}
BENCHMARK(EvaluateByHand);

void EvaluateByNetwork(benchmark::State& state) {
  Evaluator evaluator(*BuiltIn());
  OnEachMove(state, [&](const Position& position) {
    return evaluator.Evaluate(position);
  });
}
BENCHMARK(EvaluateByNetwork);

}  // namespace
}  // namespace vierer::gipf::network
