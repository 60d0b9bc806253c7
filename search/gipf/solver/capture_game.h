// GIPF with one more way for the attacker to win: by capturing a GIPF piece.
// The goal "capture a GIPF piece in N" is a win in N of this game.

#pragma once

#include "engine/game.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {

// Whether the turn from `p` to `next` takes a GIPF piece of the opponent's, and
// does not lose the game.
inline bool Captures(const Position& p, const Position& next) {
  return Count(next.mine & next.gipfs) < Count(p.theirs & p.gipfs) &&
         OutcomeOf(next) != Outcome::WinFor(next.mover);
}

struct CaptureGame {
  using Move = gipf::Position;

  struct Position {
    gipf::Position board;
    Player attacker = kWhite;
    bool has_captured = false;
  };

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& position, const Visit& visit) {
      return !position.has_captured && moves.ForEachMove(position.board, visit);
    }

    gipf::Generator moves;
  };

  static int Players(const Position& /*position*/) { return 2; }
  static Player Mover(const Position& position) { return position.board.mover; }
  static Outcome OutcomeOf(const Position& position) {
    return position.has_captured ? Outcome::WinFor(position.attacker)
                                 : gipf::OutcomeOf(position.board);
  }
  static void Play(Position& position, const Move& move) {
    position.has_captured =
        Mover(position) == position.attacker && Captures(position.board, move);
    position.board = move;
  }
};
static_assert(Game<CaptureGame>);

}  // namespace vierer::gipf
