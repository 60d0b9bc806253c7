#include "train/picture/legends.h"

#include <cmath>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/gipf/board.h"
#include "engine/gipf/position.h"
#include "formats/picture/lattice.h"
#include "train/picture/board_drawing.h"

namespace vierer::train {
namespace {

int Rounded(double value) { return static_cast<int>(std::lround(value)); }

// It grows with the diagram, though much more slowly.
BitmapFont Gf1Font(int size, Dice& dice) {
  if (size >= 240 && dice.Chance(0.25)) return {1 + dice.Below(4)};
  int number = 0;
  for (const int from : {200, 250, 350, 450}) number += size >= from ? 1 : 0;
  return {number};
}

void DrawGf1Coordinates(Painter& painter, int size, BitmapFont font) {
  for (const gipf::Point point : picture::PointsWithin(picture::kRingOfDots)) {
    const Xy at = picture::PlaceOf(point);
    if (!point.IsDot() || std::abs(at.imag()) < 1.9) continue;
    const double y =
        size * (5 + at.imag() + std::copysign(0.5, at.imag())) / 10;
    painter.Text(Rounded(size * (5 + at.real()) / 10) - font.Width(),
                 Rounded(y) + (at.imag() > 0 ? -3 : 3 - font.Height()),
                 point.Name(), font);
  }
}

void DrawCounter(Painter& painter, const Style& style, Xy at, double scale,
                 Player player, int count, const std::string& label,
                 Colour ink) {
  PieceStyle large = style.pieces;
  large.radius *= scale;
  large.edge_width *= scale;
  painter.Disc(at + Xy(0, 0.05), large.radius + 0.01, large.shadow);
  DrawPiece(painter, large, at, player, /*is_gipf=*/false);
  painter.Text(at, 0.34 * scale, absl::StrCat(count), large.font,
               large.colours[player].mark);
  painter.Text(at + Xy(0, 0.13 + (0.45 * scale)), 0.23, label, style.board.font,
               ink);
}

}  // namespace

void DrawGf1Legend(Painter& painter, int size, const Style& style,
                   Reserves reserves, Dice& dice) {
  const BitmapFont font = Gf1Font(size, dice);
  const int bar_width = Rounded(size / 15.0);
  const int bar_height = Rounded(size / 75.0);
  const int pitch = Rounded(size / 50.0);
  const int ground =
      size - (2 * font.Height()) - 3 + dice.OneOf({0, 0, 0, -1, 1});
  const Xy half = {0.5, 0.5};
  if (dice.Chance(0.85)) {
    painter.Outline(Rectangle(half, Xy(size, size) - half), 1, kBlackInk);
  }
  DrawGf1Coordinates(painter, size, font);
  for (const Player player : {gipf::kWhite, gipf::kBlack}) {
    const bool is_white = player == gipf::kWhite;
    const int gap = bar_width / 2;
    const int left = is_white ? gap : size - gap - bar_width;
    for (int i = 1; i <= reserves[player]; ++i) {
      const Xy corner = Xy(left, ground - (i * pitch)) + half;
      const Path bar = Rectangle(corner, corner + Xy(bar_width, bar_height));
      painter.Fill(bar, style.pieces.colours[player].fill);
      painter.Outline(bar, 1, kBlackInk);
    }
    const int lost = dice.Below(13);
    int y = ground;
    for (const std::string& line :
         {is_white ? absl::StrCat("white: ", reserves[player])
                   : absl::StrCat(reserves[player], " :black"),
          is_white ? absl::StrCat("lost : ", lost)
                   : absl::StrCat(lost, " : lost")}) {
      const int width = font.Width() * static_cast<int>(line.size());
      painter.Text(is_white ? gap / 2 : size - (gap / 2) - width, y, line,
                   font);
      y += font.Height();
    }
  }
  if (dice.Chance(0.4)) {
    painter.Text(font.Width(), size + (font.Height() / 2),
                 absl::StrCat("White wins in ", 2 + dice.Below(7)), font);
  }
}

void DrawOwnLegend(Painter& painter, const Style& style, Reserves reserves,
                   Dice& dice) {
  const bool is_page = style.pieces.shadow.alpha > 0;
  const std::string label = is_page && dice.Chance(0.4) ? "Vorrat" : "Reserve";
  const Colour ink = style.board.paper.Ink(dice);
  const Xy right = is_page ? Xy(3.62, -4.12) : Xy(3.6, -4);
  for (const Player player : {gipf::kWhite, gipf::kBlack}) {
    DrawCounter(painter, style,
                player == gipf::kWhite ? -std::conj(right) : right,
                is_page ? 1.4 : 1, player, reserves[player], label, ink);
  }
}

void DrawOtherNumbers(Painter& painter, const Style& style, Dice& dice) {
  const Xy right = Xy(3.6, dice.OneOf({-4.05, -4.05, 4.3})) + dice.Within(0.2);
  const std::string label =
      dice.OneOf({"", "", "Lost", "Captured", "Score", "Taken", "Verloren",
                  "Points", "GIPF", "Removed"});
  const Colour ink = style.board.paper.Ink(dice);
  const bool has_discs = dice.Chance(0.6);
  const double scale = dice.Between(0.9, 1.5);
  for (const Player player : {gipf::kWhite, gipf::kBlack}) {
    const Xy at = player == gipf::kWhite ? -std::conj(right) : right;
    const int count = dice.Below(19);
    if (has_discs) {
      DrawCounter(painter, style, at, scale, player, count, label, ink);
    } else {
      painter.Text(at, 0.28 * scale, absl::StrCat(label, ": ", count),
                   style.board.font, ink);
    }
  }
}

}  // namespace vierer::train
