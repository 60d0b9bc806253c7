// Draws by repetition and by length. The rulebook has no draws; Vierer adds
// these so that every game ends.

#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "base/message.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// A game is drawn when a position stands for the third time,
inline constexpr int kRepetitionsToDraw = 3;
// or after so many turns of both together, counted from the position given.
inline constexpr int kTurnsToDraw = 500;

// Why the last position of `history` is a draw, if it is one.
inline std::optional<base::Message> ReasonDrawn(
    const std::vector<Position>& history) {
  if (OutcomeOf(history.back()).IsOver()) return std::nullopt;
  if (std::ranges::count(history, history.back()) >= kRepetitionsToDraw) {
    return base::Message("repetition");
  }
  if (std::ssize(history) <= kTurnsToDraw) return std::nullopt;
  return base::Message("turn-limit", kTurnsToDraw);
}

}  // namespace vierer::gipf
