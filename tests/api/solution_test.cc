// A solution says what is proved and why the search stopped, wherever it stops.

#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <stop_token>
#include <string>

#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"

namespace vierer::api {
namespace {

Solution SolutionOf(const std::string& position, const Task& task = {},
                    const Limits& limits = {}) {
  return Searcher::Create(16).value().Solve(
      OpenPosition(position).value()->state(), task, limits);
}

TEST(Solution, OfAShortestWinHasEqualBounds) {
  const Solution solution = SolutionOf("4455");
  EXPECT_EQ(search::Findings(solution),
            (search::Findings{.result = {Result::kWin, Result::kWin},
                              .no_win_within = 1,
                              .min_moves = 2,
                              .moves = 2,
                              .stop = Stop::kSolved}));
}

TEST(Solution, WithoutAWinLeavesTheResultOpenUnlessTheBoardIsExhausted) {
  const Solution open = SolutionOf("44", {.max_moves = 2});
  EXPECT_EQ(search::Findings(open),
            (search::Findings{.no_win_within = 2, .stop = Stop::kNoWin}));
  const Solution never = SolutionOf("4/4/4 a 3");
  EXPECT_EQ(never.result, (search::ResultBounds{Result::kLoss, Result::kDraw}));
  EXPECT_EQ(never.Conclude(), Conclusion::kNone);
}

TEST(Solution, OfAWeakSearchHasAResultButNoLength) {
  const Solution solution = SolutionOf("44553", {.weak = true});
  EXPECT_EQ(solution.Conclude(), Conclusion::kLoss);
  EXPECT_FALSE(solution.HasExactLength());
  EXPECT_EQ(solution.score, std::nullopt);
}

TEST(Solution, NamesWhatStoppedTheSearch) {
  EXPECT_EQ(SolutionOf("1212121").stop, Stop::kGameOver);
  EXPECT_EQ(SolutionOf("4", {}, {.deadline = Clock::now()}).stop,
            Stop::kTimeLimit);
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(SolutionOf("4", {}, {.stop = stop.get_token()}).stop,
            Stop::kInterrupted);
}

// The bounds hold the true answer.
void ExpectBounds(const Solution& part, const Solution& whole) {
  EXPECT_LE(part.result.lower, whole.result.lower);
  EXPECT_GE(part.result.upper, whole.result.upper);
  if (whole.result == Result::kWin) {
    EXPECT_LT(part.no_win_within, whole.moves);
  }
  if (!part.result.IsExact()) return;
  EXPECT_LE(part.min_moves, whole.moves);
  EXPECT_GE(part.moves, whole.moves);
  EXPECT_EQ(part.Conclude() != Conclusion::kUnknown, part.HasExactLength());
}

TEST(Solution, IsTrueWhereverTheSearchIsInterrupted) {
  std::set<std::string> stages;
  for (const std::string position : {"44444455327", "444444553273"}) {
    const Solution whole = SolutionOf(position);
    for (int reports = 1;; reports += 1 + (reports / 2)) {
      const std::stop_source stop;
      int left = reports;
      const auto count_down = [&](const Progress& /*progress*/) {
        if (--left == 0) stop.request_stop();
      };
      const Solution part =
          SolutionOf(position, {.on_progress = count_down, .book = false},
                     {.stop = stop.get_token()});
      ExpectBounds(part, whole);
      if (part.IsComplete()) break;
      EXPECT_EQ(part.stop, Stop::kInterrupted);
      stages.insert(part.HasExactLength()   ? "keys"
                    : part.result.IsExact() ? "length"
                                            : "result");
    }
  }
  EXPECT_TRUE(stages.contains("result") && stages.contains("length"));
}

}  // namespace
}  // namespace vierer::api
