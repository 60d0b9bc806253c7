// Players, moves and turns as plain data, in the same terms for every game.

#pragma once

#include <any>
#include <string>
#include <vector>

#include "base/message.h"
#include "engine/scene.h"

namespace vierer::api {

using Effects = scene::Effects;
using Piece = scene::Piece;
using Shift = scene::Shift;

struct Seat {
  int index = 0;                       // From 0, in the order of play.
  std::string letter;                  // As in position strings: "w".
  std::string name;                    // "White".
  base::Message translated_name = {};  // May be left empty.

  // The name as an argument of a message.
  base::Message Named() const {
    return translated_name.IsEmpty() ? base::Message::Verbatim(name)
                                     : translated_name;
  }
};

// A move belongs to the position that it was listed, parsed or found in. Using
// it where it is no legal move throws std::invalid_argument.
struct Move {
  std::string name;
  std::vector<std::string> other_names = {};  // Turns with the same effect.
  // The position string after it. Long lists and lines leave it out.
  std::string position = {};
  // The name in letters and digits alone, as the protocol's clients need it.
  std::string compact = {};
  // The move in the game's own type, which State::Play() plays.
  std::any value = {};
};

// A move under a number that means the same in every position of a game, for
// programs that learn. The move has no name; State::TurnOf() gives it one.
struct Action {
  int index = 0;
  Move move;
};

// A move with all that it does to the board.
struct Turn {
  Move move;
  Seat mover;
  Effects effects = {};
};

// One way to enter a move at the board. Its positions may be left out.
struct MoveInput {
  Move input;  // As State::Inputs() names it.
  Turn turn;
};

}  // namespace vierer::api
