#include "search/ng/solver/threat_solver.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "engine/ng/board.h"
#include "engine/ng/setup.h"
#include "search/common/busy_set.h"
#include "search/ng/solver/bound.h"

namespace vierer::ng {

ThreatSolver::ThreatSolver(const Position& position, Context context,
                           Cutoffs cutoffs)
    : context_(context),
      cutoffs_(cutoffs),
      table_(context.table->As<WideTable>()),
      position_(position),
      stacks_(position.GetBoard()),
      terms_(position.GetBoard(), stacks_, position.Players()),
      stack_ratings_(stacks_.Count()) {
  cutoffs_.mirror &= position.GetBoard().IsSymmetric();
}

bool ThreatSolver::Wins(const Position& position, Player attacker, int turns) {
  position_ = position;
  attacker_ = attacker;
  stacks_.Measure(position);
  key_ = mirrored_key_ = KeyTerms::OfAttacker(attacker);
  windows_.clear();
  const int plies = PliesFor(turns);
  for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
    if (const Stone stone = position.StoneAt(cell); stone != kNoStone) {
      AddToKeys(cell, OwnerOf(stone), 1);
    } else if (!IsFree(position, cell) || stacks_.Need(cell) > plies) {
      continue;
    }
    for (const int step : position.Dimensions().Steps()) {
      const Window window = {cell, step};
      if (StonesIn(position, window, attacker) && IsLive(window, turns)) {
        windows_.push_back(window);
      }
    }
  }

  return Search(turns, windows_.size());
}

// The table holds bounds on the number of turns that the attacker needs.
bool ThreatSolver::Search(int turns, size_t live) {
  context_.counter->CountNode();
  context_.counter->SpendSteps(live + Ng::MaxSteps(position_));
  if (context_.counter->Stopped()) return false;
  const bool attacking = position_.Mover() == attacker_;
  // It must be a draw, since a win is detected one ply earlier.
  if (position_.GetOutcome().IsOver()) return false;
  if (MoverCanWin()) return attacking;
  if (attacking && turns == 1) return false;

  const WideTable::Slot slot = Slot();
  const Bound known = cutoffs_.table ? table_.Find(slot) : Bound{};
  if (known.IsBelow(turns + 1)) return true;
  if (known.IsAtLeast(turns + 1)) return false;

  live = std::partition(windows_.begin(), windows_.begin() + live,
                        [&](Window window) { return IsLive(window, turns); }) -
         windows_.begin();
  if (live == 0 && cutoffs_.windows) return false;

  const uint64_t nodes_before = context_.counter->Nodes();
  const size_t first_move = moves_.size();
  ListMoves(turns, live);
  const bool wins = SearchMoves(turns, live, first_move);
  moves_.resize(first_move);
  if (cutoffs_.table && !context_.counter->Stopped()) {
    table_.Store(slot, Bound::Of(wins ? turns : turns + 1, /*is_lower=*/!wins,
                                 context_.counter->Nodes() - nodes_before));
  }
  return wins;
}

bool ThreatSolver::SearchMoves(int turns, size_t live, size_t first_move) {
  constexpr int kMinTurnsToShare = 3;
  const bool attacking = position_.Mover() == attacker_;
  search::BusySet* const busy =
      turns >= kMinTurnsToShare ? context_.busy : nullptr;
  // A move that another thread is busy with goes to the end of the list, once.
  const size_t listed = moves_.size();
  for (size_t i = first_move; i < moves_.size(); ++i) {
    const RatedMove move = moves_[i];
    Play(move.cell);
    const uint64_t hash = Slot().Hash();
    bool wins = !attacking;
    if (busy != nullptr && i > first_move && i < listed &&
        busy->Contains(hash)) {
      moves_.push_back(move);
    } else {
      const search::BusySet::Mark mark(busy, hash);
      wins = Search(attacking ? turns - 1 : turns, live);
    }
    Undo(move.cell);
    if (wins == attacking || context_.counter->Stopped()) return wins;
  }
  return !attacking;
}

