// The solver against the cases, other people's results, and itself.

#include "search/solver/solver.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <tuple>
#include <vector>

#include "base/large_pages.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "search/common/perft.h"
#include "search/ng/score.h"
#include "search/ng/solver/forms.h"
#include "search/ng/solver/prover.h"
#include "search/ng/solver/table.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::ng {

Solution Solve(const Position& position, const search::Task& task,
               const Means& means) {
  Table table(base::LargePageMemory::Map(means.table_bytes).value(), position);
  return search::Solver<Prover>(table, means.limits, {.prover = means.cutoffs})
      .Solve(position, task);
}

void ExpectSameAnswer(const Solution& a, const Solution& b,
                      const Position& position) {
  EXPECT_EQ(std::tuple(a.Conclude(), a.moves, a.keys, a.line, a.stop),
            std::tuple(b.Conclude(), b.moves, b.keys, b.line, b.stop))
      << PositionString(position);
}

namespace {

using search::Conclusion;
using search::Keys;

Conclusion ResultNamed(const std::string& name) {
  if (name == "win") return Conclusion::kWin;
  if (name == "loss") return Conclusion::kLoss;
  return name == "draw" ? Conclusion::kDraw : Conclusion::kNone;
}

void ExpectCase(const bench::Row& row, const Means& means) {
  const Position position = At(row[0]);
  const Solution solution = Solve(position, {}, means);
  EXPECT_EQ(solution.Conclude(), ResultNamed(row[2])) << row[0];
  if (row[3] != "-") {
    EXPECT_EQ(
        solution.result.IsExact() ? solution.moves : solution.no_win_within,
        std::stoi(row[3]))
        << row[0];
  }
  std::set<std::string> keys;
  for (const Cell key : solution.keys)
    keys.insert(PositionString(After<Ng>(position, key)));
  EXPECT_EQ(keys, gipf::SplitSet(row[4])) << row[0];
}

TEST(NgSolver, GivesEveryQuickCase) {
  for (const bench::Row& row : bench::Cases("ng-solve")) {
    if (row[1] == "quick") ExpectCase(row, {});
  }
}

TEST(NgSolver, GivesEveryHardCaseOnTwoThreads) {
  int count = 0;
  for (const bench::Row& row : bench::Cases("ng-solve")) {
    if (row[1] == "hard" && ++count % kStride == 0)
      ExpectCase(row, {.limits = {.threads = 2}});
  }
  EXPECT_GT(count, kStride);
}

TEST(NgPerft, GivesEveryCaseInTheChosenFormAndTheLargeOne) {
  const std::vector<bench::Row> rows = bench::Cases("ng-perft");
  for (size_t i = kStride - 1; i < rows.size(); i += kStride) {
    const Position position = At(rows[i][0]);
    const int depth = std::stoi(rows[i][1]);
    const uint64_t expected = std::stoull(rows[i][2]);
    EXPECT_EQ(Perft(position, depth, {.threads = 2}).sequences, expected)
        << rows[i][0];
    if (expected > 1'000'000) continue;
    EXPECT_EQ(search::Perft<Ng>(position, depth).sequences, expected)
        << rows[i][0];
  }
}

TEST(NgSolver, GivesPonsScores) {
  for (const char* name : {"L3_R1", "L2_R1", "L2_R2", "L1_R1"}) {
    const std::vector<bench::Scored> set = bench::PonsSet(name);
    if (set.empty()) GTEST_SKIP() << "Pons' sets are not beside the checkout";
    for (size_t i = 0; i < set.size(); i += kStride) {
      const Position position = At(set[i].moves);
      const Solution solution = Solve(position, {.keys = Keys::kNone});
      EXPECT_EQ(PonsScore(position, solution), set[i].score) << set[i].moves;
    }
  }
}

TEST(NgSolver, GivesTrompsValuesOfTheSmallerEmptyBoards) {
  for (const auto& [size, last_ply] : bench::TrompsBoards()) {
    if (size.width * size.height > (kStride == 1 ? 36 : 25)) break;
    const Solution solution =
        Solve(Position(ng::Setup::Empty(size)), {.keys = Keys::kNone},
              {.limits = {.threads = 2}});
    const Conclusion won =
        last_ply % 2 == 1 ? Conclusion::kWin : Conclusion::kLoss;
    EXPECT_EQ(solution.Conclude(), last_ply == 0 ? Conclusion::kDraw : won)
        << size.width << 'x' << size.height;
    EXPECT_EQ(solution.moves, (last_ply + 1) / 2)
        << size.width << 'x' << size.height;
  }
}

TEST(NgSolver, AnswersAlikeOnMoreThreadsAndInATableOfSixteenEntries) {
  // One word, plain and shaped; three players; two words.
  for (const char* text : {"6/6/6/6 a 2", "1>3/5/2_2/5/1ab2 a 2", "4/4/4/4 a 3",
                           "8/8/8/8/8/8/2ab4/1bab1a2 a 2"}) {
    const Position position = At(text);
    const size_t sixteen =
        position.Dimensions().Cells() <= 64 && position.Players() == 2 ? 128
                                                                       : 320;
    const search::Task task = {.max_moves = 10};
    ExpectSameAnswer(Solve(position, task),
                     Solve(position, task,
                           {.limits = {.threads = 3}, .table_bytes = sixteen}),
                     position);
  }
}

// A win of any length is far dearer to rule out here than the loss is to prove.
TEST(NgSolver, IsNotHeldUpByTheWrongQuestion) {
  const Solution solution =
      Solve(At("10/10/b7b1/a1b1a1baa1/aabbb1bba1/baaabaaabb a 2"),
            {.keys = Keys::kNone});
  EXPECT_EQ(solution.Conclude(), Conclusion::kLoss);
  EXPECT_LT(solution.nodes, 600'000);
}

// With turns to spare, these wins can take a thousand times the nodes to prove.
TEST(NgSolver, IsNotHeldUpOnTheWayDownToAQuickWin) {
  if (kStride > 1) GTEST_SKIP() << "too slow under a sanitizer";
  for (const char* text : {"10/10/7a2/2a4b2/2b1abaaa1/bbabbabab1 a 2",
                           "10/10/10/9b/6b2a/aab3b1aa b 2"}) {
    EXPECT_LT(Solve(At(text), {.keys = Keys::kNone}).nodes, 30'000'000) << text;
  }
}

TEST(NgSolver, ParriesAThreatByTurningTheStoneAside) {
  const Position position = At("2<<<>/aa1a1# b 2");
  Position parried = position;
  parried.Play(position.Landing(4));
  EXPECT_EQ(Solve(parried, {.max_moves = 1}).Conclude(), Conclusion::kNone);
  EXPECT_NE(Solve(position).Conclude(), Conclusion::kLoss);
}

TEST(NgSolver, FindsAShortWinOnTheLargestBoardWithoutBeingToldHowShort) {
  Position position(ng::Setup::Empty({kMaxSide, kMaxSide}));
  for (const int column : {100, 100, 101, 101})
    position.Play(position.Landing(column));
  const Solution solution =
      Solve(position, {.keys = kStride == 1 ? Keys::kAll : Keys::kOne});
  EXPECT_EQ(solution.Conclude(), Conclusion::kWin);
  EXPECT_EQ(solution.moves, 2);
  EXPECT_THAT(solution.keys, testing::IsSubsetOf({position.Landing(99),
                                                  position.Landing(102)}));
  EXPECT_EQ(solution.line.size(), 3);
}

TEST(NgSolver, SaysNoneWithinMaxMovesEvenWhereTheMoverLoses) {
  const Solution solution = Solve(At("44553"), {.max_moves = 3});
  EXPECT_EQ(solution.Conclude(), Conclusion::kNone);
  EXPECT_EQ(solution.no_win_within, 3);
  EXPECT_FALSE(solution.result.IsExact());
  EXPECT_EQ(solution.result.upper, search::Result::kWin);
  EXPECT_EQ(Solve(At("4/4/4 a 2"), {.max_moves = 30}).result.upper,
            search::Result::kDraw);
}

TEST(NgSolver, ClaimsNothingThatItWasStoppedShortOf) {
  for (const char* text : {"9/9/9/9/9/9 a 2", "20/20/20/20/20/20/20 a 2"}) {
    const std::stop_source source;
    int longest = 0;
    const auto stop_soon = [&](const search::Progress& progress) {
      longest = progress.moves;
      if (progress.nodes > 30'000) source.request_stop();
    };
    const Solution solution =
        Solve(At(text), {.on_progress = stop_soon},
              {.limits = {.threads = 2, .stop = source.get_token()}});
    EXPECT_EQ(solution.Conclude(), Conclusion::kUnknown);
    EXPECT_FALSE(solution.IsComplete());
    EXPECT_GE(solution.no_win_within, 3);
    EXPECT_LE(solution.no_win_within, longest);
  }
}

TEST(NgSolver, StopsAtOnceWhereEachNodeIsCostly) {
  ng::Setup setup = ng::Setup::Empty({kMaxSide, kMaxSide});
  setup.players = kMaxPlayers;
  const std::stop_source source;
  uint64_t nodes_at_stop = 0;
  const auto stop_in_a_long_question = [&](const search::Progress& progress) {
    if (progress.moves >= 4 && source.request_stop())
      nodes_at_stop = progress.nodes;
  };
  const Solution solution =
      Solve(Position(setup), {.on_progress = stop_in_a_long_question},
            {.limits = {.stop = source.get_token()}});
  EXPECT_EQ(solution.Conclude(), Conclusion::kUnknown);
  EXPECT_LE(solution.nodes, nodes_at_stop + 1);
  EXPECT_LT(Perft(Position(setup), 9, {.stop = source.get_token()}).sequences,
            20 * kMaxSide);
}

TEST(NgSolver, DoesNotCallWeakKeysCompleteBeyondItsDepth) {
  ng::Setup setup = At("aaa1 a 2").AsSetup();
  const search::Task weak = {.weak = true};
  EXPECT_TRUE(Solve(Position(setup), weak).IsComplete());
  // With so many players the depth is eight turns, and the board has room for
  // more.
  setup = ng::Setup::Empty({12, 200});
  setup.players = kMaxPlayers;
  for (int row = 197; row < 200; ++row) setup.squares[row].stone = StoneOf(0);
  const Solution solution =
      Solve(Position(setup), {.keys = Keys::kOne, .weak = true});
  EXPECT_EQ(solution.Conclude(), Conclusion::kWin);
  EXPECT_FALSE(solution.IsComplete());
}

TEST(NgSolver, StoresNothingInATableThatIsTooSmallForItsKeys) {
  const Position position = At("8/8/8/8/8/3b4/2baa3 a 2");
  const search::Task task = {.max_moves = 5};
  EXPECT_EQ(Solve(position, task, {.table_bytes = 128}).nodes,
            Solve(position, task, {.cutoffs = {.table = false}}).nodes);
}

}  // namespace
}  // namespace vierer::ng
