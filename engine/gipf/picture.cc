#include "engine/gipf/picture.h"

#include <array>
#include <cstddef>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/bits.h"
#include "engine/gipf/board.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {
namespace {

constexpr int kRows = 17;
constexpr size_t kColumnWidth = 4;
constexpr size_t kLegendColumn = 39;

class Canvas {
 public:
  void Write(int row, size_t column, absl::string_view text) {
    std::string& line = rows_[row];
    if (line.size() < column + text.size()) {
      line.resize(column + text.size(), ' ');
    }
    line.replace(column, text.size(), text.data(), text.size());
  }

  void Write(Point point, absl::string_view text) {
    Write(11 + point.x - (2 * point.y), kColumnWidth * (point.x + 1), text);
  }

  std::string Text() const {
    std::string text;
    for (const std::string& row : rows_) absl::StrAppend(&text, row, "\n");
    return text;
  }

 private:
  std::array<std::string, kRows> rows_;
};

std::string Standing(const Position& position) {
  const Outcome outcome = OutcomeOf(position);
  if (outcome.IsOver()) {
    return absl::StrCat(PlayerName(outcome.Winner()), " has won");
  }
  return absl::StrCat(PlayerName(position.mover), " to move");
}

}  // namespace

std::string Picture(const Position& position) {
  Canvas canvas;
  for (const Push& push : kPushes) canvas.Write(push.dot, push.dot.Name());
  for (const int spot : Each(kSpots)) {
    canvas.Write(Point::OfSpot(spot),
                 std::string(1, PieceLetter(position, Bit(spot))));
  }
  canvas.Write(4, kLegendColumn,
               absl::StrCat(Standing(position), ", ", RulesName(position.rules),
                            " rules"));
  for (const Player player : {kWhite, kBlack}) {
    canvas.Write(
        6 + player, kLegendColumn,
        absl::StrCat(PlayerName(player), " (", PlayerLetter(player),
                     "): reserve ", position.ReserveOf(player),
                     position.Enters(player) ? ", entering GIPFs" : ""));
  }
  if (position.rules != Rules::kBasic) {
    canvas.Write(9, kLegendColumn, "W and B are GIPF pieces");
  }
  return canvas.Text();
}

}  // namespace vierer::gipf
