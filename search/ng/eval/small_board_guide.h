// What alpha-beta and MCTS know of 4Gewinnt-NG on a board of one word or two.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"
#include "search/ng/eval/evaluation.h"
#include "search/ng/eval/nth_cell.h"
#include "search/ng/eval/small_board_state.h"

namespace vierer::ng {

// The part that needs no evaluation.
template <typename Shape>
struct SmallBoardMoves {
  using Game = SmallBoardGame<Shape>;
  using Position = SmallBoardState<Shape>;
  using Bits = Shape::Bits;
  using List = std::vector<search::Candidate<Cell>>;

  static constexpr bool kRepeats = false;

  static uint64_t Key(const Position& state) { return state.key; }

  static bool WinsAtOnce(const Position& state) {
    return (state.threats[state.mover] & state.landings) != 0;
  }
  static bool IsThreatened(const Position& state) {
    return (state.threats[state.After(state.mover)] & state.landings) != 0;
  }

  static void Candidates(const Position& state, List& list) {
    const Bits safe = state.Safe() | state.threats[state.mover];
    for (Bits rest = state.landings; rest != 0; rest &= rest - 1) {
      const Cell cell = First(rest);
      const bool wins = (state.threats[state.mover] & FirstOnly(rest)) != 0;
      list.push_back({.move = cell,
                      .order = wins ? search::kMaxCp : 0,
                      .tag = static_cast<uint16_t>(cell),
                      .allows_win = (safe & FirstOnly(rest)) == 0});
    }
  }
  static void TacticalMoves(const Position& /*state*/, List& /*list*/) {}

  // A random move, but the player takes a win in one, and allows the next none
  // if he can.
  static Bits PlayoutMove(const Position& state, base::Random& random) {
    Bits moves = state.threats[state.mover] & state.landings;
    if (moves == 0) moves = state.Safe();
    if (moves == 0) moves = state.landings;
    return NthCell(moves, random.Below(Count(moves)));
  }

  static int Cost(const Position& /*state*/) { return 1; }
};

// With the handwritten evaluation. It serves where NetworkGuide does not.
template <typename Shape>
struct SmallBoardGuide : SmallBoardMoves<Shape> {
  using Moves = SmallBoardMoves<Shape>;
  using typename Moves::Game;
  using typename Moves::Position;

  static constexpr search::Tuning kTuning = {.aspiration = 36,
                                             .futility_depth = 6,
                                             .futility_margin = 70,
                                             .futility_kept = 90,
                                             .reduction = 154,
                                             .root_reduction = 80,
                                             .root_lag_reduction = 109,
                                             .pv_relief = 32,
                                             .rate_depth = 5,
                                             .history_weight = 226,
                                             .exploration = 120,
                                             .prior_temperature = 150,
                                             .fpu_reduction = 0};

  static int Evaluate(const Position& state, Player player) {
    return HandwrittenValue(state, player);
  }

  static int Rate(const Position& state, Cell move) {
    Position next = state;
    Game::Play(next, move);
    if (next.outcome.IsOver())
      return next.outcome.HasWinner() ? search::kMaxCp : 0;
    // With more than two players, the evaluation orders moves badly.
    constexpr int kThreat = 60;
    if (state.players > 2) {
      return kThreat * Count(next.threats[state.mover] & next.open);
    }
    return Evaluate(next, state.mover);
  }

  static void Estimate(Position state, base::Random& random,
                       std::span<float> chances) {
    while (!state.outcome.IsOver())
      state.Drop(Moves::PlayoutMove(state, random));
    search::ChancesOf(state.outcome, chances);
  }
};

}  // namespace vierer::ng
