// The search of the attacker's last two turns, where nearly all nodes are.
//
// It uses no table and rates no move, since either would cost more than the
// subtree. The number of turns is a template argument, so each ply is compiled
// for the few rules that apply to it.

#pragma once

#include <array>
#include <optional>

#include "engine/game.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"
#include "search/common/node_counter.h"
#include "search/gipf/solver/bounds.h"
#include "search/gipf/solver/static_result.h"
#include "search/gipf/win_in_one.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

class LeafSolver {
 public:
  static constexpr int kTurns = 2;

  LeafSolver(search::NodeCounter& counter, Cutoffs cutoffs)
      : counter_(counter), cutoffs_(cutoffs) {}

  // Whether the mover succeeds (see static_result.h), with `turns` up to
  // kTurns.
  template <Role kRole>
  bool Succeeds(const Position& p, int turns) {
    if (turns == 2) return Visit<kRole, 2>(p);
    return turns == 1 ? Visit<kRole, 1>(p) : Visit<kRole, 0>(p);
  }

 private:
  template <Role kRole, int kLeft>
  bool Visit(const Position& p) {
    counter_.CountNode();
    const std::optional<bool> settled = StaticResult<kRole>(p, kLeft, cutoffs_);
    if constexpr (kLeft > 0) {
      if (!settled) return Expand<kRole, kLeft>(p);
    }
    return settled == true;
  }

  template <Role kRole, int kLeft>
  [[gnu::noinline, gnu::flatten]] bool Expand(const Position& p) {
    if (p.i_enter || HasRow(p.mine)) [[unlikely]] {
      return ExpandWithChoices<kRole, kLeft>(p);
    }
    return PushSingle<kRole, kLeft>(p);
  }

  template <Role kRole, int kLeft>
  [[gnu::noinline]] bool ExpandWithChoices(const Position& p) {
    return ForEachStart(p, [&](const Position& ready) {
      counter_.CountNode();
      if (counter_.Stopped()) return kStop;
      if (ready.i_enter || ready.my_reserve == 0 || EitherLacksGipf(ready) ||
          HasRow(ready.mine)) {
        return ForEachSequel(ready, Attempt<kRole, kLeft>());
      }
      return Expand<kRole, kLeft>(ready);
    });
  }

  // For a mover with no row, who can enter a single piece and no other.
  template <Role kRole, int kLeft>
  bool PushSingle(const Position& p) {
    if constexpr (kRole == Role::kAttack && kLeft == 1) {
      // With a piece in reserve, the defender can lose only by capture.
      if (cutoffs_.win_in_one && OpponentAffords(p, 1)) {
        return p.rules != Rules::kBasic && CapturesAllAtOnce(p);
      }
    }
    auto [open, urgent] = Candidates<kRole, kLeft>(p);
    if (open == 0) return false;

    // The killer mostly succeeds, and then no other push need be listed.
    const int killer_index = Killer<kRole, kLeft>();
    const PushSet killer = Bit(killer_index);
    if ((killer & open & (urgent != 0 ? urgent : kEveryPush)) != 0 &&
        (kPushes[killer_index].line & ~p.Occupied()) != 0) {
      if (ForEachPush(p, Piece::kSingle, killer, Attempt<kRole, kLeft>())) {
        return true;
      }
      open &= ~killer;
    }
    open &= Pushes(p.Occupied()).Distinct(Alike(p, Piece::kSingle));
    while (open != 0) {
      const PushSet stage = (open & urgent) != 0 ? open & urgent : open;
      const PushSet next = (stage & killer) != 0 ? killer : Lowest(stage);
      if (ForEachPush(p, Piece::kSingle, next, Attempt<kRole, kLeft>())) {
        return true;
      }
      open &= ~next;
    }
    return false;
  }

  struct Choice {
    PushSet open = kEveryPush;  // No other push can succeed.
    PushSet urgent = 0;         // To be tried first.
  };

  template <Role kRole, int kLeft>
  Choice Candidates(const Position& p) const {
    if (kRole == Role::kDefend && p.my_reserve <= kLeft) {
      // The defender must make a row, or run out of pieces. If his last piece
      // makes none, the attacker places once and has won.
      const Marks marks = Pushes(p.Occupied()).MakingRow(p.mine);
      const PushSet making_row = marks.Any() ? Pushes::Of(marks) : 0;
      if (cutoffs_.push_filters && p.my_reserve == 1 && OpponentAffords(p, 1) &&
          RimLasts(p, 2)) {
        return {.open = making_row};
      }
      return {.urgent = making_row};
    }
    if (kRole == Role::kDefend || kLeft == 1) return {};
    // A defender who can place once, and keep a piece, loses only by capture.
    if (cutoffs_.push_filters && OpponentAffords(p, 2) && RimLasts(p, 2)) {
      return {.open = PreparingCapture(p, Pushes(p.Occupied()))};
    }
    // To keep the defender from refilling his reserve, break up his unfinished
    // rows.
    const Bits building = Covered(Windows(p.theirs).Lacking(1)).Union();
    return {.urgent =
                Pushes::Of(Pushes(p.Occupied()).Moving(building & p.theirs))};
  }

  // A visitor that stops at a turn which succeeds.
  template <Role kRole, int kLeft>
  auto Attempt() {
    return [this](const Position& next, int push) {
      if (Visit<Other(kRole), TurnsAfter(kRole, kLeft)>(next)) {
        // The last ply is too short to be worth interrupting.
        return kLeft > 1 && counter_.Stopped();
      }
      Killer<kRole, kLeft>() = push;
      return kStop;
    };
  }

  // The killer move: the push that last succeeded at this ply.
  template <Role kRole, int kLeft>
  int& Killer() {
    return killers_[static_cast<int>(kRole)][kLeft];
  }

  search::NodeCounter& counter_;
  Cutoffs cutoffs_;
  std::array<std::array<int, kTurns + 1>, 2> killers_ = {};
};

}  // namespace vierer::gipf
