#include "train/picture/style.h"

#include <algorithm>

namespace vierer::train {
namespace {

using Labels = BoardStyle::Labels;
using SpotMark = BoardStyle::SpotMark;

Colour AnyPaper(Dice& dice) {
  if (dice.Chance(0.35)) return kWhitePaper;
  if (dice.Chance(0.65))
    return Colour::Tinted(dice.Between(0.68, 1), 0.16, dice);
  return Colour::Tinted(dice.Between(0.05, 0.7), 0.3, dice);
}

BoardStyle AnyBoard(double pixel, Dice& dice) {
  BoardStyle s;
  s.paper = AnyPaper(dice);
  s.rim = dice.Chance(0.25) ? AnyPaper(dice) : s.paper;
  s.field = dice.Chance(0.35) ? AnyPaper(dice) : s.rim;
  s.rim_radius = dice.Between(4, 4.8);
  s.field_radius = dice.Chance(0.5) ? 3 : dice.Between(3, 3.6);
  s.lines = s.field.Ink(dice);
  if (dice.Chance(0.12)) {  // A grey field, under the paper's ink.
    s.paper = s.rim = kWhitePaper;
    s.field = Colour::Grey(dice.Between(0.4, 0.85));
    s.lines = Colour::Grey(dice.Between(0, 0.3));
  }
  if (s.lines.DistanceTo(s.rim) < 0.15) s.rim = s.field;
  s.line_width = std::max(dice.Size(0.012, 0.085), 0.6 * pixel);
  s.has_long_lines = dice.Chance(0.96);
  s.joins_dots = dice.Chance(0.25);
  s.dots = dice.Chance(0.8) ? s.lines : s.rim.Ink(dice);
  s.dot_radius =
      dice.Chance(s.joins_dots ? 0.6 : 0.08) ? 0 : dice.Between(0.06, 0.22);
  s.has_hollow_dots = dice.Chance(0.12);
  if (dice.Chance(0.25)) {
    s.spots = dice.OneOf({SpotMark::kDots, SpotMark::kDots, SpotMark::kCircles,
                          SpotMark::kNames, SpotMark::kCells});
  }
  s.spot_radius = s.spots == SpotMark::kNames ? dice.Between(0.18, 0.24)
                                              : dice.Between(0.05, 0.14);
  s.labels = dice.OneOf({Labels::kNone, Labels::kAround, Labels::kInRows});
  s.label_size = dice.Between(0.2, 0.42);
  s.font = Font::Any(dice);
  return s;
}

std::array<PieceStyle::Colours, 2> AnyColours(const BoardStyle& board,
                                              Dice& dice) {
  Colour white = Colour::Tinted(dice.Between(0.82, 1), 0.1, dice);
  if (dice.Chance(0.7)) {
    white = Colour::Hex(dice.OneOf({0xffffff, 0xffffff, 0xffffff, 0xfff0cc,
                                    0xffffcc, 0xf5f0e0, 0xf0dc90}));
  }
  Colour black = Colour::Tinted(dice.Between(0, 0.27), 0.2, dice);
  if (dice.Chance(0.6)) {
    black = Colour::Hex(dice.OneOf({0, 0, 0x111111, 0x231f20, 0x3a2618}));
  }
  // A piece needs an edge where it is like the board.
  const auto edge_of = [&](Colour fill) {
    const Colour ink = board.field.Ink(dice);
    const Colour any =
        dice.OneOf({board.lines, board.lines, ink, fill, black, white});
    return std::max(fill.DistanceTo(board.field), any.DistanceTo(board.field)) >
                   0.22
               ? any
               : ink;
  };
  const auto mark_on = [&](Colour fill, Colour other) {
    if (dice.Chance(0.75)) return other;
    return fill.Towards(other, dice.Between(0.4, 1));
  };
  return {{{white, edge_of(white), mark_on(white, black)},
           {black, edge_of(black), mark_on(black, white)}}};
}

void AddGipfMark(double pixel, Dice& dice, PieceStyle& s) {
  const double kind = dice.Fraction();
  s.ring_width = std::max(dice.Size(0.02, 0.09), 0.9 * pixel);
  if (kind < 0.4) {
    s.ring_radius = s.radius * dice.Between(0.35, 0.75);
    if (dice.Chance(0.1)) s.second_ring_radius = 0.5 * s.ring_radius;
    if (dice.Chance(0.1)) s.dot_radius = 0.35 * s.ring_radius;
  } else if (kind < 0.62) {
    s.dot_radius = std::max(s.radius * dice.Between(0.22, 0.6), 1.2 * pixel);
  } else if (kind < 0.93) {
    s.letter_size = s.radius * dice.Between(0.75, 1.6);
    if (s.letter_size < s.radius && dice.Chance(0.3))
      s.ring_radius = 0.7 * s.radius;
  } else {
    s.stack_shift = {dice.Around(0.1), -dice.Between(0.1, 0.18)};
    s.edge_width = std::max(s.edge_width, 0.03);
    for (auto& colours : s.colours) colours.edge = colours.mark;
    s.has_soft_shadow = true;
  }
  if (s.ring_radius > 0 && dice.Chance(0.08)) {
    s.colours[0].mark = s.colours[1].mark =
        Colour::Hex(dice.OneOf({0xe02020, 0xc89820, 0x999999}));
  }
}

PieceStyle AnyPieces(const BoardStyle& board, double pixel, Dice& dice) {
  PieceStyle s;
  s.colours = AnyColours(board, dice);
  s.radius = dice.Between(board.spots == SpotMark::kBare ? 0.25 : 0.31, 0.48);
  s.edge_width = dice.Chance(0.4) ? board.line_width : dice.Size(0.012, 0.07);
  s.edge_width = std::clamp(s.edge_width, 0.6 * pixel, std::max(0.07, pixel));
  if (dice.Chance(0.18)) s.gloss = dice.Between(0.1, 0.45);
  if (dice.Chance(0.06)) s.groove = dice.Between(0.04, 0.13);
  if (dice.Chance(0.3)) {
    s.shadow = kBlackInk.Faded(dice.Between(0.2, 0.7));
    s.has_soft_shadow = dice.Chance(0.7);
    s.shadow_shift = dice.Within(s.has_soft_shadow ? 0.25 : 0.09);
  }
  s.font = Font::Any(dice);
  AddGipfMark(pixel, dice, s);
  return s;
}

}  // namespace

Style Style::Any(double pixel, Dice& dice) {
  const BoardStyle board = AnyBoard(pixel, dice);
  return {board, AnyPieces(board, pixel, dice)};
}

Style Style::Own(Dice& dice) {
  constexpr Colour kLight = Colour::Hex(0xfffdf8);
  constexpr Colour kDark = Colour::Hex(0x24262b);
  const bool is_page = dice.Chance(0.6);
  const bool is_night = is_page && dice.Chance(0.4);
  const Font font = Font::AnySans(dice);
  const Colour lines = Colour::Hex(is_night ? 0x66542f : 0x7a6644);
  return {
      .board = {.paper = Colour::Hex(is_night  ? 0x15171c
                                     : is_page ? 0xf3f1ec
                                               : 0xffffff),
                .rim = Colour::Hex(is_night ? 0xd9cbab : 0xf7efdc),
                .field = Colour::Hex(is_night ? 0xc7ae7a : 0xe6cf9f),
                .lines = lines,
                .dots = is_night ? Colour::Hex(0x463920) : lines,
                .spots = is_page && dice.Chance(0.5) ? SpotMark::kNames
                                                     : SpotMark::kBare,
                .font = {font.family}},
      .pieces = {.colours = {{{kLight, kDark, kDark},
                              {kDark, is_night ? Colour::Hex(0x8a909b) : kDark,
                               kLight}}},
                 .edge_width = is_page ? 0.02 : 0.03,
                 .shadow = is_page ? kBlackInk.Faded(0.33) : kNoColour,
                 .shadow_shift = {0, dice.Between(0.04, 0.09)},
                 .ring_radius = 0.24,
                 .ring_width = 0.04,
                 .letter_size = 0.29,
                 .font = {font.family, is_page && dice.Chance(0.9)}}};
}

Style Style::Gf1(double pixel, Dice& dice) {
  const bool has_colour = dice.Chance(0.4);
  const Colour grey = Colour::Hex(0x999999);
  const double ring_pixels = dice.OneOf({1.0, 1.0, 1.4, 1.7, 2.0});
  return {
      .board = {.paper = has_colour ? Colour::Hex(0xcccccc) : kWhitePaper,
                .rim = kNoColour,
                .field = kWhitePaper,
                .lines = kBlackInk,
                .line_width = pixel * dice.Between(1, 1.2),
                .dots = kBlackInk,
                .dot_radius = 0.1 + (pixel * dice.Between(0.2, 1.4)) +
                              dice.Between(0, 0.04),
                .labels = Labels::kNone,
                .font = {}},
      .pieces = {.colours = {{{has_colour ? Colour::Hex(0xffffcc) : kWhitePaper,
                               kBlackInk, has_colour ? grey : kBlackInk},
                              {kBlackInk, kBlackInk,
                               has_colour ? grey : kWhitePaper}}},
                 .radius = dice.Between(0.27, 0.35),
                 .edge_width = pixel * dice.Between(1, 1.3),
                 .ring_radius = dice.Between(0.15, 0.21),
                 .ring_width = pixel * ring_pixels,
                 .ring_pixel = dice.Chance(0.55) ? pixel : 0,
                 .font = {}}};
}

}  // namespace vierer::train
