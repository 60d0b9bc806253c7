#include "engine/ng/picture.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

bool HidesArrow(Square square) {
  return square.stone != kNoStone && square.ground != Ground::kOrdinary;
}

std::string Draw(const Setup& setup, bool hidden_arrows) {
  const Size size = setup.size;
  size_t width = std::to_string(size.width).size();
  for (const Square& square : setup.squares) {
    width = std::max(width, SquareSign(square).size());
  }
  std::string text;
  std::string line;
  const auto add = [&](const std::string& sign, char arrow = ' ') {
    line.append(width - sign.size(), ' ').append(sign).push_back(arrow);
    if (hidden_arrows) line += ' ';
  };
  const auto end_line = [&] {
    absl::StrAppend(&text, " ", absl::StripTrailingAsciiWhitespace(line), "\n");
    line.clear();
  };
  for (int column = 1; column <= size.width; ++column) {
    add(std::to_string(column));
  }
  end_line();
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const Square square = setup.squares[size.At(column, row)];
      const bool marked = hidden_arrows && HidesArrow(square);
      add(SquareSign(square), marked ? static_cast<char>(square.ground) : ' ');
    }
    end_line();
  }
  return text;
}

}  // namespace

std::string Picture(const Position& position) {
  const Setup setup = position.AsSetup();
  const bool hidden_arrows = std::ranges::any_of(setup.squares, HidesArrow);
  std::string text = absl::StrCat(Draw(setup, hidden_arrows), "\n",
                                  text::Counted(setup.players, "player"));
  if (!position.GetOutcome().IsOver()) {
    absl::StrAppend(&text, ", ", PlayerLetter(setup.mover), " to move");
  }
  if (hidden_arrows) text += "; a sign after a stone is the arrow beneath it";
  return text + ".\n";
}

std::string FilePicture(const Position& position) {
  return Draw(position.AsSetup(), /*hidden_arrows=*/false);
}

}  // namespace vierer::ng
