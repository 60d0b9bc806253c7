// What alpha-beta and MCTS know of GIPF's moves, and the guide with the
// handwritten evaluation.

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"
#include "search/common/guide.h"

namespace vierer::gipf {

// The hooks that need no evaluation.
struct MoveGuide {
  using Game = Gipf;
  using List = std::vector<search::Candidate<Position>>;

  static constexpr bool kRepeats = true;

  static uint64_t Key(const Position& p) {
    const uint64_t rest = p.my_reserve | (p.their_reserve << 8) |
                          (p.mover << 16) | (static_cast<int>(p.rules) << 17) |
                          (p.i_enter ? 1 << 19 : 0) |
                          (p.they_enter ? 1 << 20 : 0);
    // Two chains, which the processor works on side by side.
    return base::Scramble(base::Scramble(p.mine) + p.gipfs) ^
           base::Scramble(base::Scramble(~p.theirs) + rest);
  }
  static bool WinsAtOnce(const Position& position);
  static std::optional<Position> WinningMove(const Position& position);
  static bool IsThreatened(const Position& position);
  static void Candidates(const Position& position, List& list);
  // Captures, and any move that makes a row if the mover's reserve is low.
  static void TacticalMoves(const Position& position, List& list);
  // Rows of GIPF pieces can leave thousands of ways to begin a turn.
  static int Cost(const Position& position);
};

struct Guide : MoveGuide {
  static constexpr search::Tuning kTuning = {.aspiration = 30,
                                             .futility_depth = 5,
                                             .futility_margin = 70,
                                             .late_move_depth = 4,
                                             .late_move_count = 6,
                                             .reduction = 50,
                                             .root_reduction = 50,
                                             .rate_depth = 3,
                                             .history_weight = 100,
                                             .exploration = 100,
                                             .prior_temperature = 60,
                                             .fpu_reduction = 10};

  static int Evaluate(const Position& position, Player player);
  static int Rate(const Position& position, const Position& move);
  // Random play says little in GIPF, so there are no playouts.
  static void Estimate(Position& position, base::Random& random,
                       std::span<float> chances);
};
static_assert(search::Guide<Guide> && search::FindsWinningMove<Guide>);

// The push of a candidate, or kNoPush.
inline int PushOf(const search::Candidate<Position>& candidate) {
  return candidate.tag % 64;
}

// The evaluation for `player`, after the mover has removed his rows in the best
// way. `evaluation(ready)` rates a position after those removals, for the
// mover. If there are very many ways, only the first are rated.
template <typename Evaluation>
int EvaluateAfterRemovals(const Position& position, Player player,
                          const Evaluation& evaluation) {
  int best = -search::kMaxCp;
  if (!HasRow(position.mine)) [[likely]] {
    best = evaluation(position);
  } else {
    int ways_left = 32;
    ForEachStart(position, [&](const Position& ready) {
      if (HasWonByRemoval(ready)) {
        best = search::kMaxCp;
      } else if (!EitherLacksGipf(ready) && ready.my_reserve > 0) {
        best = std::max(best, evaluation(ready));
        --ways_left;
      }
      return ways_left > 0 ? kGoOn : kStop;
    });
  }
  return player == position.mover ? best : -best;
}

// Rates a move by the evaluation of the position after it.
template <typename K>
int RateByEvaluation(K& guide, const Position& position, const Position& move) {
  const Outcome outcome = OutcomeOf(move);
  if (!outcome.IsOver()) return guide.Evaluate(move, position.mover);
  return outcome.Winner() == position.mover ? search::kMaxCp : -search::kMaxCp;
}

}  // namespace vierer::gipf
