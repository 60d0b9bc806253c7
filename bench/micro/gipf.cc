// Google Benchmark: the hot steps one by one, and what each cut-off is worth.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/large_pages.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/turns.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/prover.h"
#include "search/gipf/solver/static_result.h"
#include "search/gipf/win_in_one.h"
#include "search/solver/solver.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {
namespace {

std::vector<Position> PositionsOf(const char* cases) {
  std::vector<Position> positions;
  for (const bench::Row& row : bench::Cases(cases)) {
    positions.push_back(ParsePosition(row[0]).value());
  }
  return positions;
}

std::vector<Position> Problems() { return PositionsOf("gipf-problems"); }

// One iteration is one position.
template <typename Step>
void OnEachProblem(benchmark::State& state, const Step& step) {
  const std::vector<Position> positions = Problems();
  while (state.KeepRunningBatch(std::ssize(positions))) {
    for (const Position& position : positions) {
      auto result = step(position);
      benchmark::DoNotOptimize(result);
    }
  }
}

void PlayEveryTurn(benchmark::State& state) {
  OnEachProblem(state, [](const Position& position) {
    return ForEachTurn(position, [](Position next, int /*push*/) {
      benchmark::DoNotOptimize(next);
      return kGoOn;
    });
  });
}
BENCHMARK(PlayEveryTurn);

void CountMoves(benchmark::State& state) {
  Generator generator;
  OnEachProblem(state, [&](const Position& position) {
    return generator.CountMoves(position);
  });
}
BENCHMARK(CountMoves);

void TestForCapture(benchmark::State& state) {
  OnEachProblem(state, [](const Position& p) {
    return p.gipfs != 0 && !HasRow(p.mine) && CapturesAllAtOnce(p);
  });
}
BENCHMARK(TestForCapture);

void RateForOrdering(benchmark::State& state) {
  OnEachProblem(state, [](const Position& position) {
    return RatePosition<Role::kAttack>(position, 4);
  });
}
BENCHMARK(RateForOrdering);

// One iteration is every position, with one switch off.
void SolveAll(benchmark::State& state, const std::vector<Position>& positions,
              int moves, bool Cutoffs::* cutoff) {
  Cutoffs cutoffs;
  if (cutoff != nullptr) cutoffs.*cutoff = false;
  search::ProofTable table(
      base::LargePageMemory::Map(size_t{256} << 20).value());
  uint64_t nodes = 0;
  while (state.KeepRunning()) {
    nodes = 0;
    for (const Position& position : positions) {
      table.Clear();
      nodes += search::Solver<Prover>(table, {}, {.prover = cutoffs})
                   .Solve(position, {.max_moves = moves})
                   .nodes;
    }
  }
  state.counters["nodes"] = static_cast<double>(nodes);
}

void SolveWithout(benchmark::State& state, bool Cutoffs::* cutoff) {
  SolveAll(state, Problems(), 5, cutoff);
}
#define VIERER_WITHOUT(name, cutoff) \
  BENCHMARK_CAPTURE(SolveWithout, name, cutoff)->Unit(benchmark::kMillisecond)
VIERER_WITHOUT(nothing, nullptr);
VIERER_WITHOUT(table, &Cutoffs::table);
VIERER_WITHOUT(capture_bound, &Cutoffs::capture_bound);
VIERER_WITHOUT(starvation_bound, &Cutoffs::starvation_bound);
VIERER_WITHOUT(win_in_one, &Cutoffs::win_in_one);
VIERER_WITHOUT(push_filters, &Cutoffs::push_filters);
VIERER_WITHOUT(refill_filter, &Cutoffs::refill_filter);
VIERER_WITHOUT(parry_filter, &Cutoffs::parry_filter);
VIERER_WITHOUT(sibling_bound, &Cutoffs::sibling_bound);

// The network orders moves only in longer searches.
void SolveEndingsWithout(benchmark::State& state, bool Cutoffs::* cutoff) {
  SolveAll(state, PositionsOf("gipf-endings"), 7, cutoff);
}
BENCHMARK_CAPTURE(SolveEndingsWithout, nothing, nullptr)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(SolveEndingsWithout, network_order, &Cutoffs::network_order)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace vierer::gipf
