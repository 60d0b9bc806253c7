// The solver for one player's win against all others, for three or four players
// on a board of up to 128 bits. It asks what ThreatSolver asks, and stores the
// same in the table, but works on bitboards.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/word_game.h"
#include "search/common/busy_set.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/node.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/bound.h"
#include "search/ng/solver/stacks.h"
#include "search/ng/solver/table.h"

namespace vierer::ng {

template <typename Shape>
class CoalitionSolver final : public BoardSolver {
 public:
  CoalitionSolver(const Position& position, Context context, Cutoffs cutoffs)
      : nodes_(position.GetBoard()),
        context_(context),
        cutoffs_(cutoffs),
        table_(context.table->As<WideTable>()),
        players_(position.Players()) {
    const Board& board = position.GetBoard();
    const Size size = board.Dimensions();
    const KeyTerms terms(board, Stacks(board), players_);
    const bool mirror = cutoffs.mirror && board.IsSymmetric();
    for (Bits rest = nodes_.frame.cells; rest != 0; rest &= rest - 1) {
      const Cell cell = First(rest);
      for (int player = 0; player < players_; ++player) {
        terms_[cell][player] = {
            terms.OfStone(cell, player),
            terms.OfStone(mirror ? size.Mirrored(cell) : cell, player)};
      }
      for (int way = 0; way < kWays; ++way) {
        through_[cell][way] = nodes_.frame.Touching(FirstOnly(rest), Step(way));
      }
    }
  }

  bool Wins(const Position& position, Player attacker, int turns) override {
    const WordPosition<Shape> words(position);
    attacker_ = attacker;
    State state = {.open = words.open,
                   .landings = nodes_.Landings(words.open),
                   .keys = {KeyTerms::OfAttacker(attacker),
                            KeyTerms::OfAttacker(attacker)},
                   .mover = words.mover};
    for (int player = 0; player < players_; ++player) {
      stones_[player] = words.stones[player];
      threats_[player] = nodes_.frame.Threats(stones_[player]);
      for (Bits rest = stones_[player]; rest != 0; rest &= rest - 1) {
        state.keys = state.keys + terms_[First(rest)][player];
      }
    }
    context_.counter->CountNode();
    if ((threats_[state.mover] & state.landings) != 0) {
      return state.mover == attacker;
    }
    return Search(state, turns);
  }

 private:
  using Bits = Shape::Bits;
  static constexpr int kWays = 4;
  static constexpr int kMaxMoves = 64;
  // On the scale of Rate().
  static constexpr int kPerThreat = 60;
  static constexpr int kPerPlayableThreat = 60;

  // Of a position, and of its mirror image.
  struct Keys {
    Keys operator+(const Keys& b) const {
      return {key + b.key, image + b.image};
    }
    WideTable::Slot Slot() const {
      return WideTable::SlotOf(std::min(key, image));
    }

    TwoWords key;
    TwoWords image;
  };

  // What a move changes, besides its player's stones and threats.
  struct State {
    Bits open;
    Bits landings;
    Keys keys;
    int mover;
  };

  struct Child {
    Cell cell;
    State state;
    WideTable::Slot slot;
  };

  // For each way, the windows that the attacker can still fill in time, and
  // those of them with at least one, two and three stones.
  using Live = std::array<std::array<Bits, 4>, kWays>;

  int Step(int way) const { return way == 3 ? 1 : nodes_.frame.across[way]; }
  int After(int player) const {
    return player + 1 == players_ ? 0 : player + 1;
  }
  Bits Free(Bits open) const {
    return Shape::kPlain ? open : open & nodes_.Usable();
  }

  Live LiveWindows(Bits open, int turns) const {
    Live live;
    for (int way = 0; way < kWays; ++way) {
      const OpenWindows<Bits> own(stones_[attacker_], Free(open), Step(way));
      live[way] = {own.All(), own.Begun(), own.Twos(), own.Threes()};
      const Bits in_time = live[way][std::max(4 - turns, 0)];
      for (Bits& windows : live[way]) windows &= in_time;
    }
    return live;
  }

  // Requires that the mover cannot win at once.
  bool Search(const State& state, int turns) {
    context_.counter->CountNode();
    const bool attacking = state.mover == attacker_;
    const int left = attacking ? turns - 1 : turns;
    if (state.landings == 0 || left == 0) return false;
    const Live live = LiveWindows(state.open, turns);
    if (cutoffs_.windows &&
        (live[0][0] | live[1][0] | live[2][0] | live[3][0]) == 0) {
      return false;
    }
    const WideTable::Slot slot = state.keys.Slot();
    if (const auto known = Known(slot, turns)) return *known;

    const uint64_t nodes_before = context_.counter->Nodes();
    const bool wins = SearchMoves(state, left, live);
    if (cutoffs_.table && !context_.counter->Stopped()) {
      table_.Store(slot, Bound::Of(wins ? turns : turns + 1, /*is_lower=*/!wins,
                                   context_.counter->Nodes() - nodes_before));
    }
    return wins;
  }

