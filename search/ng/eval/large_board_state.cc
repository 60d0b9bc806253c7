#include "search/ng/eval/large_board_state.h"

#include <cstddef>

#include "engine/ng/board.h"
#include "search/ng/eval/hash_keys.h"
#include "search/ng/windows.h"

namespace vierer::ng {
namespace {

// Of a live window, by its stones.
constexpr std::array<int, 5> kWorth = {0, 4, 18, 70, 0};

static_assert(16 * LargeBoardState::kActivity[2] <
                  LargeBoardState::kActivity[3],
              "only a threat may reach the activity of one");

}  // namespace

LargeBoardState::LargeBoardState(const Position& position)
    : position_(position),
      key_(KeyOf(position)),
      margin_(2 * (kLineLength - 1) * (position.Dimensions().Stride() + 1)),
      windows_(position.Dimensions().Cells() + (2 * margin_)),
      activity_(windows_.size()),
      sides_(position.Players()),
      threats_(position) {
  const int cells = position.Dimensions().Cells();
  for (Cell cell = -margin_ / 2; cell < cells + (margin_ / 2); ++cell) {
    const bool on_board = cell >= 0 && cell < cells;
    if (!on_board || !HoldsStones(position.GetBoard().GroundAt(cell))) {
      Enter(cell, kNoStone, 1);
    } else if (position.StoneAt(cell) != kNoStone) {
      Enter(cell, position.StoneAt(cell), 1);
    }
  }
  if (position.Players() != 2) return;
  for (Cell cell = cells; cell-- > 0;) {
    for (const Player player : {1, 0}) NoteIfThreat(cell, player, kNoCell);
  }
}

void LargeBoardState::Play(Cell cell) {
  const Player mover = position_.Mover();
  const int threes = sides_[mover].threes;
  key_ ^= KeyOfStone(cell, mover);
  Enter(cell, StoneOf(mover), 1);
  position_.Play(cell);
  if (sides_[mover].threes <= threes || position_.Players() != 2) return;
  for (const int step : position_.Dimensions().Steps()) {
    for (int i = 1 - kLineLength; i < kLineLength; ++i) {
      NoteIfThreat(cell + (i * step), mover, cell);
    }
  }
}

void LargeBoardState::NoteIfThreat(Cell cell, Player player, Cell cause) {
  // A cell beside the board has no activity.
  if (Activity(cell) >= kActivity[3] && IsFree(position_, cell) &&
      position_.Completes(player, cell)) {
    threats_.Add(cell, player, cause);
  }
}

void LargeBoardState::Undo(Cell cell) {
  threats_.RemoveThoseOf(cell);
  position_.Undo(cell);
  Enter(cell, StoneOf(position_.Mover()), -1);
  key_ ^= KeyOfStone(cell, position_.Mover());
}

void LargeBoardState::Enter(Cell cell, Stone stone, int sign) {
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
        activity_[first + (i * steps[way])] +=
            kActivity[after] - kActivity[before];
      }
    }
  }
}

}  // namespace vierer::ng
