#include "train/picture/annotations.h"

#include <cstddef>
#include <numbers>

#include "engine/gipf/board.h"
#include "formats/picture/lattice.h"

namespace vierer::train {
namespace {

using picture::kSpotCount;

Xy SpotAt(int index) {
  static const auto points = picture::PointsWithin(picture::kRingOfSpots);
  return picture::PlaceOf(points[index]);
}

// A push: from its dot, so many steps.
struct Route {
  explicit Route(Dice& dice) {
    const gipf::Push& push = gipf::kPushes[dice.Below(gipf::kPushCount)];
    dot = picture::PlaceOf(push.dot);
    step = picture::PlaceOf(gipf::Point::OfSpot(*gipf::Each(push.entry))) - dot;
    steps = 1 + dice.Below(gipf::Count(push.line));
  }
  Xy At(double along) const { return dot + (step * along); }

  Xy dot;
  Xy step;
  int steps;
};

Path Arrow(Xy from, Xy to, double width, double head) {
  const double length = std::abs(to - from);
  const double neck = length - (1.8 * head);
  Path path = {{0, -width / 2}, {neck, -width / 2}, {neck, -head}, {length, 0},
               {neck, head},    {neck, width / 2},  {0, width / 2}};
  for (Xy& corner : path) corner = from + (corner * (to - from) / length);
  return path;
}

void DrawCross(Painter& painter, Xy at, Xy arm, double width, Colour colour) {
  for (const Xy way : {arm, arm * Xy(0, 1)}) {
    painter.Line({at - way, at + way}, width, colour);
  }
}

void DrawArrows(Painter& painter, const Style& style, Dice& dice) {
  const Route route(dice);
  const Colour colour =
      dice.Chance(0.7) ? Colour::Vivid(dice) : style.board.lines;
  const double kind = dice.Fraction();
  if (kind < 0.3) {  // Between the pieces.
    const double gap = dice.Between(0.2, 0.35);
    const double width = dice.Between(0.04, 0.12);
    for (int i = 0; i < route.steps; ++i) {
      painter.Fill(
          Arrow(route.At(i + gap), route.At(i + 1 - gap), width, width),
          colour);
    }
  } else if (kind < 0.45) {  // Pointing at them.
    const Xy way = dice.Direction();
    const double width = dice.Between(0.06, 0.18);
    for (int i = 1; i <= route.steps; ++i) {
      painter.Fill(Arrow(route.At(i) + (0.8 * way), route.At(i) + (0.33 * way),
                         width, width),
                   colour);
    }
  } else if (kind < 0.75) {  // The page's.
    const Path path =
        Arrow(route.dot, route.At(route.steps - 0.06), 0.16, 0.22);
    const double opacity = dice.OneOf({1.0, 0.92, 0.92, 0.55});
    painter.Fill(path, Colour::Hex(dice.OneOf({0x0b6fc2, 0x0b6fc2, 0x0b6fc2,
                                               0xa9d3f2, 0xf3c46b, 0xb8400a}))
                           .Faded(opacity));
    painter.Outline(path, 0.03, kWhitePaper.Faded(opacity));
  } else {
    const Xy to = dice.Chance(0.6) ? route.At(route.steps)
                                   : SpotAt(dice.Below(kSpotCount));
    const double width = dice.Size(0.03, 0.14);
    painter.Fill(Arrow(route.dot, to + dice.Within(0.15), width, 0.08 + width),
                 colour.Faded(dice.OneOf({1.0, 1.0, 0.6})));
  }
}

void DrawRowOutline(Painter& painter, double radius, Dice& dice) {
  const Route route(dice);
  Path path;
  for (const auto& [end, side] :
       {std::pair(1, 1.0), std::pair(route.steps, -1.0)}) {
    for (int i = 0; i <= 8; ++i) {
      path.push_back(route.At(end) +
                     (route.step * Xy(0, side * radius) *
                      std::polar(1.0, i * std::numbers::pi / 8)));
    }
  }
  const Colour colour = Colour::Vivid(dice);
  if (dice.Chance(0.2)) return painter.Fill(path, colour.Faded(0.25));
  painter.Outline(path, dice.Size(0.015, 0.09), colour);
}

void HighlightSpots(Painter& painter, const Style& style, const Spots& spots,
                    Dice& dice) {
  const Colour colour = Colour::Vivid(dice);
  const int kind = dice.Below(4);
  const double size = dice.Fraction();
  for (int count = 1 + dice.Below(9); count > 0; --count) {
    const int spot = dice.Below(kSpotCount);
    const Xy at = SpotAt(spot);
    if (kind <= 1) {
      painter.Ring(at, style.pieces.radius + (0.1 * size) - (0.02 * kind),
                   0.02 + (0.04 * size), colour);
    } else if (kind == 2) {
      painter.Disc(at, 0.045 + (0.045 * size), colour);
    } else if (spots[spot] != picture::kEmptySpot) {
      DrawCross(painter, at, {0.19, 0.19}, 0.04 + (0.06 * size), colour);
    }
  }
}

// On a single piece.
void DrawStrangeMark(Painter& painter, const PieceStyle& style, Xy at,
                     Colour colour, Dice dice) {
  const double size = style.radius * dice.Between(0.5, 0.75);
  const int kind = dice.Below(4);
  if (kind == 0) {
    return DrawCross(painter, at, size * dice.OneOf({Xy(1, 0), Xy(0.7, 0.7)}),
                     0.05, colour);
  }
  if (kind == 1) {
    const Path triangle = {at + picture::Corner(0, 1.1 * size),
                           at + picture::Corner(2, 1.1 * size),
                           at + picture::Corner(4, 1.1 * size)};
    return painter.Outline(triangle, 0.04, colour);
  }
  painter.Text(at, 2.2 * size,
               dice.OneOf({"1", "2", "3", "4", "7", "A", "X", "K", "?", "12"}),
               style.font, colour);
}

}  // namespace

void DrawTrace(Painter& painter, Dice& dice) {
  const Route route(dice);
  const Colour blue =
      dice.Chance(0.7) ? Colour::Hex(0x0b6fc2) : Colour::Vivid(dice);
  painter.Line({route.dot, route.At(route.steps)}, 0.26, blue.Faded(0.4));
  for (int i = 1; i <= route.steps; ++i) {
    painter.Ring(route.At(i), 0.43, 0.05, blue.Faded(0.5));
  }
  const Route taken(dice);
  for (int i = dice.Chance(0.4) ? taken.steps : 0; i > 0; --i) {
    for (int dash = 0; dash < 17; ++dash) {
      painter.Disc(taken.At(i) + std::polar(0.43, dash * 0.37), 0.038,
                   Colour::Hex(0xb8400a).Faded(0.8));
    }
  }
}

void DrawAnnotations(Painter& painter, const Style& style, const Spots& spots,
                     Dice& dice) {
  if (dice.Chance(0.25)) {
    do {
      DrawArrows(painter, style, dice);
    } while (dice.Chance(0.25));
  }
  if (dice.Chance(0.1)) {
    DrawRowOutline(painter, style.pieces.radius + dice.Between(-0.02, 0.1),
                   dice);
  }
  if (dice.Chance(0.22)) HighlightSpots(painter, style, spots, dice);
  // A piece that is about to be pushed in.
  while (dice.Chance(0.07)) {
    const Route route(dice);
    DrawPiece(painter, style.pieces, route.dot, dice.Below(2),
              /*is_gipf=*/false);
  }
}

void Obscure(Painter& painter, const Style& style, Spots& spots, Dice& dice) {
  if (dice.Chance(0.4)) {
    const Dice same_mark(dice.Next());
    const bool is_recoloured = dice.Chance(0.25);
    const Colour odd = Colour::Vivid(dice);
    for (int count = 2 + dice.Below(12); count > 0; --count) {
      const int spot = dice.Below(kSpotCount);
      if (spots[spot] != picture::kWhiteSingle &&
          spots[spot] != picture::kBlackSingle)
        continue;
      const Colour mark =
          style.pieces.colours[spots[spot] - picture::kWhiteSingle].mark;
      if (is_recoloured) {
        painter.Disc(SpotAt(spot), style.pieces.radius, odd);
      } else {
        DrawStrangeMark(painter, style.pieces, SpotAt(spot), mark, same_mark);
      }
      spots[spot] = picture::kUnclearSpot;
    }
    return;
  }
  // A finger, a blot, a label or a glare.
  const Xy at = dice.Within(3.5);
  const Xy along = dice.Chance(0.5) ? dice.Direction() : 1;
  const double length = dice.Chance(0.5) ? 0 : dice.Size(0.2, 2);
  const double radius = dice.Between(0.5, 1);
  const bool is_round = dice.Chance(0.6);
  const Colour any = Colour::Tinted(dice.Fraction(), 0.4, dice);
  const Colour colour = dice.OneOf({any, any, style.board.field, kWhitePaper,
                                    kBlackInk, Colour::Hex(0xd8a080)});
  Path path = Rectangle({is_round ? 0 : -radius, -radius},
                        {length + (is_round ? 0 : radius), radius});
  for (Xy& corner : path) corner = at + (corner * along);
  painter.Fill(path, colour);
  for (const double end : {0.0, length})
    painter.Disc(at + (end * along), radius, colour);
  for (int spot = 0; spot < kSpotCount; ++spot) {
    const Xy from = (SpotAt(spot) - at) / along;
    const Xy beside = from - std::clamp(from.real(), 0.0, length);
    const double distance =
        is_round ? std::abs(beside)
                 : std::max(std::abs(beside.real()), std::abs(beside.imag()));
    if (distance < radius + 0.05) spots[spot] = picture::kUnclearSpot;
  }
}

}  // namespace vierer::train
