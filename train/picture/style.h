// How a generated diagram looks. Lengths are in board units.

#pragma once

#include <array>
#include <cstdint>

#include "train/picture/colour.h"
#include "train/picture/dice.h"
#include "train/picture/painter.h"

namespace vierer::train {

struct BoardStyle {
  enum class Labels : uint8_t { kNone, kAround, kInRows };
  enum class SpotMark : uint8_t { kBare, kDots, kCircles, kNames, kCells };

  Colour paper;
  Colour rim;    // A hexagon around the dots,
  Colour field;  // and one around the spots.
  double rim_radius = 4.2;
  double field_radius = 3;
  Colour lines;
  double line_width = 0.025;
  // To the dots. Otherwise only between the spots, and there are no dots.
  bool has_long_lines = true;
  bool joins_dots = false;
  Colour dots;
  double dot_radius = 0.09;
  bool has_hollow_dots = false;
  SpotMark spots = SpotMark::kBare;
  double spot_radius = 0.2;
  Labels labels = Labels::kAround;
  double label_size = 0.23;
  Font font;
};

struct PieceStyle {
  struct Colours {
    Colour fill;
    Colour edge;
    Colour mark;
  };

  std::array<Colours, 2> colours;  // By player.
  double radius = 0.36;
  double edge_width = 0.02;
  // How much lighter the top is, and darker the edge.
  double gloss = 0;
  // The strength of a faint ring on every piece.
  double groove = 0;
  Colour shadow = kNoColour;
  Xy shadow_shift = 0;
  bool has_soft_shadow = false;

  // What marks a GIPF piece. It has each of these that is not 0.
  double ring_radius = 0;
  double second_ring_radius = 0;
  double ring_width = 0;
  // If not 0, the ring is made of pixels of this size, as GD rounds them.
  double ring_pixel = 0;
  double dot_radius = 0;
  double letter_size = 0;
  Xy stack_shift = 0;
  Font font;
};

struct Style {
  // Nothing is thinner than a `pixel`, or much thinner.
  static Style Any(double pixel, Dice& dice);
  // About that of `show --svg` or of the page.
  static Style Own(Dice& dice);
  // About that of GF1. Its programs have varied a little.
  static Style Gf1(double pixel, Dice& dice);

  BoardStyle board;
  PieceStyle pieces;
};

}  // namespace vierer::train
