// The search of the attacker's last turns, where nearly all nodes are.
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
#include "search/gipf/solver/parries.h"
#include "search/gipf/solver/siblings.h"
#include "search/gipf/solver/static_result.h"
#include "search/gipf/win_in_one.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// Whether the mover has nothing to choose but the push of a single piece, and
// the removals after it.
inline bool OnlyPushes(const Position& p) {
  return !p.i_enter && p.my_reserve > 0 && !EitherLacksGipf(p) &&
         !HasRow(p.mine);
}

class LeafSolver {
 public:
  static constexpr int kTurns = 2;

  LeafSolver(search::NodeCounter& counter, Cutoffs cutoffs)
      : counter_(counter), cutoffs_(cutoffs) {}

  // With one turn more, an attacker who cannot exhaust the defender's reserve
  // nearly always fails. Then he must try every turn, in any order.
  static bool Covers(const Position& p, Role role, int turns) {
    return turns <= kTurns || (role == Role::kAttack && turns == kTurns + 1 &&
                               p.their_reserve >= turns);
  }

  // Whether the mover succeeds (see static_result.h). Requires Covers().
  template <Role kRole>
  bool Succeeds(const Position& p, int turns) {
    if constexpr (kRole == Role::kAttack) {
      if (turns == 3) return Visit<kRole, 3>(p);
    }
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
    if constexpr (kRole == Role::kAttack) {
      return Attack<kLeft>(p);
    } else {
      return Defend<kLeft>(p);
    }
  }

  template <Role kRole, int kLeft>
  [[gnu::noinline]] bool ExpandWithChoices(const Position& p) {
    return ForEachStart(p, [&](const Position& ready) {
      counter_.CountNode();
      if (counter_.Stopped()) return kStop;
      return OnlyPushes(ready) ? Expand<kRole, kLeft>(ready)
                               : ForEachSequel(ready, Attempt<kRole, kLeft>());
    });
  }

  // This and all below require OnlyPushes().
  template <int kLeft>
  bool Attack(const Position& p) {
    constexpr Role kRole = Role::kAttack;
    // With that reserve, the defender can lose only by capture.
    const bool must_capture = OpponentAffords(p, kLeft);
    if constexpr (kLeft == 1) {
      if (cutoffs_.win_in_one && must_capture) {
        return p.rules != Rules::kBasic && CapturesAllAtOnce(p);
      }
    }
    const Pushes pushes(p.Occupied());
    PushSet open = ViablePushes<kRole>(p, pushes, kLeft, cutoffs_);
    if (kLeft == 2 && cutoffs_.push_filters && must_capture && RimLasts(p, 2)) {
      open &= PreparingCapture(p, pushes);
    }
    if (open == 0) return false;
    open &= pushes.Distinct(Alike(p, Piece::kSingle));
    if constexpr (kLeft == 3) {
      if (must_capture && MayTestSiblings(Passed(p), 4)) {
        return AttackInThree(p, pushes, open);
      }
    }
    if (!must_capture && BreaksLastRow<kLeft>(p, pushes, open)) return true;
    return TryEach<kRole, kLeft>(p, open);
  }

  // Whether a push keeps the defender from refilling his reserve, as far as the
  // bounds can tell.
  template <int kLeft>
  bool BreaksLastRow(const Position& p, const Pushes& pushes, PushSet open) {
    const Bits building = Covered(Windows(p.theirs).Lacking(1)).Union();
    open &= Pushes::Of(pushes.Moving(building));
    return ForEachPush(
        p, Piece::kSingle, open, [&](const Position& next, int /*push*/) {
          counter_.CountNode();
          return StaticResult<Role::kDefend>(next, kLeft - 1, cutoffs_) ==
                 false;
        });
  }

