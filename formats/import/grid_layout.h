// Finds the cells of a pasted Connect Four grid, among its separators, frames
// and labels.

#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"

namespace vierer::importers {

// Signs that stand for an empty cell, once a line is Simplified(). The last two
// are the white and the black disc.
inline constexpr char kEmptySigns[] = "._-0 WK";

struct StoneSign {
  char sign;
  absl::string_view name;
  absl::string_view other_names;
  char usual_opponent = 0;  // Set for the signs that are not colours.
};

inline constexpr auto kStoneSigns = std::to_array<StoneSign>({
    {'X', "X", "x ❌", 'O'},
    {'O', "O", "o ⭕", 'X'},
    {'1', "Player 1", "1", '2'},
    {'2', "Player 2", "2", '1'},
    {'R', "Red", "r red rot 🔴"},
    {'Y', "Yellow", "y yellow gelb 🟡"},
    {'U', "Blue", "blue blau 🔵"},
    {'G', "Green", "green gruen 🟢"},
    {'Q', "Orange", "orange 🟠"},
    {'V', "Purple", "purple lila 🟣"},
    {'N', "Brown", "brown braun 🟤"},
});

// Null if the sign is no stone's.
inline const StoneSign* FindSign(char sign) {
  const auto found = std::ranges::find(kStoneSigns, sign, &StoneSign::sign);
  return found == kStoneSigns.end() ? nullptr : &*found;
}

// One letter for each sign, in upper case. A coloured disc gives the first
// letter of its colour, or N for brown, V for purple and Q for orange.
std::string Simplified(absl::string_view line);

// How many columns a Simplified() line labels, as "1 2 3 4", "0 1 2 3" or
// "A B C D" do. It is 0 for any other line.
size_t LabelledWidth(absl::string_view line);

struct Grid {
  std::vector<text::Line> rows;       // From the top, one sign for each cell.
  std::optional<text::Line> numbers;  // Those of the columns, if it has any.
};

absl::StatusOr<Grid> FindCells(absl::Span<const text::PictureLine> lines);

}  // namespace vierer::importers
