#include "search/ng/expanse.h"

#include <array>
#include <cstddef>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "search/ng/keys.h"

namespace vierer::ng {
namespace {

// Of a live window, by its stones.
constexpr std::array<int, 5> kWorth = {0, 4, 18, 70, 0};

static_assert(16 * Expanse::kHeat[2] < Expanse::kHeat[3],
              "only a threat may reach the heat of one");

}  // namespace

Expanse::Expanse(const Position& position)
    : position_(position),
      key_(KeyOf(position)),
      margin_(2 * (kLineLength - 1) * (position.Dimensions().Stride() + 1)),
      windows_(position.Dimensions().Cells() + (2 * margin_)),
      heat_(windows_.size()),
      sides_(position.Players()) {
  const int cells = position.Dimensions().Cells();
  for (Cell cell = -margin_ / 2; cell < cells + (margin_ / 2); ++cell) {
    const bool on_board = cell >= 0 && cell < cells;
    if (!on_board || !HoldsStones(position.GetBoard().GroundAt(cell))) {
      Enter(cell, kNoStone, 1);
    } else if (position.StoneAt(cell) != kNoStone) {
      Enter(cell, position.StoneAt(cell), 1);
    }
  }
}

void Expanse::Play(Cell cell) {
  key_ ^= KeyOfStone(cell, position_.Mover());
  Enter(cell, StoneOf(position_.Mover()), 1);
  position_.Play(cell);
}

void Expanse::Undo(Cell cell) {
  position_.Undo(cell);
  Enter(cell, StoneOf(position_.Mover()), -1);
  key_ ^= KeyOfStone(cell, position_.Mover());
}

void Expanse::Enter(Cell cell, Stone stone, int sign) {
  const auto live_stones = [](const Window& window) {
    return window.foreign == 0 ? window.own : 0;
  };
  const std::array<int, 4> steps = position_.Dimensions().Steps();
  for (size_t way = 0; way < steps.size(); ++way) {
    for (int back = 0; back < kLineLength; ++back) {
      const int first = margin_ + cell - (back * steps[way]);
      Window& window = windows_[first][way];
      const int before = live_stones(window);
      if (window.own == 0 && window.foreign == 0) window.owner = stone;
      const bool own = stone == window.owner && stone != kNoStone;
      (own ? window.own : window.foreign) += sign;
      const int after = live_stones(window);
      if (after == before) continue;

      Side& side = sides_[OwnerOf(window.owner)];
      side.threes += (after == 3 ? 1 : 0) - (before == 3 ? 1 : 0);
      side.worth += kWorth[after] - kWorth[before];
      total_worth_ += kWorth[after] - kWorth[before];
      for (int i = 0; i < kLineLength; ++i) {
        heat_[first + (i * steps[way])] += kHeat[after] - kHeat[before];
      }
    }
  }
}

}  // namespace vierer::ng
