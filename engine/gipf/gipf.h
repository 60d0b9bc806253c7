// GIPF as a model of the Game concept.

#pragma once

#include "engine/game.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {

struct Gipf {
  using Position = gipf::Position;
  // Turns that give the same position are one move, so a move is represented by
  // the position after it.
  using Move = gipf::Position;
  using Generator = gipf::Generator;

  static int Players(const Position& /*position*/) { return 2; }
  static Player Mover(const Position& position) { return position.mover; }
  static Outcome OutcomeOf(const Position& position) {
    return gipf::OutcomeOf(position);
  }
  static void Play(Position& position, const Move& move) { position = move; }
  static Position Canonical(const Position& position) {
    return gipf::Canonical(position);
  }
};

static_assert(Game<Gipf>);

}  // namespace vierer::gipf
