// The prover of CaptureGame. It answers only claims of that game's attacker.

#pragma once

#include <array>

#include "engine/game.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/capture_game.h"
#include "search/gipf/solver/static_result.h"
#include "search/solver/prover.h"

namespace vierer::gipf {

class CaptureProver {
 public:
  using Game = CaptureGame;
  using Cutoffs = gipf::Cutoffs;  // It has `table` and `capture_bound`.

  static constexpr int kMaxTurns = 100;

  CaptureProver(search::ProverContext context, Cutoffs cutoffs)
      : context_(context), cutoffs_(cutoffs) {}

  bool Wins(const Game::Position& position, Player attacker, int turns);
  static int RatePosition(const Game::Position& position, Player attacker,
                          int turns);

 private:
  // As in static_result.h, with a capture for a win.
  template <Role kRole>
  bool Succeeds(const Position& p, int turns);
  template <Role kRole>
  bool TryAllTurns(const Position& p, int turns);

  search::ProverContext context_;
  Cutoffs cutoffs_;
  // The push that last succeeded, by role and turns.
  std::array<std::array<int, kMaxTurns + 1>, 2> killers_ = {};
};
static_assert(search::Prover<CaptureProver>);

}  // namespace vierer::gipf
