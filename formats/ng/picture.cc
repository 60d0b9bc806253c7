#include "formats/ng/picture.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "base/words.h"
#include "engine/ng/bits.h"
#include "engine/ng/names.h"

namespace vierer::ng {
namespace {

bool HidesArrow(Square square) {
  return square.stone != kNoStone && square.ground != Ground::kOrdinary;
}

std::vector<scene::Stroke> Draw(const Setup& setup, bool hidden_arrows) {
  const Size size = setup.size;
  size_t width = std::to_string(size.width).size();
  for (const Square& square : setup.squares) {
    width = std::max(width, SquareSign(square).size());
  }
  std::vector<scene::Stroke> strokes;
  size_t blanks = 1;  // To write before the next sign, if there is one.
  const auto add = [&](scene::Stroke stroke, const std::string& arrow = "") {
    const size_t padding = width - stroke.text.size();
    strokes.push_back({.text = std::string(blanks + padding, ' ')});
    stroke.text += arrow;
    strokes.push_back(std::move(stroke));
    blanks = hidden_arrows && arrow.empty() ? 2 : 1;
  };
  const auto end_line = [&] {
    strokes.push_back({.text = "\n"});
    blanks = 1;
  };
  for (int column = 0; column < size.width; ++column) {
    add({.text = ColumnName(setup.labels, column)});
  }
  end_line();
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const Cell cell = size.At(column, row);
      const Square square = setup.squares[cell];
      scene::Stroke stroke = {.text = SignOf(setup.labels, square),
                              .place = PlaceName(size, cell)};
      if (square.stone != kNoStone)
        stroke.owner = ColourOf(setup.labels, OwnerOf(square.stone));
      const bool marked = hidden_arrows && HidesArrow(square);
      add(std::move(stroke),
          marked ? SquareSign({.ground = square.ground}) : "");
    }
    end_line();
  }
  return strokes;
}

}  // namespace

std::string SignOf(const Labels& labels, Square square) {
  if (square.stone == kNoStone || labels.players.empty())
    return SquareSign(square);
  const auto initial = [](const std::string& name) {
    return name[name.rfind(' ') + 1];
  };
  const char own = initial(labels.players[OwnerOf(square.stone)]);
  const bool is_clear = absl::ascii_isupper(own) || absl::ascii_isdigit(own);
  return is_clear && std::ranges::count(labels.players, own, initial) == 1
             ? std::string(1, own)
             : SquareSign(square);
}

int ColourOf(const Labels& labels, Player player) {
  const std::vector<std::string>& names = labels.players;
  const bool is_swapped =
      names.size() == 2 && (names[0] == "Yellow" || names[1] == "Red");
  return is_swapped ? 1 - player : player;
}

std::vector<scene::Stroke> Strokes(const Position& position) {
  const Setup setup = position.AsSetup();
  const bool hidden_arrows = std::ranges::any_of(setup.squares, HidesArrow);
  std::string legend = "\n" + base::Counted(setup.players, "player");
  if (!position.GetOutcome().IsOver()) {
    absl::StrAppend(&legend, ", ", ShortName(setup.labels, setup.mover),
                    " to move");
  }
  if (hidden_arrows) legend += "; a sign after a stone is the arrow beneath it";
  std::vector<scene::Stroke> strokes = Draw(setup, hidden_arrows);
  strokes.push_back({.text = legend + ".\n"});
  return strokes;
}

std::string FilePicture(const Position& position) {
  Setup setup = position.AsSetup();
  setup.labels.players.clear();  // A file has the letters.
  return scene::TextOf(Draw(setup, /*hidden_arrows=*/false));
}

}  // namespace vierer::ng
