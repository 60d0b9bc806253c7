// The game on a board that fits one word or two, for any number of players.

#pragma once

#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

template <typename Shape>
struct WordPosition {
  using Bits = Shape::Bits;

  // Requires a board of this shape.
  explicit WordPosition(const Position& position)
      : shape(position.GetBoard()),
        open(position.Open().As<Bits>()),
        stones(position.Players()),
        players(position.Players()),
        mover(position.Mover()) {
    for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
      const Stone stone = position.StoneAt(cell);
      if (stone != kNoStone) stones[OwnerOf(stone)] |= Bits{1} << cell;
    }
    const Outcome outcome = position.GetOutcome();
    if (outcome.HasWinner()) winner = outcome.Winner();
  }

  // The cells of the legal moves.
  Bits Moves() const { return winner == kNobody ? shape.Landings(open) : 0; }

  static constexpr int kNobody = -1;

  Shape shape;
  Bits open;
  absl::InlinedVector<Bits, 4> stones;  // By player.
  int players;
  int mover;
  int winner = kNobody;
};

template <typename Shape>
struct WordGame {
  using Position = WordPosition<Shape>;
  using Move = Cell;
  using Bits = Shape::Bits;

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& position, const Visit& visit) {
      for (Bits rest = position.Moves(); rest != 0; rest &= rest - 1) {
        if (visit(First(rest))) return kStop;
      }
      return kGoOn;
    }

    uint64_t CountMoves(const Position& position) {
      return Count(position.Moves());
    }

    // The number of sequences of two moves.
    uint64_t CountPairs(const Position& position) {
      const Shape& shape = position.shape;
      const Bits moves = position.Moves();
      const Bits quiet =
          moves & ~shape.frame.Threats(position.stones[position.mover]);
      if constexpr (Shape::kPlain) {
        // Only a stone in the top row takes a reply away.
        return (Count(quiet) * Count(moves)) - Count(quiet & shape.frame.tops);
      }
      uint64_t pairs = 0;
      for (Bits rest = quiet; rest != 0; rest &= rest - 1) {
        const Bits move = FirstOnly(rest);
        pairs += Count(shape.LandingsAfter(move, moves,
                                           position.open ^ shape.Shaft(move)));
      }
      return pairs;
    }
  };

  static int Players(const Position& position) { return position.players; }
  static Player Mover(const Position& position) { return position.mover; }
  static Outcome OutcomeOf(const Position& position) {
    if (position.winner != Position::kNobody) {
      return Outcome::WinFor(position.winner);
    }
    const bool playable = (position.open & position.shape.frame.tops) != 0;
    return playable ? Outcome::Undecided() : Outcome::Draw();
  }

  static void Play(Position& position, Move move) {
    const Bits cell = Bits{1} << move;
    const Bits mine = position.stones[position.mover] |= cell;
    if (position.shape.frame.Fours(mine) != 0) position.winner = position.mover;
    position.open ^= position.shape.Shaft(cell);
    if (++position.mover == position.players) position.mover = 0;
  }

  static void Undo(Position& position, Move move) {
    const Bits cell = Bits{1} << move;
    if (--position.mover < 0) position.mover = position.players - 1;
    position.open ^= position.shape.Shaft(cell);
    position.winner = Position::kNobody;
    position.stones[position.mover] ^= cell;
  }
};

}  // namespace vierer::ng
