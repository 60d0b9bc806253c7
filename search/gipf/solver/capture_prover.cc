#include "search/gipf/solver/capture_prover.h"

#include <algorithm>
#include <cstddef>
#include <functional>

#include "absl/container/inlined_vector.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/turns.h"
#include "search/gipf/solver/bounds.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/proof_key.h"
#include "search/gipf/windows.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {
namespace {

// The argument of StaticResult's capture bound, for each GIPF piece by itself:
// a defender who places outlasts the turns, and no row can reach any of them.
template <Role kRole>
bool KeepsEveryGipf(const Position& p, int turns) {
  const Position& d = AsDefender<kRole>(p);
  if (!MoverAffords(d, ReserveToOutlast(kRole, turns)) ||
      !RimLasts(p, LastPushOfDefender(kRole, turns))) {
    return false;
  }
  for (const int target : Each(d.mine & d.gipfs)) {
    if (!CannotCaptureAll(d.theirs, Bit(target), turns)) return false;
  }
  return true;
}

// How near the attacker's rows are to the defender's GIPF pieces.
int Danger(const Position& d) {
  constexpr int kPerThreat = 8;
  const Windows capturer(d.theirs);
  int danger = CountAll(capturer.Lacking(1));
  for (const int target : Each(d.mine & d.gipfs)) {
    danger +=
        (kPerThreat * CountAll(capturer.Lacking(1) & kCapturing[1][target])) +
        CountAll(capturer.Lacking(2) & kCapturing[2][target]);
  }
  return danger;
}

// For the player of this role, who has just moved.
int Rating(Role role, const Position& next) {
  return role == Role::kAttack ? Danger(next) : -Danger(Passed(next));
}

}  // namespace

bool CaptureProver::Wins(const Game::Position& position, Player attacker,
                         int turns) {
  if (position.has_captured) return true;
  return position.board.mover == attacker
             ? Succeeds<Role::kAttack>(position.board, turns)
             : !Succeeds<Role::kDefend>(position.board, turns);
}

int CaptureProver::RatePosition(const Game::Position& position, Player attacker,
                                int /*turns*/) {
  return Rating(
      position.board.mover == attacker ? Role::kDefend : Role::kAttack,
      position.board);
}

template <Role kRole>
bool CaptureProver::Succeeds(const Position& p, int turns) {
  constexpr bool kAttacks = kRole == Role::kAttack;
  context_.counter->CountNode();
  if (const Outcome outcome = OutcomeOf(p); outcome.IsOver()) {
    return outcome.Winner() == p.mover;
  }
  if (turns == 0 ||
      (cutoffs_.capture_bound && KeepsEveryGipf<kRole>(p, turns))) {
    return !kAttacks;
  }
  if (kAttacks && turns == 1) {
    return ForEachTurn(p, [&](const Position& next, int /*push*/) {
      context_.counter->Spend(1);
      return Captures(p, next) || OutcomeOf(next) == Outcome::WinFor(p.mover) ||
             context_.counter->Stopped();
    });
  }
  if (!cutoffs_.table) return TryAllTurns<kRole>(p, turns);
  const search::ProofKey key = CaptureKeyOf(p, kRole);
  if (const auto known = ResultFrom(context_.table->Find(key), kRole, turns)) {
    return *known;
  }
  const bool succeeds = TryAllTurns<kRole>(p, turns);
  if (!context_.counter->Stopped()) {
    context_.table->Store(key, ProofOf(succeeds, kRole, turns));
  }
  return succeeds;
}

template <Role kRole>
bool CaptureProver::TryAllTurns(const Position& p, int turns) {
  constexpr size_t kBatchSize = 96;
  constexpr int kKillerBonus = 3;
  int& killer = killers_[static_cast<int>(kRole)][turns];
  absl::InlinedVector<Child, kBatchSize> batch;
  const auto try_batch = [&] {
    std::ranges::sort(batch, std::greater(), &Child::rating);
    for (const Child& child : batch) {
      if (!Succeeds<Other(kRole)>(child.next, TurnsAfter(kRole, turns)) ||
          context_.counter->Stopped()) {
        killer = child.push;
        return true;
      }
    }
    batch.clear();
    return false;
  };
  const auto add = [&](const Position& next, int push) {
    if (kRole == Role::kAttack && Captures(p, next)) return true;
    const int bonus = push == killer ? kKillerBonus : 0;
    batch.push_back({.next = next,
                     .push = static_cast<uint8_t>(push),
                     .rating = Rating(kRole, next) + bonus});
    return batch.size() == kBatchSize && try_batch();
  };
  return ForEachTurn(p, add) || try_batch();
}

}  // namespace vierer::gipf
