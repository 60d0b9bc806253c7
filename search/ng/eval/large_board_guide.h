// What alpha-beta and MCTS know of 4Gewinnt-NG on a large board, or among many
// players.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/common/guide.h"
#include "search/ng/eval/large_board_state.h"

namespace vierer::ng {

struct LargeBoardGuide {
  using Game = LargeBoardGame;
  using List = std::vector<search::Candidate<Cell>>;

  static constexpr bool kRepeats = false;
  static constexpr search::Tuning kTuning = {.aspiration = 40,
                                             .futility_depth = 4,
                                             .futility_margin = 120,
                                             .late_move_depth = 6,
                                             .late_move_count = 6,
                                             .reduction = 50,
                                             .root_reduction = 50,
                                             .rate_depth = 1000,
                                             .history_weight = 30,
                                             .exploration = 150,
                                             .prior_temperature = 25,
                                             .fpu_reduction = 10};

  static uint64_t Key(const LargeBoardState& state) { return state.Key(); }
  static int Evaluate(const LargeBoardState& state, Player player);
  static bool WinsAtOnce(const LargeBoardState& state);
  static bool IsThreatened(const LargeBoardState& state);
  static void Candidates(const LargeBoardState& state, List& list);
  static void TacticalMoves(const LargeBoardState& /*state*/, List& /*list*/) {}
  static int Rate(const LargeBoardState& state, Cell move);
  static void Estimate(LargeBoardState& state, base::Random& random,
                       std::span<float> chances);
  static int Cost(const LargeBoardState& state);
};
static_assert(search::Guide<LargeBoardGuide>);

}  // namespace vierer::ng
