// All that `solve` is asked about one position, and all that it answers. The
// command line and the protocol both come here.

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "analysis/judge.h"
#include "api/searcher.h"
#include "api/state.h"
#include "engine/goal.h"

namespace vierer::analysis {

// For a query that nothing else bounds.
inline constexpr std::chrono::seconds kTimeWithoutGoal(30);
// The same for the playing search.
inline constexpr std::chrono::seconds kTimeToAnalyse(3);

// When to name the move that looks best, if there is no key.
enum class Suggest : uint8_t {
  kNever,
  kIfOpen,
  kAlways,  // Even if the length asked for is ruled out.
};

struct Query {
  // The number of turns that is asked about, if one is.
  std::optional<int> Length() const {
    return max_moves || !goal ? max_moves : goal->moves;
  }
  // True if the search may never end by itself.
  bool IsEndless(const api::State& state) const {
    return !Length() && !state.IsFinite();
  }

  std::optional<Goal> goal = std::nullopt;
  std::optional<int> max_moves = std::nullopt;  // In place of the goal's.
  api::Keys keys = api::Keys::kAll;
  bool weak = false;
  bool book = true;
  bool each = false;                   // Rate every move.
  std::vector<api::Move> checks = {};  // The moves to judge.
  // If set, they get this much time of their own.
  std::optional<api::Clock::duration> time_for_checks = std::nullopt;
  Suggest suggest = Suggest::kIfOpen;
  // An earlier search's choice. It stands for the best move if the solver is
  // stopped soon, so that the answer comes at once.
  std::optional<api::Line> guess = std::nullopt;
  std::function<void(const api::Progress&)> on_progress = nullptr;
};

struct Report {
  api::Solution solution;
  double seconds = 0;  // For the solution and `each`, as are its nodes.
  // Without a key: the playing search's choice among the moves that are not
  // proved to lose.
  std::optional<api::Line> best = std::nullopt;
  std::optional<std::vector<api::MoveValue>> each = std::nullopt;
  std::vector<Judgement> checks = {};
  // If the goal is reached: whether sooner than it says, or by several keys.
  std::optional<bool> cooked = std::nullopt;
};

// Refuses a query that this position is too large for.
absl::Status CheckQuery(const api::State& state, const Query& query);

// The deadline is shared between the solver, `each` and the playing search.
// After a stop, the last two go on briefly.
Report Answer(const api::State& state, const Query& query,
              const api::Limits& limits, api::Searcher& searcher);

}  // namespace vierer::analysis
