// The names of players, cells and sizes, to write and to read.

#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/message.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

// "a" to "z", then "(27)".
std::string PlayerLetter(Player player);
// "Player a", or the user's name for him.
std::string PlayerName(const Labels& labels, Player player);
base::Message PlayerMessage(const Labels& labels, Player player);
// "a", or the user's name for him.
std::string ShortName(const Labels& labels, Player player);
// The number of the column with this index.
std::string ColumnName(const Labels& labels, int column);
// "the 3 players are a to c", for messages.
base::Message WhoPlays(int players);
// "column 3, row 2 from the top".
base::Message CellName(const Setup& setup, Cell cell);
// "3,2" for the same cell, always counted from 1.
std::string PlaceName(Size size, Cell cell);

// A stone's letter, or else the ground's sign.
std::string SquareSign(Square square);
// Reads one sign or letter, in either case, and takes it off `text`. Nothing,
// and `text` as it was, if it begins with neither.
std::optional<Square> ConsumeSquare(absl::string_view& text);
// Says that `text` does not begin with a cell, and what would.
absl::Status NoSquare(absl::string_view text);

// "b", "(27)", "Player b".
absl::StatusOr<Player> ParsePlayer(absl::string_view text, int players);
absl::StatusOr<int> ParsePlayerCount(absl::string_view text);
// "10x11", columns first.
absl::StatusOr<Size> ParseSize(absl::string_view text);

}  // namespace vierer::ng
