#include "train/picture/board_drawing.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "engine/gipf/board.h"

namespace vierer::train {
namespace {

using picture::PlaceOf;
using picture::PointsWithin;

// Wood, cloth or marble.
void DrawGrain(Painter& painter, Colour ground, Dice& dice) {
  const Xy along = dice.Direction();
  for (int i = 0; i < 70; ++i) {
    const Xy at = dice.Within(5);
    const Xy reach = along * dice.Between(0.3, 4);
    const double width = dice.Size(0.02, 0.4);
    const Colour shade = Colour::Tinted(ground.Brightness(), 0.5, dice);
    painter.Line({at - reach, at + reach}, width,
                 shade.Faded(dice.Between(0.03, 0.15)));
  }
}

void DrawLines(Painter& painter, const BoardStyle& style, int ring) {
  const int reach = style.has_long_lines ? ring : ring - 1;
  const int outermost = style.joins_dots ? reach : ring - 1;
  for (int axis = 0; axis < 3; ++axis) {
    const Xy up = picture::Corner(2 * axis, 1);
    for (int i = -outermost; i <= outermost; ++i) {
      const Xy middle = up * Xy(0, i * PlaceOf({4, 3}).real());
      const Xy half = up * (reach - (0.5 * std::abs(i)));
      painter.Line({middle - half, middle + half}, style.line_width,
                   style.lines);
    }
  }
}

void DrawSpot(Painter& painter, const BoardStyle& style, gipf::Point point) {
  const Xy at = PlaceOf(point);
  switch (style.spots) {
    case BoardStyle::SpotMark::kBare:
      return;
    case BoardStyle::SpotMark::kDots:
      return painter.Disc(at, style.spot_radius, style.lines);
    case BoardStyle::SpotMark::kCircles:
      painter.Disc(at, style.spot_radius, style.rim);
      return painter.Ring(at, style.spot_radius, style.line_width, style.lines);
    case BoardStyle::SpotMark::kNames:
      painter.Disc(at, style.spot_radius, style.rim);
      painter.Ring(at, style.spot_radius, 0.015, style.lines.Faded(0.5));
      return painter.Text(at, 1.15 * style.spot_radius, point.Name(),
                          style.font, style.dots);
    case BoardStyle::SpotMark::kCells:
      Path cell = Hexagon(0.577);
      for (Xy& corner : cell) corner = at + (corner * Xy(0, 1));
      return painter.Outline(cell, style.line_width, style.lines);
  }
}

void DrawLabels(Painter& painter, const BoardStyle& style, Dice& dice) {
  const Colour ink = style.paper.Ink(dice);
  const bool has_capitals = dice.Chance(0.4);
  const double distance = dice.Between(1.1, 1.16);
  for (const gipf::Point point : PointsWithin(picture::kRingOfDots)) {
    if (!point.IsDot()) continue;
    Xy at = PlaceOf(point) * distance;
    if (style.labels == BoardStyle::Labels::kInRows) {
      if (std::abs(PlaceOf(point).imag()) < 1.9) continue;
      at = {PlaceOf(point).real(),
            at.imag() > 0 ? 4 * distance : -4 * distance};
    }
    const std::string name = point.Name();
    painter.Text(at, style.label_size,
                 has_capitals ? absl::AsciiStrToUpper(name) : name, style.font,
                 ink);
  }
}

void DrawBody(Painter& painter, const PieceStyle& style, Xy at, Player player) {
  const PieceStyle::Colours& colours = style.colours[player];
  if (style.gloss > 0) {
    painter.Glow(at, style.radius, at - (Xy(0.35, 0.4) * style.radius),
                 colours.fill.Towards(kWhitePaper, style.gloss),
                 colours.fill.Towards(kBlackInk, 0.6 * style.gloss));
  } else {
    painter.Disc(at, style.radius, colours.fill);
  }
  painter.Ring(at, style.radius, style.edge_width, colours.edge);
  if (style.groove > 0) {
    painter.Ring(at, 0.72 * style.radius, 0.05,
                 colours.mark.Faded(style.groove));
  }
}

// GD rounds towards the centre, so a small ring is nearly a diamond.
void DrawRingOfPixels(Painter& painter, const PieceStyle& style, Xy at,
                      Colour colour) {
  const double pixel = style.ring_pixel;
  const double diameter = std::round(2.2 * style.ring_radius / pixel);
  for (int inner = style.ring_width > pixel ? 1 : 0; inner >= 0; --inner) {
    for (int degrees = 0; degrees < 360; degrees += 2) {
      const Xy exact = std::polar((diameter - inner) / 2,
                                  degrees * picture::kSixthTurn / 60);
      const Xy corner = at + (pixel * Xy(std::trunc(exact.real()) - 0.5,
                                         std::trunc(exact.imag()) - 0.5));
      painter.Fill(Rectangle(corner, corner + Xy(pixel, pixel)), colour);
    }
  }
}

void DrawShadow(Painter& painter, const PieceStyle& style, Xy at) {
  at += style.shadow_shift;
  if (style.shadow.alpha == 0) return;
  if (!style.has_soft_shadow)
    return painter.Disc(at, style.radius + 0.01, style.shadow);
  painter.Glow(at, 1.3 * style.radius, at, style.shadow, kNoColour);
}

}  // namespace

void DrawBoard(Painter& painter, const BoardStyle& style, Dice& dice,
               int ring) {
  const int more = ring - picture::kRingOfDots;
  painter.Fill(Hexagon(style.rim_radius + more), style.rim);
  painter.Fill(Hexagon(style.field_radius + more), style.field);
  if (style.rim.alpha > 0 && dice.Chance(0.08))
    DrawGrain(painter, style.field, dice);
  if (style.rim.alpha > 0 && dice.Chance(0.15)) {
    const double radius = dice.Between(3.4, 4.7) + more;
    painter.Outline(Hexagon(radius), 0.7 * style.line_width, style.lines,
                    dice.OneOf({0.0, 0.05}));
  }
  if (style.spots != BoardStyle::SpotMark::kCells)
    DrawLines(painter, style, ring);
  for (const gipf::Point point : PointsWithin(ring)) {
    if (point.Ring() < ring) {
      DrawSpot(painter, style, point);
    } else if (style.has_long_lines && style.dot_radius > 0) {
      painter.Disc(PlaceOf(point), style.dot_radius, style.dots);
      if (style.has_hollow_dots)
        painter.Disc(PlaceOf(point), 0.7 * style.dot_radius, style.rim);
    }
  }
  if (style.labels != BoardStyle::Labels::kNone && more == 0) {
    DrawLabels(painter, style, dice);
  }
}

void DrawPiece(Painter& painter, const PieceStyle& style, Xy at, Player player,
               bool is_gipf) {
  const Colour mark = style.colours[player].mark;
  if (is_gipf && style.stack_shift != 0.0) {
    DrawBody(painter, style, at - (0.3 * style.stack_shift), player);
    at += 0.7 * style.stack_shift;
  }
  DrawBody(painter, style, at, player);
  if (!is_gipf) return;
  if (style.ring_pixel > 0) return DrawRingOfPixels(painter, style, at, mark);
  for (const double radius : {style.ring_radius, style.second_ring_radius}) {
    if (radius > 0) painter.Ring(at, radius, style.ring_width, mark);
  }
  if (style.dot_radius > 0) painter.Disc(at, style.dot_radius, mark);
  if (style.letter_size > 0)
    painter.Text(at, style.letter_size, "G", style.font, mark);
}

void DrawPieces(Painter& painter, const PieceStyle& style, const Spots& spots) {
  const std::vector<gipf::Point> points = PointsWithin(picture::kRingOfSpots);
  for (size_t i = 0; i < spots.size(); ++i) {
    if (spots[i] != picture::kEmptySpot)
      DrawShadow(painter, style, PlaceOf(points[i]));
  }
  for (size_t i = 0; i < spots.size(); ++i) {
    if (spots[i] == picture::kEmptySpot) continue;
    const bool is_black =
        spots[i] == picture::kBlackSingle || spots[i] == picture::kBlackGipf;
    DrawPiece(painter, style, PlaceOf(points[i]), is_black ? 1 : 0,
              spots[i] >= picture::kWhiteGipf);
  }
}

}  // namespace vierer::train
