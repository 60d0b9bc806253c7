// The keys of 4Gewinnt-NG, and how to recognise its rows, positions and moves.

#pragma once

#include <array>
#include <optional>

#include "absl/strings/string_view.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"

namespace vierer::ng {

inline constexpr text::Key kPlayers = {"Players", "Spieler",
                                       text::Role::kSetting};
inline constexpr text::Key kSize = {"Size", "Größe", text::Role::kBoard};
inline constexpr text::Key kNames = {"Names", "Namen"};
inline constexpr std::array kKeys = {kPlayers, kSize, kNames};

inline constexpr absl::string_view kBetweenCells = " \t,;|[]";

// The numbers of a picture's columns count as a row.
text::LineKind KindOfLine(absl::string_view line,
                          const text::Surroundings& around);

// A line that numbers the columns.
struct Header {
  int first_column = 1;
  int width = 0;
};

// "1 2 3" or "012". Past 9, a number's last digit may stand for it.
std::optional<Header> ParseHeader(absl::string_view line);

}  // namespace vierer::ng
