// A summary of the rules, for the help in `play`.

#pragma once

#include <string>

#include "engine/gipf/position.h"

namespace vierer::gipf {

inline std::string RulesInBrief(Rules rules) {
  std::string text =
      "Each turn, push a piece from your reserve onto the board, along a "
      "line.\n"
      "Four of yours in a row come off, with all that adjoin them on that "
      "line:\n"
      "yours return to your reserve, and the others are lost.\n";
  if (rules == Rules::kBasic) {
    return text + "You lose when your reserve is empty.\n";
  }
  return text +
         "Whoever removes a row may leave any GIPF piece (W, B) standing.\n"
         "You lose when your reserve is empty, or your last GIPF piece is "
         "gone,\n"
         "even if you take the opponent's last one with it.\n";
}

inline std::string MovesInBrief(Rules rules) {
  std::string text =
      "To push, name the dot where your piece enters and the dot at the far "
      "end\n"
      "of the line, as in e1-e9 or a1-i5. Any spot of the line will do too: "
      "e1-e2.\n";
  if (rules != Rules::kTournament) return text;
  return text +
         "Your first piece is a GIPF piece, written with G: Ge1-e9. You may "
         "enter\n"
         "more of them, until you enter a single piece.\n";
}

}  // namespace vierer::gipf
