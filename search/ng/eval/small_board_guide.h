// What alpha-beta and MCTS know of 4Gewinnt-NG on a board of one word or two.

#ifndef VIERER_SEARCH_NG_EVAL_SMALL_BOARD_GUIDE_H_
#define VIERER_SEARCH_NG_EVAL_SMALL_BOARD_GUIDE_H_

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/common/estimates.h"
#include "search/common/eval_cache.h"
#include "search/common/guide.h"
#include "search/ng/eval/evaluation.h"
#include "search/ng/eval/features.h"
#include "search/ng/eval/network.h"
#include "search/ng/eval/nth.h"
#include "search/ng/eval/small_board_state.h"

namespace vierer::ng {

inline constexpr search::Tuning kFieldTuning = {.aspiration = 40,
                                                .futile_margin = 50,
                                                .futile_depth = 4,
                                                .late_moves = 0,
                                                .late_depth = 0,
                                                .reduction = 80,
                                                .rate_depth = 3,
                                                .history_share = 100,
                                                .exploration = 120,
                                                .prior_spread = 150,
                                                .untried_malus = 0};

template <typename Shape>
struct FieldGuide {
  using Game = FieldGame<Shape>;
  using Position = Field<Shape>;
  using Bits = Shape::Bits;
  using List = std::vector<search::Candidate<Cell>>;

  static constexpr bool kRepeats = false;
  static constexpr const search::Tuning& kTuning = kFieldTuning;

  static uint64_t Key(const Position& field) { return field.key; }

  int Evaluate(const Position& field, Player player) {
    if (field.players != 2) return StandingAmongMany(field, player);
    const int centi =
        memo.Of(field.key, [&] { return network->Standing(TraitsOf(field)); });
    return player == field.mover ? centi : -centi;
  }

  static bool WinsAtOnce(const Position& field) {
    return (field.threats[field.mover] & field.landings) != 0;
  }
  static bool IsUrgent(const Position& field) {
    return (field.threats[field.After(field.mover)] & field.landings) != 0;
  }

  static void Candidates(const Position& field, List& list) {
    const Bits safe = field.Safe() | field.threats[field.mover];
    for (Bits rest = field.landings; rest != 0; rest &= rest - 1) {
      const Cell cell = First(rest);
      const bool wins = (field.threats[field.mover] & FirstOnly(rest)) != 0;
      list.push_back({.move = cell,
                      .order = wins ? search::kMostCenti : 0,
                      .tag = static_cast<uint16_t>(cell),
                      .hands_win = (safe & FirstOnly(rest)) == 0});
    }
  }
  static void LoudMoves(const Position& /*field*/, List& /*list*/) {}

  int Rate(const Position& field, Cell move) {
    Position next = field;
    Game::Play(next, move);
    if (next.outcome.IsOver())
      return next.outcome.HasWinner() ? search::kMostCenti : 0;
    // Among many, the evaluation misleads the search more than it guides it.
    constexpr int kThreat = 60;
    if (field.players > 2) {
      return kThreat * Count(next.threats[field.mover] & next.open);
    }
    return Evaluate(next, field.mover);
  }

  // A playout in which every player takes a win, and hands none to the next if
  // he can help it.
  static void Estimate(Position field, base::Random& random,
                       std::span<float> chances) {
    while (!field.outcome.IsOver()) {
      Bits moves = field.threats[field.mover] & field.landings;
      if (moves == 0) moves = field.Safe();
      if (moves == 0) moves = field.landings;
      field.Drop(Nth(moves, random.Below(Count(moves))));
    }
    search::ChancesOf(field.outcome, chances);
  }

  static int Cost(const Position& /*field*/) { return 1; }

  const Network* network = &Network::BuiltIn();
  search::Memo memo = {};
};

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_EVAL_SMALL_BOARD_GUIDE_H_
