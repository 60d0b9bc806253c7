#include "formats/ng/diagram.h"

#include <array>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "formats/ng/picture.h"

namespace vierer::ng {
namespace {

constexpr int kCell = 100;
constexpr int kEdge = 14;
constexpr int kRuler = 60;
constexpr char kFrameColour[] = "#1f4f9c";

// Okabe and Ito's colours, which the colour-blind can tell apart.
constexpr std::array kStoneColours = {"#e2571b", "#f5dd3a", "#1fb58a",
                                      "#e39ac4", "#6cc3f5", "#e69f00",
                                      "#a7adb8"};

int XOf(Size size, Cell cell) {
  return kEdge + (kCell * size.ColumnOf(cell)) + (kCell / 2);
}
int YOf(Size size, Cell cell) {
  return kRuler + kEdge + (kCell * size.RowOf(cell)) + (kCell / 2);
}

std::string SquareAt(int x, int y, Square square, const Labels& labels) {
  const std::string at = absl::StrCat("M", x, " ", y);
  if (square.stone != kNoStone) {
    const int colour = ColourOf(labels, OwnerOf(square.stone));
    const std::string letter = SignOf(labels, square);
    return svg::Disc(x, y, 41, kStoneColours[colour % kStoneColours.size()]) +
           svg::Text(x, y - 2, letter.size() > 1 ? 26 : 44, letter);
  }
  if (square.ground == Ground::kBlock) {
    return svg::Area(at + "m-46-46h92v92h-92z", "#16213a") +
           svg::Lines(at + "m-44 0h88m-44 0v-44m-20 44v44m40 0v-44", "#5b6b8c",
                      4);
  }
  if (square.ground == Ground::kVoid) {
    return svg::Area(at + "m-22-50h44v100h-44z", "#b9cdf0") +
           svg::Lines(at + "m0-30v10m0 15v10m0 15v10", kFrameColour, 6);
  }
  std::string hole = svg::Disc(x, y, 41, "#ffffff");
  if (square.ground == Ground::kOrdinary) return hole;
  const char* const arrow = square.ground == Ground::kLeft
                                ? "m22 0h-44m18-18l-18 18 18 18"
                                : "m-22 0h44m-18-18l18 18-18 18";
  return hole + svg::Lines(at + arrow, kFrameColour, 9);
}

// From one cell of the line to the next.
int StepOf(Size size, const Line& line) {
  const int columns = size.ColumnOf(line.last) - size.ColumnOf(line.first);
  return columns == 0 ? 1 : (line.last - line.first) / columns;
}

std::string Caption(const Problem& record) {
  const Position& position = record.now;
  const Outcome outcome = position.GetOutcome();
  if (outcome.HasWinner())
    return PlayerName(position.GetLabels(), outcome.Winner()) + " has won";
  if (outcome.IsOver()) return "Draw";
  return absl::StrCat(
      svg::TaskOf(PlayerName(position.GetLabels(), position.Mover()),
                  record.goal),
      position.Players() > 2
          ? absl::StrCat(" (", position.Players(), " players)")
          : "");
}

}  // namespace

svg::Diagram DiagramOf(const Problem& record) {
  const Setup setup = record.now.AsSetup();
  const Size size = setup.size;
  const int width = (kCell * size.width) + (2 * kEdge);
  const int height = (kCell * size.height) + (2 * kEdge);
  std::string body = absl::Substitute(
      "<rect y='$0' width='$1' height='$2' rx='22' fill='$3'/>\n", kRuler,
      width, height, kFrameColour);
  for (int column = 0; column < size.width; ++column) {
    body += svg::Text(XOf(size, size.At(column, 0)), kRuler / 2.0, 34,
                      ColumnName(setup.labels, column));
    for (int row = 0; row < size.height; ++row) {
      const Cell cell = size.At(column, row);
      body += SquareAt(XOf(size, cell), YOf(size, cell), setup.squares[cell],
                       setup.labels);
    }
  }
  if (const std::optional<Line> line = FindLine(setup)) {
    const int step = StepOf(size, *line);
    for (Cell cell = line->first; cell != line->last + step; cell += step) {
      body += svg::Disc(XOf(size, cell), YOf(size, cell), 41, "none", svg::kInk,
                        10);
    }
  }
  return {.width = static_cast<double>(width),
          .height = static_cast<double>(kRuler + height),
          .body = body,
          .title = record.title,
          .caption = Caption(record)};
}

}  // namespace vierer::ng
