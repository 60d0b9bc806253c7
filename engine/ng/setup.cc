#include "engine/ng/setup.h"

#include <algorithm>
#include <functional>

#include "base/errors.h"
#include "base/message.h"
#include "engine/ng/names.h"

namespace vierer::ng {
namespace {

using base::Error;
using base::Message;

absl::Status CheckStone(const Setup& setup, Cell cell) {
  const Player owner = OwnerOf(setup.squares[cell].stone);
  const auto stone = [&] {
    return Message("stone", ShortName(setup.labels, owner),
                   CellName(setup, cell));
  };
  if (owner >= setup.players) {
    return Error("stone-of-nobody", stone(), WhoPlays(setup.players));
  }
  Cell beneath = cell + 1;
  while (setup.squares[beneath].ground == Ground::kVoid) ++beneath;
  const Square& support = setup.squares[beneath];
  if (support.ground == Ground::kBlock || support.stone != kNoStone) {
    return absl::OkStatus();
  }
  return Error("stone-floats", stone());
}

}  // namespace

Setup Setup::Empty(Size size) {
  Setup setup = {.size = size, .squares = std::vector<Square>(size.Cells())};
  for (int column = 0; column < size.width; ++column) {
    setup.squares[size.At(column, size.height)].ground = Ground::kBlock;
  }
  return setup;
}

Setup Setup::OfRows(const std::vector<Row>& rows) {
  Setup setup = Empty({.width = static_cast<int>(rows.front().size()),
                       .height = static_cast<int>(rows.size())});
  for (int row = 0; row < setup.size.height; ++row) {
    for (int column = 0; column < setup.size.width; ++column) {
      setup.squares[setup.size.At(column, row)] = rows[row][column];
    }
  }
  return setup;
}

std::optional<Line> FindLine(const Setup& setup, Stone ignored) {
  const int cells = setup.size.Cells();
  for (Cell first = 0; first < cells; ++first) {
    const Stone stone = setup.squares[first].stone;
    if (stone == kNoStone || stone == ignored) continue;
    for (const int step : setup.size.Steps()) {
      Cell last = first;
      while (last + step < cells && setup.squares[last + step].stone == stone) {
        last += step;
      }
      if (last - first >= (kLineLength - 1) * step) return Line{first, last};
    }
  }
  return std::nullopt;
}

absl::Status CheckSize(int64_t width, int64_t height) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= kMaxSide) {
    return absl::OkStatus();
  }
  return Error("size-past-limit", kMaxSide, width, height);
}

absl::Status CheckStones(const Setup& setup, Cell* bad_cell) {
  for (Cell cell = 0; cell < setup.size.Cells(); ++cell) {
    if (setup.squares[cell].stone == kNoStone) continue;
    if (bad_cell != nullptr) *bad_cell = cell;
    VIERER_TRY(CheckStone(setup, cell));
  }
  const std::optional<Line> line = FindLine(setup);
  if (!line) return absl::OkStatus();
  const Stone first = setup.squares[line->first].stone;
  const std::optional<Line> other = FindLine(setup, first);
  if (!other) return absl::OkStatus();
  if (bad_cell != nullptr) *bad_cell = other->first;
  return Error(
      "two-winners", ShortName(setup.labels, OwnerOf(first)),
      CellName(setup, line->first),
      ShortName(setup.labels, OwnerOf(setup.squares[other->first].stone)),
      CellName(setup, other->first));
}

std::optional<Player> ImpliedMover(const Setup& setup) {
  std::vector<int> counts(setup.players);
  int total = 0;
  for (const Square& square : setup.squares) {
    if (square.stone == kNoStone) continue;
    ++counts[OwnerOf(square.stone)];
    ++total;
  }
  if (!std::ranges::is_sorted(counts, std::greater()) ||
      counts.front() > counts.back() + 1) {
    return std::nullopt;
  }
  return total % setup.players;
}

Setup Mirrored(const Setup& setup) {
  Setup mirrored = setup;
  for (Cell cell = 0; cell < setup.size.Cells(); ++cell) {
    const Square& square = setup.squares[setup.size.Mirrored(cell)];
    mirrored.squares[cell] = {Mirrored(square.ground), square.stone};
  }
  return mirrored;
}

}  // namespace vierer::ng
