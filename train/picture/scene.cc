#include "train/picture/scene.h"

#include <algorithm>
#include <cmath>

#include "formats/picture/networks.h"
#include "train/picture/annotations.h"
#include "train/picture/clutter.h"
#include "train/picture/distortion.h"
#include "train/picture/painter.h"
#include "train/picture/style.h"

namespace vierer::train {
namespace {

using Kind = Scene::Kind;

Spots RandomPieces(Dice& dice) {
  const double density =
      dice.Chance(0.2) ? dice.Between(0.01, 0.12) : dice.Between(0.15, 0.8);
  const double gipfs =
      density < 0.2 && dice.Chance(0.4)
          ? 1
          : dice.OneOf({0.0, 0.0, 0.1, 0.2, 0.2, 0.3, 0.3, 0.4, 0.6});
  Spots spots = {};
  for (picture::SpotClass& spot : spots) {
    if (!dice.Chance(density)) continue;
    const int white =
        dice.Chance(gipfs) ? picture::kWhiteGipf : picture::kWhiteSingle;
    spot = static_cast<picture::SpotClass>(white + dice.Below(2));
  }
  return spots;
}

// From the board's centre to the picture's four edges, in board units: left,
// top, right and bottom.
std::array<double, 4> RandomMargins(Kind kind, Dice& dice) {
  if (kind == Kind::kGf1 && dice.Chance(0.45))
    return {5, 5, 5, dice.OneOf({5.0, 5.87})};
  if (kind == Kind::kOwn && dice.Chance(0.3)) return {4.3, 4.75, 4.3, 4.75};
  const double most = dice.OneOf({1.5, 1.5, 4.0});
  const bool is_tight = dice.Chance(kind == Kind::kAnyStyle ? 0.6 : 0.1);
  const double x = is_tight ? 3.5 : 5;
  const double y = is_tight ? 4 : 5;
  return {x + dice.Between(0, most), y + dice.Between(0, most),
          x + dice.Between(0, most), y + dice.Between(0, most)};
}

void DrawDiagram(Painter& painter, Style style, Scene& scene, Dice& dice) {
  // On a few pieces, a groove could not be told from a GIPF piece's ring.
  if (std::ranges::count(scene.pieces, picture::kEmptySpot) > 27)
    style.pieces.groove = 0;
  DrawBoard(painter, style.board, dice);
  if (scene.kind == Kind::kAnyStyle && dice.Chance(0.1)) {
    painter.Line({-5, 5}, 0.015, style.board.lines, dice.Between(0.02, 0.1));
  }
  if (dice.Chance(scene.kind == Kind::kOwn ? 0.3 : 0.03))
    DrawTrace(painter, dice);
  DrawPieces(painter, style.pieces, scene.pieces);
  DrawAnnotations(painter, style, scene.pieces, dice);
  if (scene.kind == Kind::kOwn && dice.Chance(0.9)) {
    DrawOwnLegend(painter, style, scene.reserves, dice);
  } else if (scene.kind != Kind::kGf1) {
    scene.kind = Kind::kAnyStyle;
    if (dice.Chance(0.3)) DrawOtherNumbers(painter, style, dice);
  }
  scene.visible = scene.pieces;
  if (dice.Chance(0.15)) Obscure(painter, style, scene.visible, dice);
}

}  // namespace

Scene DrawScene(Kind kind, double spacing, Dice& dice) {
  const int gf1_size = static_cast<int>(10 * spacing);
  if (kind == Kind::kGf1) spacing = gf1_size / 10.0;
  const Style style = kind == Kind::kGf1   ? Style::Gf1(1 / spacing, dice)
                      : kind == Kind::kOwn ? Style::Own(dice)
                                           : Style::Any(1 / spacing, dice);
  const auto [left, top, right, bottom] = RandomMargins(kind, dice);
  const Xy corner = {std::round((left - 5) * spacing),
                     std::round((top - 5) * spacing)};
  const Xy centre = corner + (Xy(5, 5) * spacing) + Xy(0.49, 0.49);
  const Colour page =
      dice.Chance(0.6)
          ? style.board.paper
          : Colour::Tinted(dice.OneOf({1.0, 0.9, 0.5, 0.1}), 0.2, dice);
  Painter painter(std::lround((left + right) * spacing),
                  std::lround((top + bottom) * spacing), page);
  painter.Place(centre, spacing);
  Scene scene = {.image = {0, 0},
                 .kind = kind,
                 .frame = picture::Homography::Similarity(centre, spacing),
                 .pieces = RandomPieces(dice),
                 .reserves = {dice.Below(picture::kNoNumber),
                              dice.Below(picture::kNoNumber)}};
  DrawClutter(painter, page, std::max(left, bottom), dice);
  if (kind == Kind::kNoBoard) {
    if (dice.Chance(0.7)) DrawOtherGame(painter, 1 / spacing, dice);
    scene.image = painter.Pixels();
    return scene;
  }
  const Xy extent = kind == Kind::kAnyStyle
                        ? Xy(dice.Between(3.8, 5.5), dice.Between(4.3, 5.5))
                        : Xy(5, 5);
  painter.Smooth(kind == Kind::kOwn ||
                 dice.Chance(kind == Kind::kGf1 ? 0.1 : 0.85));
  painter.Fill(Rectangle(-extent, extent), style.board.paper);
  DrawDiagram(painter, style, scene, dice);
  if (kind == Kind::kGf1) {
    painter.Place(corner, 1);
    DrawGf1Legend(painter, gf1_size, style, scene.reserves, dice);
  }
  scene.image = painter.Pixels();
  return scene;
}

Scene RandomScene(Dice& dice) {
  const double share = dice.Fraction();
  const Kind kind = share < 0.27   ? Kind::kGf1
                    : share < 0.41 ? Kind::kOwn
                    : share < 0.48 ? Kind::kNoBoard
                                   : Kind::kAnyStyle;
  const double spacing = kind == Kind::kGf1 && dice.Chance(0.2) ? 30
                         : dice.Chance(0.06) ? dice.Size(56, 90)
                                             : dice.Size(16, 58);
  Scene scene = DrawScene(kind, spacing, dice);
  Distort(scene, dice);
  return scene;
}

}  // namespace vierer::train
