#include "formats/gipf/picture.h"

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

constexpr int kRows = 17;
constexpr size_t kColumnWidth = 4;
constexpr size_t kLegendColumn = 39;

class Canvas {
 public:
  void Write(int row, size_t column, std::string text) {
    rows_[row][column] = {.text = std::move(text)};
  }

  void Write(Point point, std::string text,
             std::optional<int> owner = std::nullopt) {
    rows_[11 + point.x - (2 * point.y)][kColumnWidth * (point.x + 1)] = {
        .text = std::move(text), .place = point.Name(), .owner = owner};
  }

  std::vector<scene::Stroke> Strokes() const {
    std::vector<scene::Stroke> strokes;
    for (const auto& row : rows_) {
      size_t end = 0;
      for (const auto& [column, stroke] : row) {
        if (column > end) {
          strokes.push_back({.text = std::string(column - end, ' ')});
        }
        strokes.push_back(stroke);
        end = column + stroke.text.size();
      }
      strokes.push_back({.text = "\n"});
    }
    return strokes;
  }

 private:
  // By their first column.
  std::array<std::map<size_t, scene::Stroke>, kRows> rows_;
};

std::optional<int> OwnerOf(const Position& position, Bits spot) {
  if ((spot & position.Occupied()) == 0) return std::nullopt;
  return (spot & position.PiecesOf(kWhite)) != 0 ? kWhite : kBlack;
}

std::string Standing(const Position& position) {
  const Outcome outcome = OutcomeOf(position);
  if (outcome.IsOver()) {
    return absl::StrCat(PlayerName(outcome.Winner()), " has won");
  }
  return absl::StrCat(PlayerName(position.mover), " to move");
}

Canvas BoardCanvas(const Position& position) {
  Canvas canvas;
  for (const Push& push : kPushes) canvas.Write(push.dot, push.dot.Name());
  for (const int spot : Each(kSpots)) {
    canvas.Write(Point::OfSpot(spot),
                 std::string(1, PieceLetter(position, Bit(spot))),
                 OwnerOf(position, Bit(spot)));
  }
  return canvas;
}

}  // namespace

std::vector<scene::Stroke> BoardStrokes(const Position& position) {
  return BoardCanvas(position).Strokes();
}

std::vector<scene::Stroke> Strokes(const Position& position) {
  Canvas canvas = BoardCanvas(position);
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
  return canvas.Strokes();
}

}  // namespace vierer::gipf
