// The board with the last turn marked on it, and that turn in words.

#pragma once

#include <string>
#include <vector>

#include "api/turn.h"
#include "api/views.h"

namespace vierer::cli::play {

// The marks are characters, so they also show without colour. `last` may be
// empty.
std::string Draw(const std::vector<api::Stroke>& strokes,
                 const api::Effects& last, bool colour);

// The board in the middle of `turn`: after its push, and before any removal.
std::string DrawPushed(const api::State& before, const api::Turn& turn,
                       bool colour);

// "w on e2, e3 and B on e6"
std::string PiecesText(const std::vector<api::Piece>& pieces);

// "plays e1-e5;x, and takes w on e2, e3, e4, e5."
std::string TurnText(const api::Move& move, const api::Effects& effects);

}  // namespace vierer::cli::play