  std::optional<bool> Known(const WideTable::Slot& slot, int turns) const {
    const Bound known = table_.Find(slot);
    if (known.Decides(turns + 1)) return !known.is_lower;
    return std::nullopt;
  }

  State Played(const State& state, Cell cell) const {
    const Bits move = Bits{1} << cell;
    const Bits open = state.open ^ nodes_.Shaft(move);
    return {open, nodes_.LandingsAfter(move, state.landings, open),
            state.keys + terms_[cell][state.mover], After(state.mover)};
  }

  // `left` are the attacker's turns after the move.
  bool SearchMoves(const State& state, int left, const Live& live) {
    const bool attacking = state.mover == attacker_;
    const int next_player = After(state.mover);
    std::array<Child, kMaxMoves> children;
    // Each has its child's index in the low bits.
    std::array<int, 2 * kMaxMoves> ranks;
    int count = 0;
    for (Bits rest = state.landings; rest != 0; rest &= rest - 1) {
      const Cell cell = First(rest);
      const State next = Played(state, cell);
      if ((threats_[next_player] & next.landings) != 0) {
        // The next player wins. That ends the search if he is on the mover's
        // side, and rules the move out if not.
        if (!attacking && next_player != attacker_) return false;
        continue;
      }
      const Bits threats =
          nodes_.frame.Threats(stones_[state.mover] | FirstOnly(rest)) &
          Free(next.open);
      const int rating = Rate(live, cell) + (kPerThreat * Count(threats)) +
                         (kPerPlayableThreat * Count(threats & next.landings));
      children[count] = {cell, next, next.keys.Slot()};
      table_.Prefetch(children[count].slot);
      ranks[count] = (rating * kMaxMoves) + count;
      ++count;
    }
    for (int i = 0; i < count; ++i) {
      if (Known(children[i].slot, left) == attacking) return attacking;
    }
    // A move that another thread is busy with goes to the end of the list.
    constexpr int kMinTurnsToShare = 4;
    search::BusySet* const busy =
        left >= kMinTurnsToShare ? context_.busy : nullptr;
    const int listed = count;
    for (int i = 0; i < count; ++i) {
      if (i < listed)
        std::swap(ranks[i], *std::max_element(&ranks[i], &ranks[listed]));
      const Child& child = children[ranks[i] % kMaxMoves];
      const uint64_t hash = child.slot.Hash();
      if (busy != nullptr && i > 0 && i < listed && busy->Contains(hash)) {
        ranks[count++] = ranks[i];
        continue;
      }
      const search::BusySet::Mark mark(busy, hash);
      const bool wins = SearchAfter(state.mover, child.cell, child.state, left);
      if (wins == attacking || context_.counter->Stopped()) return wins;
    }
    return !attacking;
  }

  bool SearchAfter(int player, Cell cell, const State& next, int left) {
    stones_[player] ^= Bits{1} << cell;
    const Bits threats =
        std::exchange(threats_[player], nodes_.frame.Threats(stones_[player]));
    const bool wins = Search(next, left);
    stones_[player] ^= Bits{1} << cell;
    threats_[player] = threats;
    return wins;
  }

  // A cell is worth the attacker's windows through it, to both sides.
  int Rate(const Live& live, Cell cell) const {
    constexpr std::array kByStones = {4, 8, 24, 40};
    int rating = 0;
    for (int way = 0; way < kWays; ++way) {
      for (int stones = 0; stones < 4; ++stones) {
        rating +=
            kByStones[stones] * Count(live[way][stones] & through_[cell][way]);
      }
    }
    return rating;
  }

  Nodes<Shape> nodes_;
  Context context_;
  Cutoffs cutoffs_;
  WideTable& table_;
  int players_;
  int attacker_ = 0;
  std::array<Bits, kMaxCoalitionPlayers> stones_ = {};
  // The cells that would complete a line, free or not.
  std::array<Bits, kMaxCoalitionPlayers> threats_ = {};
  // By cell.
  std::array<std::array<Keys, kMaxCoalitionPlayers>, 8 * sizeof(Bits)> terms_ =
      {};
  std::array<std::array<Bits, kWays>, 8 * sizeof(Bits)> through_ = {};
};

}  // namespace vierer::ng
