#include "train/picture/clutter.h"

#include <string>

#include "engine/gipf/board.h"
#include "formats/picture/lattice.h"
#include "train/picture/board_drawing.h"
#include "train/picture/style.h"

namespace vierer::train {
namespace {

std::string Gibberish(int length, Dice& dice) {
  const std::string letters =
      "eeettaaoinnsshrdlucmwfgypbvkGWB0123456789.,       ";
  std::string text(length, ' ');
  for (char& letter : text)
    letter = letters[dice.Below(static_cast<int>(letters.size()))];
  return text;
}

void DrawParagraph(Painter& painter, Xy at, Colour ink, Dice& dice) {
  const Font font = Font::Any(dice);
  const double size = dice.Size(0.25, 0.9);
  const int length = 5 + dice.Below(25);
  for (int line = dice.Below(7); line >= 0; --line) {
    painter.Text(at + Xy(0, 1.3 * size * line), size, Gibberish(length, dice),
                 font, ink);
  }
}

// Go, Connect Four, Reversi and the like.
void DrawSquareGame(Painter& painter, const Style& style, Dice& dice) {
  const int half = 3 + dice.Below(3);
  const double offset = dice.OneOf({0.0, 0.5});
  const double density = dice.Fraction();
  painter.Fill(
      Rectangle(Xy(-0.5, -0.5) - Xy(half, half), Xy(half + 0.5, half + 0.5)),
      style.board.field);
  for (int i = -half; i <= half; ++i) {
    for (const Xy way : {Xy(1, 0), Xy(0, 1)}) {
      painter.Line({way * Xy(i + offset, -half), way * Xy(i + offset, half)},
                   style.board.line_width, style.board.lines);
    }
  }
  for (int x = -half; x <= half; ++x) {
    for (int y = -half; y <= half; ++y) {
      if (dice.Chance(density))
        DrawPiece(painter, style.pieces, Xy(x, y), dice.Below(2), false);
    }
  }
}

}  // namespace

void DrawClutter(Painter& painter, Colour paper, double reach, Dice& dice) {
  for (int count = dice.Below(9); count > 0; --count) {
    const Xy at = dice.Within(1.3 * reach);
    const Colour colour = Colour::Tinted(dice.Fraction(), 0.4, dice);
    const int kind = dice.Below(6);
    if (kind == 0) {
      painter.Fill(Rectangle(at, at + dice.Within(2 * reach)), colour);
    } else if (kind == 1) {
      painter.Outline(Rectangle(at, at + dice.Within(2 * reach)), 0.04, colour);
    } else if (kind == 2) {
      painter.Disc(at, dice.Size(0.2, 1.5), colour);
    } else {
      DrawParagraph(painter, at, paper.Ink(dice), dice);
    }
  }
}

void DrawOtherGame(Painter& painter, double pixel, Dice& dice) {
  Style style = Style::Any(pixel, dice);
  if (dice.Chance(0.5)) return DrawSquareGame(painter, style, dice);
  const int ring = dice.OneOf({3, 5, 5, 6});
  style.board.has_long_lines = true;
  DrawBoard(painter, style.board, dice, ring);
  const double density = dice.Fraction();
  for (const gipf::Point point : picture::PointsWithin(ring - 1)) {
    if (dice.Chance(density)) {
      DrawPiece(painter, style.pieces, picture::PlaceOf(point), dice.Below(2),
                false);
    }
  }
}

}  // namespace vierer::train
