#include "formats/gipf/diagram.h"

#include <array>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {
namespace {

// Neighbouring points are 100 apart.
constexpr double kPaperWidth = 860;
constexpr double kPaperHeight = 940;
constexpr std::array kPieceColours = {"#fffdf8", "#24262b"};
constexpr char kLineColour[] = "#7a6644";

struct Xy {
  std::string Text() const { return absl::StrCat(x, " ", y); }

  double x = 0;
  double y = 0;
};

// `stretch` moves it away from the centre.
Xy XyOf(Point point, double stretch = 1) {
  const double x = 86.6 * (point.x - 3);
  const double y = (50 * (point.x - 3)) - (100 * (point.y - 3));
  return {.x = (kPaperWidth / 2) + (stretch * x),
          .y = (kPaperHeight / 2) + (stretch * y)};
}

std::string Hexagon(double radius) {
  std::string path;
  for (const Point corner :
       {Point{3, 4}, {4, 4}, {4, 3}, {3, 2}, {2, 2}, {2, 3}}) {
    absl::StrAppend(&path, path.empty() ? "M" : "L",
                    XyOf(corner, radius).Text());
  }
  return path + "z";
}

std::string EmptyBoard() {
  std::string lines;
  for (int i = 0; i < kLineCount; ++i) {
    for (int back = kLineCount; back < kPushCount; ++back) {
      if (kPushes[back].line != kPushes[i].line) continue;
      absl::StrAppend(&lines, "M", XyOf(kPushes[i].dot).Text(), "L",
                      XyOf(kPushes[back].dot).Text());
    }
  }
  std::string board = svg::Area(Hexagon(4.22), "#f7efdc") +
                      svg::Area(Hexagon(3), "#e6cf9f") +
                      svg::Lines(lines, kLineColour, 2.5);
  for (int x = -1; x <= 7; ++x) {
    for (int y = -1; y <= 7; ++y) {
      const Point dot = {.x = x, .y = y};
      if (!dot.IsDot()) continue;
      const Xy label = XyOf(dot, 1.125);
      board += svg::Disc(XyOf(dot).x, XyOf(dot).y, 9, kLineColour) +
               svg::Text(label.x, label.y, 23, dot.Name());
    }
  }
  return board;
}

std::string PieceAt(Xy at, Player player) {
  return svg::Disc(at.x, at.y, 36, kPieceColours[player], svg::kInk);
}

std::string Pieces(const Position& position, Player player) {
  const char* const contrast = kPieceColours[Opponent(player)];
  std::string pieces;
  for (const int spot : Each(position.PiecesOf(player))) {
    const Xy at = XyOf(Point::OfSpot(spot));
    pieces += PieceAt(at, player);
    if ((position.gipfs & Bit(spot)) == 0) continue;
    pieces += svg::Disc(at.x, at.y, 24, "none", contrast, 4) +
              svg::Text(at.x, at.y, 28, "G", contrast);
  }
  const Xy store = {.x = player == kWhite ? 70 : kPaperWidth - 70, .y = 70};
  return absl::StrCat(
      pieces, PieceAt(store, player),
      svg::Text(store.x, store.y, 34, absl::StrCat(position.ReserveOf(player)),
                contrast),
      svg::Text(store.x, store.y + 58, 23, "Reserve"));
}

std::string Caption(const Problem& problem) {
  const Position& position = problem.history.back();
  const Outcome outcome = OutcomeOf(position);
  std::string caption =
      outcome.IsOver() ? absl::StrCat(PlayerName(outcome.Winner()), " has won")
                       : svg::TaskOf(PlayerName(position.mover), problem.goal);
  if (position.rules == Rules::kStandard) return caption;
  absl::StrAppend(&caption, " (", RulesName(position.rules), " rules");
  for (const Player player : {kWhite, kBlack}) {
    if (!position.Enters(player)) continue;
    absl::StrAppend(&caption, "; ", PlayerName(player), " may enter GIPFs");
  }
  return caption + ")";
}

}  // namespace

svg::Diagram DiagramOf(const Problem& problem) {
  const Position& position = problem.history.back();
  return {.width = kPaperWidth,
          .height = kPaperHeight,
          .body = EmptyBoard() + Pieces(position, kWhite) +
                  Pieces(position, kBlack),
          .title = problem.title,
          .caption = Caption(problem)};
}

}  // namespace vierer::gipf
