// The solver for one player's win against all others, on any board and for any
// number of players.
//
// It keeps the list of windows that the attacker could still fill in time. With
// none left the search ends, and when he has no stone to spare it tries only
// moves into them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/stacks.h"
#include "search/ng/solver/table.h"
#include "search/ng/windows.h"

namespace vierer::ng {

class ThreatSolver final : public BoardSolver {
 public:
  ThreatSolver(const Position& position, Context context, Cutoffs cutoffs);

  bool Wins(const Position& position, Player attacker, int turns) override;

 private:
  // What it takes to fill a window.
  struct Cost {
    int own = 0;  // The attacker's stones.
    int all = 0;  // Anybody's, with those that must lie beneath.
  };
  struct RatedMove {
    int rating;
    Cell cell;
  };

  // `live` counts the windows at the front of `windows_` that may still matter.
  bool Search(int turns, size_t live);
  bool SearchMoves(int turns, size_t live, size_t first_move);

  bool MoverCanWin();
  // The number of plies until the attacker has had `turns` turns.
  int PliesFor(int turns) const;
  bool IsLive(Window window, int turns) const;
  std::optional<Cost> CostOf(Window window) const;
  // Appends to `moves_`, the most promising first.
  void ListMoves(int turns, size_t live);

  void Play(Cell cell);
  void Undo(Cell cell);
  void AddToKeys(Cell cell, Player owner, int sign);
  WideTable::Slot Slot() const;

  Context context_;
  Cutoffs cutoffs_;
  WideTable& table_;
  Position position_;
  Stacks stacks_;
  KeyTerms terms_;
  Player attacker_ = 0;
  TwoWords key_ = 0;
  TwoWords mirrored_key_ = 0;
  int last_winning_column_ = 0;
  std::vector<Window> windows_;
  std::vector<RatedMove> moves_;    // Of all plies, as a stack.
  std::vector<int> stack_ratings_;  // Zero between calls of ListMoves.
};

}  // namespace vierer::ng
