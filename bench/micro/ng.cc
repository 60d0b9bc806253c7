// Google Benchmark: what each of 4Gewinnt-NG's cut-offs is worth.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>

#include "base/large_pages.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/prover.h"
#include "search/ng/solver/table.h"
#include "search/solution.h"
#include "search/solver/solver.h"

namespace vierer::ng {
namespace {

void NgWithout(benchmark::State& state, const char* text,
               bool Cutoffs::* cutoff) {
  Cutoffs cutoffs;
  if (cutoff != nullptr) cutoffs.*cutoff = false;
  const Position position = ParseRecordLine(text).value().now;
  const auto memory = base::LargePageMemory::Map(size_t{256} << 20).value();
  uint64_t nodes = 0;
  while (state.KeepRunning()) {
    Table table(memory, position);
    nodes = search::Solver<Prover>(table, {}, {.prover = cutoffs})
                .Solve(position, {.keys = search::Keys::kNone})
                .nodes;
  }
  state.counters["nodes"] = static_cast<double>(nodes);
}

constexpr char kTwoPlayers[] = "6/6/6/6/6/6 a 2";
constexpr char kThreePlayers[] = "5/5/5/5 a 3";

#define VIERER_WITHOUT(name, position, cutoff)         \
  BENCHMARK_CAPTURE(NgWithout, name, position, cutoff) \
      ->Unit(benchmark::kMillisecond)
VIERER_WITHOUT(nothing, kTwoPlayers, nullptr);
VIERER_WITHOUT(follow_up, kTwoPlayers, &Cutoffs::follow_up);
VIERER_WITHOUT(mirror, kTwoPlayers, &Cutoffs::mirror);
VIERER_WITHOUT(windows, kTwoPlayers, &Cutoffs::windows);
VIERER_WITHOUT(network_order, kTwoPlayers, &Cutoffs::network_order);
VIERER_WITHOUT(nothing_for_three, kThreePlayers, nullptr);
VIERER_WITHOUT(windows_for_three, kThreePlayers, &Cutoffs::windows);

}  // namespace
}  // namespace vierer::ng
