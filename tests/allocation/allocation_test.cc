// Counts calls of operator new, which is why it is a program of its own.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <vector>

#include "base/large_pages.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"
#include "engine/ng/position.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/solver/prover.h"
#include "search/ng/solver/prover.h"
#include "search/ng/solver/table.h"
#include "search/table/proof_table.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace {
thread_local uint64_t allocations = 0;
}  // namespace

[[gnu::noinline]] void* operator new(size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory,
                                       size_t /*bytes*/) noexcept {
  std::free(memory);
}

namespace vierer::gipf {
namespace {

template <typename Work>
uint64_t AllocationsIn(const Work& work) {
  const uint64_t before = allocations;
  work();
  return allocations - before;
}

TEST(Allocation, IsCounted) {
  EXPECT_GT(AllocationsIn([] { MovesOf(At(kCrowded)); }), 0);
}

TEST(Allocation, NoneInGeneratingTheTurnsOfAnyCase) {
  for (const bench::Row& row : bench::Cases("gipf-perft")) {
    const Position position = At(row[0]);
    if (EitherLacksGipf(position)) continue;
    const auto visit = [](const Position& /*next*/, int /*push*/) {
      return kGoOn;
    };
    EXPECT_EQ(AllocationsIn([&] { ForEachTurn(position, visit); }), 0)
        << row[0];
  }
}

TEST(Allocation, NoneInMergingOnceAGeneratorHasItsBuffer) {
  const std::vector<Position> positions = RandomPositions(40, 300);
  Generator generator;
  const auto count_all = [&] {
    for (const Position& position : positions) generator.CountMoves(position);
  };
  count_all();
  EXPECT_EQ(AllocationsIn(count_all), 0);
}

TEST(Allocation, NoneInAProof) {
  const Position position = At("w2w/5/3w2/w1Bw2w/2bW2/1BW2/b3 w 6 5 standard");
  search::ProofTable table(base::LargePageMemory::Map(1 << 20).value());
  search::SharedLimits limits({});
  search::NodeCounter counter(limits);
  Prover prover({.table = &table, .counter = &counter}, {});
  network::BuiltIn();  // Loading it allocates, once in a program.
  bool wins = false;
  EXPECT_EQ(AllocationsIn([&] { wins = prover.Wins(position, kWhite, 6); }), 0);
  EXPECT_TRUE(wins);
}

TEST(Allocation, NoneInA4GewinntMoveOrInAProofOnceTheProverHasItsRoom) {
  for (const char* text :
       {"4453", "1>3/5/2_2/5/1ab2 a 2", "5/5/5/5 a 3", "40/>>38/40/40 a 2"}) {
    ng::Position position = ng::At(text);
    const ng::Cell cell = position.Landing(0);
    EXPECT_EQ(AllocationsIn([&] {
                position.Play(cell);
                position.Undo(cell);
              }),
              0);

    ng::Table table(base::LargePageMemory::Map(1 << 20).value(), position);
    search::SharedLimits limits({});
    search::NodeCounter counter(limits);
    ng::Prover prover({.table = &table, .counter = &counter}, {.table = false});
    prover.Wins(position, 0, 5);
    const uint64_t nodes = counter.Nodes();
    EXPECT_EQ(AllocationsIn([&] { prover.Wins(position, 0, 5); }), 0) << text;
    EXPECT_GT(counter.Nodes(), nodes + 10) << text;
  }
}

TEST(Allocation, NoneForEachNodeOfThePlayingSearches) {
  constexpr int kFew = 2000;  // Lines, and lists that grow to their size.
  for (const auto method :
       {search::Method::kAlphaBeta, search::Method::kMcts}) {
    const search::Request request = {.nodes = 200'000, .method = method};
    const Position start = StartPosition(Rules::kStandard);
    const ng::Position board = ng::At("7/7/7/7/7/7 a 2");
    EXPECT_LT(AllocationsIn([&] { search::Think(start, {request}); }), kFew);
    EXPECT_LT(AllocationsIn([&] { search::Think(board, {request}); }), kFew);
  }
}

}  // namespace
}  // namespace vierer::gipf