  // The reply that last refuted a push refutes most others, and the lanes tell
  // which.
  bool AttackInThree(const Position& p, const Pushes& pushes, PushSet open) {
    constexpr int kFewestToTest = 3;
    const PushSet rows = open & Pushes::Of(pushes.MakingRow(p.mine));
    PushSet quiet = open & ~rows;
    const int& reply = Killer<Role::kDefend, 2>();
    for (int tested = kNoPush; quiet != 0; quiet &= quiet - 1) {
      if (tested != reply && Count(quiet) >= kFewestToTest) {
        tested = reply;
        CountLanes(quiet);
        quiet = ThreateningPushes(p, quiet, kPushes[reply]);
      }
      if (Try<Role::kAttack, 3>(p, Lowest(quiet))) return true;
    }
    return Try<Role::kAttack, 3>(p, rows);
  }

  template <int kLeft>
  bool Defend(const Position& p) {
    constexpr Role kRole = Role::kDefend;
    const Pushes pushes(p.Occupied());
    PushSet open = pushes.Distinct(Alike(p, Piece::kSingle));
    PushSet first = 0;
    if (IsShort<kRole>(p, kLeft)) {
      first = Pushes::Of(pushes.MakingRow(p.mine));
    } else if (p.rules != Rules::kBasic && (p.mine & p.gipfs) != 0) {
      first = LikelyParries(p, pushes, kLeft);
      if (kLeft == 2 && MayTestSiblings(p, 3)) {
        first = open & (first | Bit(Killer<kRole, kLeft>()));
        if (first != 0) {
          CountLanes(first);
          const Reply reply = SafestReply(p, first);
          Killer<kRole, kLeft>() = reply.push;
          if (reply.is_safe) return true;
        }
      }
    }
    // One try mostly succeeds, and then no filter is needed.
    const PushSet best =
        KillerOrLowest<kRole, kLeft>((open & first) != 0 ? open & first : open);
    if (Try<kRole, kLeft>(p, best)) return true;
    open &= ~best & ViablePushes<kRole>(p, pushes, kLeft, cutoffs_);
    return TryEach<kRole, kLeft>(p, open & first) ||
           TryEach<kRole, kLeft>(p, open & ~first);
  }

  // What siblings.h requires besides reserve, where the defender's pieces are
  // `mine` and he places with push number `plies`.
  bool MayTestSiblings(const Position& d, int plies) const {
    return cutoffs_.sibling_bound && d.rules != Rules::kBasic &&
           !d.they_enter && Count(d.theirs & d.gipfs) < 4 && RimLasts(d, plies);
  }

  // Some lanes are as much work as a node.
  void CountLanes(PushSet pushes) {
    for (int left = Count(pushes); left > 0; left -= 5) counter_.CountNode();
  }

  template <Role kRole, int kLeft>
  PushSet KillerOrLowest(PushSet pushes) {
    const PushSet killer = Bit(Killer<kRole, kLeft>());
    return (pushes & killer) != 0 ? killer : Lowest(pushes);
  }

  template <Role kRole, int kLeft>
  bool TryEach(const Position& p, PushSet pushes) {
    while (pushes != 0) {
      const PushSet next = KillerOrLowest<kRole, kLeft>(pushes);
      if (Try<kRole, kLeft>(p, next)) return true;
      pushes ^= next;
    }
    return false;
  }

  template <Role kRole, int kLeft>
  bool Try(const Position& p, PushSet pushes) {
    return ForEachPush(p, Piece::kSingle, pushes, Attempt<kRole, kLeft>());
  }

  // A visitor that stops at a turn which succeeds.
  template <Role kRole, int kLeft>
  auto Attempt() {
    return [this](const Position& next, int push) {
      if (Visit<Other(kRole), TurnsAfter(kRole, kLeft)>(next)) {
        // The last ply is too short to be worth interrupting.
        return kLeft > 1 && counter_.Stopped();
      }
      if (push != kNoPush) Killer<kRole, kLeft>() = push;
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
  std::array<std::array<int, kTurns + 2>, 2> killers_ = {};
};

}  // namespace vierer::gipf
