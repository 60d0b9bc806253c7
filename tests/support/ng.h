// What the 4Gewinnt-NG tests share: the rules read literally, and seeded random
// positions.

#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

// A position string or a sequence of digits. Throws if it is wrong.
Position At(absl::string_view position);

// The position string after `turns`, or else the error's message.
std::string Played(absl::string_view position, absl::string_view turns);

// The reference for every board representation: a grid, and a stone followed
// cell by cell. It meets the Game concept.
struct Grid {
  struct Position {
    explicit Position(Setup start);

    Setup setup;
    std::optional<Player> winner;
  };
  using Move = Cell;

  // kNoCell if the column is not playable.
  static Cell Landing(const Position& position, int column);
  // From the left, each once; none if the game is over.
  static std::vector<Cell> Moves(const Position& position);

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& position, const Visit& visit) {
      for (const Cell move : Moves(position)) {
        if (visit(move)) return kStop;
      }
      return kGoOn;
    }
  };

  static int Players(const Position& position) {
    return position.setup.players;
  }
  static Player Mover(const Position& position) { return position.setup.mover; }
  static Outcome OutcomeOf(const Position& position);
  static void Play(Position& position, Move move);
};

// Plays on a random board, avoiding lines, until no more than `free` cells are
// left or it cannot go on. One in four is composed: its stones ignore the order
// of turns. The game may be over.
Position RandomPosition(Size size, int players, int percent_special, int free,
                        std::mt19937& random);

}  // namespace vierer::ng
