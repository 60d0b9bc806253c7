#include "search/solver/solver.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <stop_token>
#include <string>
#include <tuple>
#include <vector>

#include "base/large_pages.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "search/gipf/solver/static_result.h"
#include "search/solution.h"
#include "search/table/proof_table.h"
#include "tests/search/gipf/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax.h"

namespace vierer::gipf {
namespace {

using search::Conclusion;
using search::Keys;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::PrintToString;

constexpr char kWinInSix[] = "1w2/3B1/3B2/3W2b/2b3/1bwbb/bbww w 5 1 standard";

int Length(const Solution& solution) {
  return solution.Conclude() == Conclusion::kWin ? solution.moves : 0;
}

auto Answer(const Solution& s) {
  return std::tuple(search::Findings(s), s.keys, s.line);
}

// The line is legal, begins with a key, and ends in the win on the last move.
void ExpectSoundLine(Position position, const Solution& solution) {
  const Player winner = position.mover;
  ASSERT_THAT(solution.keys, Contains(solution.line.at(0)));
  for (const Position& next : solution.line) {
    ASSERT_THAT(MovesOf(position), Contains(next));
    position = next;
  }
  EXPECT_EQ(OutcomeOf(position), Outcome::WinFor(winner));
  EXPECT_EQ(solution.line.size(), (2 * solution.moves) - 1);
}

TEST(GipfSolver, ReproducesEveryCaseWhateverTheThreadsAndTable) {
  const std::vector<bench::Row> rows = bench::Cases("gipf-problems");
  for (size_t i = 0; i < rows.size(); i += kStride) {
    const bench::Row& row = rows[i];
    SCOPED_TRACE(row[0]);
    const Position position = At(row[0]);
    const Solution solution = Solve(position, 6);
    EXPECT_EQ(Length(solution), std::stoi(row[1]));
    EXPECT_EQ(Strings(solution.keys), SplitSet(row.size() > 2 ? row[2] : ""));
    if (Length(solution) > 0) ExpectSoundLine(position, solution);
    EXPECT_EQ(Answer(Solve(position, 6, {.threads = 2})), Answer(solution));
    EXPECT_EQ(Answer(Solve(position, 6, {.table_bytes = 1 << 20})),
              Answer(solution));
  }
}

TEST(GipfSolver, IsRightWithThreadsFightingOverSixteenEntries) {
  const Position position =
      At("4/5/2W3/wB3bw/2Ww1b/1bww1/4 w 6 4 standard");  // A win in 5.
  const size_t bytes = 16 / search::ProofTable::kBucketEntries *
                       search::ProofTable::kBucketBytes;
  for (const int threads : {2, 7}) {
    EXPECT_EQ(
        Answer(Solve(position, 5, {.threads = threads, .table_bytes = bytes})),
        Answer(Solve(position, 5)));
  }
}

TEST(GipfSolver, AgreesWithPlainMinimax) {
  int wins = 0;
  for (const Position& position : RandomPositions(10, 1500)) {
    const int max_moves = MovesOf(position).size() < 50 ? 3 : 2;
    const int length = MinimaxLength<Gipf>(position, max_moves);
    std::vector<Position> keys;
    for (const Position& move : MovesOf(position)) {
      if (length > 0 && MinimaxWins<Gipf>(move, position.mover, length - 1)) {
        keys.push_back(move);
      }
    }
    const Solution solution = Solve(position, max_moves);
    ASSERT_EQ(Length(solution), length) << PrintToString(position);
    ASSERT_EQ(solution.keys.size() + solution.keys_omitted, keys.size());
    ASSERT_TRUE(std::ranges::includes(Strings(keys), Strings(solution.keys)))
        << PrintToString(position);
    if (length > 0) ExpectSoundLine(position, solution);
    wins += length > 1 ? 1 : 0;
  }
  EXPECT_GT(wins, 100 / kStride);
}

struct Switch {
  const char* name;
  bool Cutoffs::* cutoff;
};
void PrintTo(const Switch& each, std::ostream* out) { *out << each.name; }

class WithoutCutoff : public testing::TestWithParam<Switch> {};

TEST_P(WithoutCutoff, TheAnswerIsTheSameForMoreWork) {
  Settings without;
  without.cutoffs.prover.*GetParam().cutoff = false;
  // Of their logarithms, so that no composed position outweighs the others.
  double sum_with = 0;
  double sum_without = 0;
  for (const Position& position : RandomPositions(11, 3000)) {
    const int max_moves = MovesOf(position).size() < 50 ? 4 : 3;
    const Solution on = Solve(position, max_moves);
    const Solution off = Solve(position, max_moves, without);
    ASSERT_EQ(Answer(on), Answer(off)) << PrintToString(position);
    sum_with += std::log1p(on.nodes);
    sum_without += std::log1p(off.nodes);
  }
  EXPECT_LT(sum_with, sum_without);
}

INSTANTIATE_TEST_SUITE_P(
    GipfSolver, WithoutCutoff,
    testing::Values(Switch{"table", &Cutoffs::table},
                    Switch{"capture_bound", &Cutoffs::capture_bound},
                    Switch{"starvation_bound", &Cutoffs::starvation_bound},
                    Switch{"win_in_one", &Cutoffs::win_in_one},
                    Switch{"push_filters", &Cutoffs::push_filters},
                    Switch{"refill_filter", &Cutoffs::refill_filter},
                    Switch{"parry_filter", &Cutoffs::parry_filter},
                    Switch{"sibling_bound", &Cutoffs::sibling_bound}));

TEST(NetworkOrder, ChangesNoAnswerAndSavesWork) {
  Settings without;
  without.cutoffs.prover.network_order = false;
  uint64_t nodes_with = 0;
  uint64_t nodes_without = 0;
  for (const bench::Row& row : bench::Cases("gipf-problems")) {
    if (row[1] != "6") continue;
    const Solution on = Solve(At(row[0]), 6);
    const Solution off = Solve(At(row[0]), 6, without);
    ASSERT_EQ(Answer(on), Answer(off)) << row[0];
    nodes_with += on.nodes;
    nodes_without += off.nodes;
  }
  EXPECT_LT(nodes_with, nodes_without);
}

TEST(GipfSolver, SharesOneSearchBetweenMirrorImages) {
  std::vector<Position> positions = RandomPositions(12, 2000);
  positions.push_back(At("b2w/5/6/w5b/6/5/b2w w 4 3 basic"));
  uint64_t saved = 0;
  for (const Position& position : positions) {
    const int max_moves = position == positions.back() ? 4 : 2;
    const Solution on = Solve(position, max_moves);
    const Solution off =
        Solve(position, max_moves, {.cutoffs = {.symmetry = false}});
    ASSERT_EQ(Answer(on), Answer(off)) << PrintToString(position);
    saved = off.nodes / on.nodes;
  }
  EXPECT_GE(saved, 2);
}

TEST(GipfSolver, KeepsItsSolutionsUnderSymmetriesAndAColourSwap) {
  for (const Position& position : RandomPositions(13, 200)) {
    const Solution solution = Solve(position, 3);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const auto image = [&](const Position& p) {
        Position mapped = Transformed(p, symmetry);
        if (symmetry % 2 == 0) mapped.mover = Opponent(mapped.mover);
        return mapped;
      };
      std::vector<Position> keys = solution.keys;
      for (Position& key : keys) key = image(key);
      const Solution mapped = Solve(image(position), 3);
      ASSERT_EQ(Length(mapped), Length(solution));
      ASSERT_EQ(Strings(mapped.keys), Strings(keys));
    }
  }
}

TEST(GipfSolver, FindsOneKeyOrNoneWhenAskedTo) {
  const Position position =
      At("bbbw/1wwW1/1bwb1B/1w2w1b/w1BWB1/1b3/1b2 w 6 2 standard");
  const Solution all = Solve(position, 4);
  const Solution one = Solve(position, 4, {.threads = 2, .keys = Keys::kOne});
  const Solution none = Solve(position, 4, {.threads = 2, .keys = Keys::kNone});
  EXPECT_THAT(one.keys, ElementsAre(all.keys.at(0)));
  EXPECT_EQ(one.line, all.line);
  EXPECT_EQ(Length(none), 3);
  EXPECT_THAT(none.keys, IsEmpty());
  EXPECT_THAT(none.line, IsEmpty());
}

TEST(GipfSolver, StoresNothingFromAnInterruptedSearch) {
  const Position position = At(kWinInSix);
  const Solution whole = Solve(position, 6);
  search::ProofTable table(base::LargePageMemory::Map(16 << 20).value());
  int interrupted = 0;
  for (int polls = 1;; polls *= 2) {
    std::stop_source stop;
    int left = polls;
    const auto count_down = [&](const search::Progress& /*progress*/) {
      if (--left == 0) stop.request_stop();
    };
    const Solution part =
        Solver(table, {.threads = 2, .stop = stop.get_token()})
            .Solve(position, {.max_moves = 6, .on_progress = count_down});
    if (part.IsComplete()) {
      EXPECT_EQ(Answer(part), Answer(whole));
      break;
    }
    ++interrupted;
    EXPECT_THAT(part.keys, testing::IsSubsetOf(whole.keys));
    EXPECT_EQ(part.Conclude(),
              part.moves == 6 ? Conclusion::kWin : Conclusion::kUnknown);
  }
  EXPECT_GT(interrupted, 3);
}

TEST(GipfSolver, HasNoKeyThatGivesUpTheLastGipfPiece) {
  constexpr char kProblem[] = "b3/5/6/wwW1B2/6/5/4 w 5 5 standard";
  EXPECT_THAT(Solve(At(kProblem), 1).keys,
              ElementsAre(At(Played(kProblem, "e1-e5;xGe6"))));
}

TEST(GipfSolver, AgreesWithPlainMinimaxUnderAHandicap) {
  int wins = 0;
  for (Position position : RandomPositions(14, 450)) {
    if (position.rules != Rules::kBasic) continue;
    position.my_reserve = kMaxPiecesEach - std::popcount(position.mine);
    const int length = MinimaxLength<Gipf>(position, 2);
    ASSERT_EQ(Length(Solve(position, 2)), length) << PrintToString(position);
    wins += length > 0 ? 1 : 0;
  }
  EXPECT_GT(wins, 0);
}

TEST(GipfSolver, CountsTheKeysThatItDoesNotList) {
  const Position position = At("4/5/BWWWW1/B1WWWWB/6/5/4 w 2 0 standard");
  size_t keys = 0;
  for (const Position& move : MovesOf(position)) {
    keys += OutcomeOf(move) == Outcome::WinFor(kWhite) ? 1 : 0;
  }
  const Solution solution = Solve(position, 1);
  EXPECT_GT(keys, 10'000);
  EXPECT_EQ(solution.keys.size(), search::kMaxListed);
  EXPECT_EQ(solution.keys.size() + solution.keys_omitted, keys);
  EXPECT_TRUE(solution.IsComplete());
}

TEST(GipfSolver, CountsTheDefencesThatItDoesNotList) {
  search::ProofTable table(base::LargePageMemory::Map(1 << 20).value());
  // With no turns, the claim is not searched, and every move is a defence.
  const auto answers = Solver(table, {})
                           .AnswerDefences(At(kCrowded), {kBlack, 0})
                           .value_or(std::vector<search::Answer<Position>>());
  ASSERT_EQ(answers.size(), search::kMaxListed);
  EXPECT_EQ(answers.size() + answers.back().omitted,
            MovesOf(At(kCrowded)).size());
}

TEST(GipfSolver, StopsBeforeItHasListedAllMovesOfAComposedPosition) {
  search::ProofTable table(base::LargePageMemory::Map(1 << 20).value());
  std::stop_source stop;
  size_t first_moves = 0;
  const auto stop_at_once = [&](const search::Progress& progress) {
    first_moves = progress.first_moves;
    stop.request_stop();
  };
  const Solution solution =
      Solver(table, {.stop = stop.get_token()})
          .Solve(At(kComposed), {.on_progress = stop_at_once});
  EXPECT_FALSE(solution.IsComplete());
  EXPECT_THAT(first_moves, testing::AllOf(testing::Gt(0), testing::Lt(10'000)));
}

TEST(GipfSolver, RulesOutEveryLengthWhereTheMoverLoses) {
  const Position hopeless = At("4/5/6/7/6/5/4 w 2 9 basic");
  const Solution solution = Solve(hopeless, 1000);
  EXPECT_EQ(solution.Conclude(), Conclusion::kNone);
  EXPECT_EQ(solution.no_win_within, 1000);
  EXPECT_TRUE(solution.result == search::Result::kLoss &&
              solution.IsComplete());
}

TEST(GipfSolver, AnswersEveryDefenceAsQuicklyAsPossible) {
  const Position position =
      At("4/5/4Wb/3B1b1/3wbb/3ww/2wb w 12 11 tournament -");
  const Position key = Solve(position, 3).keys.at(0);
  search::ProofTable table(base::LargePageMemory::Map(1 << 20).value());
  const auto answers = Solver(table, {})
                           .AnswerDefences(key, {kWhite, 2})
                           .value_or(std::vector<search::Answer<Position>>());
  EXPECT_EQ(answers.size(), MovesOf(key).size());
  for (const search::Answer<Position>& each : answers) {
    EXPECT_EQ(each.moves, MinimaxLength<Gipf>(each.defence, 2));
    if (each.moves == 0) continue;
    EXPECT_TRUE(each.answer &&
                MinimaxWins<Gipf>(*each.answer, kWhite, each.moves - 1));
  }
}

}  // namespace
}  // namespace vierer::gipf