bool ThreatSolver::MoverCanWin() {
  const auto wins = [&](Cell cell) {
    if (cell == kNoCell || !position_.Completes(position_.Mover(), cell)) {
      return false;
    }
    last_winning_column_ = position_.ColumnFor(cell);
    return true;
  };
  return wins(position_.Landing(last_winning_column_)) ||
         position_.ForEachLanding(wins);
}

int ThreatSolver::PliesFor(int turns) const {
  return PliesBefore(position_, attacker_) +
         ((turns - 1) * position_.Players()) + 1;
}

// The attacker can fill a window only if he has a turn for each of its free
// cells, and if these and all cells beneath them can be filled by his last
// turn. Nothing else is assumed.
bool ThreatSolver::IsLive(Window window, int turns) const {
  const std::optional<Cost> cost = CostOf(window);
  return cost && cost->own <= turns && cost->all <= PliesFor(turns);
}

std::optional<ThreatSolver::Cost> ThreatSolver::CostOf(Window window) const {
  Cost cost;
  for (int i = 0; i < kLineLength; ++i) {
    const Stone stone = position_.StoneAt(window[i]);
    if (stone == kNoStone) {
      ++cost.own;
      // The top cell of a vertical window stands for all four.
      if (window.step != 1 || i == 0) cost.all += stacks_.Need(window[i]);
    } else if (stone != StoneOf(attacker_)) {
      return std::nullopt;
    }
  }
  return cost;
}

void ThreatSolver::ListMoves(int turns, size_t live) {
  const bool alone = position_.Players() == 1;
  // Whether the attacker has a stone to spare, outside the window he will fill.
  bool spare = position_.Mover() != attacker_ || !cutoffs_.windows;
  const std::span<const Window> windows(windows_.data(), live);
  for (const Window window : windows) {
    const Cost cost = CostOf(window).value_or(Cost{});
    const int stones = alone ? cost.all : cost.own;
    spare |= stones < turns;
    const int weight = 1 + (4096 >> std::min(2 * stones, 12));
    for (int i = 0; i < kLineLength; ++i) {
      const int need = stacks_.Need(window[i]);
      if (need == 1 || (alone && need > 1)) {
        stack_ratings_[stacks_.StackOf(window[i])] += weight;
      }
    }
  }
  const size_t first_move = moves_.size();
  position_.ForEachLanding([&](Cell cell) {
    const int rating = stack_ratings_[stacks_.StackOf(cell)];
    if (spare || rating > 0) moves_.push_back({rating, cell});
    return kGoOn;
  });
  std::sort(moves_.begin() + first_move, moves_.end(),
            [](RatedMove a, RatedMove b) {
              return std::tie(b.rating, a.cell) < std::tie(a.rating, b.cell);
            });
  for (const Window window : windows) {
    for (int i = 0; i < kLineLength; ++i)
      stack_ratings_[stacks_.StackOf(window[i])] = 0;
  }
}

void ThreatSolver::Play(Cell cell) {
  AddToKeys(cell, position_.Mover(), 1);
  stacks_.Push(cell);
  position_.Play(cell);
}

void ThreatSolver::Undo(Cell cell) {
  position_.Undo(cell);
  stacks_.Pop(cell);
  AddToKeys(cell, position_.Mover(), -1);
}

void ThreatSolver::AddToKeys(Cell cell, Player owner, int sign) {
  key_ += sign * terms_.OfStone(cell, owner);
  if (!cutoffs_.mirror) return;
  mirrored_key_ +=
      sign * terms_.OfStone(position_.Dimensions().Mirrored(cell), owner);
}

WideTable::Slot ThreatSolver::Slot() const {
  return WideTable::SlotOf(cutoffs_.mirror ? std::min(key_, mirrored_key_)
                                           : key_);
}

}  // namespace vierer::ng
