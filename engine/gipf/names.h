// What players, rules, points and pieces are called, in both directions.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/message.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

absl::string_view PlayerName(Player player);    // "White"
absl::string_view PlayerLetter(Player player);  // "w"
absl::string_view RulesName(Rules rules);       // "standard"

// The player's name as an argument of a message.
base::Message PlayerMessage(Player player);

// These take English and German, in any letter case.
std::optional<Player> ParsePlayer(absl::string_view word);
absl::StatusOr<Rules> ParseRules(absl::string_view word);

// A point as people write it: "e5", or "Ge5" for a GIPF piece on it.
struct MarkedPoint {
  Point point;
  bool gipf = false;
};

// Takes a marked point off the front of lower-case `text`. Refuses a point
// that is neither dot nor spot.
absl::StatusOr<MarkedPoint> ConsumePoint(absl::string_view& text);

// "b3", "Ge5" and so on for the pieces on `spots`, column by column.
std::vector<std::string> PieceNames(const Position& position, Bits spots);

// 'w', 'b', 'W', 'B', or '.' for an empty spot.
char PieceLetter(const Position& position, Bits spot);

// Why a game that is over is over: "Black has no GIPF piece".
base::Message ReasonOver(const Position& position);

}  // namespace vierer::gipf
