// The question at each node of a GIPF proof, and its answer where the rules or
// a bound give it without a search.
//
// The question is whether the mover *succeeds*: as the attacker, whether he
// wins within `turns`, this one included; as the defender, whether he keeps the
// attacker from winning within `turns`.

#pragma once

#include <cstdint>
#include <optional>

#include "engine/game.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/bounds.h"
#include "search/gipf/solver/parries.h"

namespace vierer::gipf {

enum class Role : uint8_t { kAttack, kDefend };

constexpr Role Other(Role role) {
  return role == Role::kAttack ? Role::kDefend : Role::kAttack;
}
constexpr int TurnsAfter(Role role, int turns) {
  return role == Role::kAttack ? turns - 1 : turns;
}

// No switch changes an answer; tests compare each on with off.
struct Cutoffs {
  bool table = true;
  bool capture_bound = true;
  bool starvation_bound = true;
  bool win_in_one = true;
  bool push_filters = true;
  bool refill_filter = true;
  bool parry_filter = true;
  bool sibling_bound = true;
  bool network_order = true;
};

// The position with the defender's pieces as `mine`, whoever is to move.
template <Role kRole>
constexpr decltype(auto) AsDefender(const Position& p) {
  if constexpr (kRole == Role::kDefend) {
    return p;
  } else {
    return Passed(p);
  }
}

// How many pieces of reserve the defender needs to outlast `turns`: one for
// each push, and one to have left when the attacker's turns are spent.
constexpr int ReserveToOutlast(Role role, int turns) {
  return role == Role::kDefend ? turns + 1 : turns;
}

// Whether the mover must refill his reserve to last for `turns`.
template <Role kRole>
constexpr bool IsShort(const Position& p, int turns) {
  return p.my_reserve < ReserveToOutlast(kRole, turns);
}

// Counting both players' pushes from now: the one before the attacker's last.
constexpr int LastPushOfDefender(Role role, int turns) {
  return (2 * turns) - (role == Role::kAttack ? 2 : 1);
}

template <Role kRole>
[[gnu::always_inline]] inline std::optional<bool> StaticResult(
    const Position& p, int turns, Cutoffs cutoffs) {
  constexpr bool kAttacks = kRole == Role::kAttack;
  if (const Outcome outcome = OutcomeOf(p); outcome.IsOver()) {
    return outcome.Winner() == p.mover;
  }
  if (turns == 0) return !kAttacks;

  const Position& d = AsDefender<kRole>(p);
  const int needed = ReserveToOutlast(kRole, turns);
  if (d.my_reserve >= needed) {
    // The defender cannot run out of pieces, so he places (see bounds.h), and
    // loses only by capture.
    if (cutoffs.capture_bound && MoverAffords(d, needed) &&
        (p.rules == Rules::kBasic ||
         (CannotCaptureAll(d.theirs, d.mine & d.gipfs, turns) &&
          RimLasts(p, LastPushOfDefender(kRole, turns))))) {
      return !kAttacks;
    }
  } else if (cutoffs.starvation_bound && Starves(d, !kAttacks)) {
    return kAttacks;
  }
  if (cutoffs.starvation_bound && d.their_reserve < turns &&
      Starves(Passed(d), kAttacks)) {
    return !kAttacks;
  }
  return std::nullopt;
}

// The only pushes of single pieces that may succeed, for a mover with no row.
template <Role kRole>
[[gnu::always_inline]] inline PushSet ViablePushes(const Position& p,
                                                   const Pushes& pushes,
                                                   int turns, Cutoffs cutoffs) {
  PushSet viable = kEveryPush;
  if (cutoffs.refill_filter && p.my_reserve <= 2 && IsShort<kRole>(p, turns)) {
    viable = Refilling(p, pushes);
  }
  if (kRole == Role::kDefend && cutoffs.parry_filter &&
      (p.mine & p.gipfs) != 0 && !p.they_enter) {
    viable &= Parrying(p, pushes);
  }
  return viable;
}

}  // namespace vierer::gipf
