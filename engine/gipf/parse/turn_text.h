// The grammar of turns, apart from any position.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// All that is written after the x's on one side of the push.
struct RemovalText {
  Bits listed = 0;         // Pieces that go.
  Bits marked_gipf = 0;    // Those of them written with G.
  Bits marked_theirs = 0;  // Those written with *.
  std::vector<Bits> rows;  // For each row named by its ends, the spots between.
  // For each x, the pieces listed after it.
  std::vector<Bits> lists;
};

struct PushText {
  Piece piece = Piece::kSingle;
  Point from;  // The dot, or the spot where no direction is given.
  std::optional<Point> towards;
};

struct TurnText {
  RemovalText before;
  std::optional<PushText> push;
  RemovalText after;
};

// Cuts a move list into its turns, dropping move numbers, "!", "?", a result,
// and reserves or other names in brackets.
std::vector<std::string> SplitTurns(absl::string_view text);

// Reads one of those turns, in any of its forms.
absl::StatusOr<TurnText> ParseTurnText(absl::string_view turn);

}  // namespace vierer::gipf
