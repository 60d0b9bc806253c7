#include "search/gipf/solver/prover.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "engine/gipf/turns.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/proof_key.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {
namespace {

static_assert(Prover::kMaxTurns <= search::Proof::kMaxTurns);

// No list holds every position's turns, so they are searched in batches.
constexpr size_t kBatchSize = 96;
// Threads share out the children of a node only if those are this deep.
constexpr int kSharedFromTurns = 4;

// The table stores a push plus one, so this becomes zero.
constexpr int kNoHint = -1;
// On the scale of RatePosition().
constexpr int kKillerBonus = 15;
constexpr int kHintBonus = 40;

// Near the leaves, an attacker who cannot exhaust the defender's reserve nearly
// always fails. Then he must try every turn, and their order does not matter.
bool IsWorthOrdering(const Position& p, Role role, int turns) {
  return role == Role::kDefend || turns > LeafSolver::kTurns + 1 ||
         p.their_reserve < turns;
}

}  // namespace

bool Prover::Wins(const Position& position, Player attacker, int turns) {
  return position.mover == attacker ? Succeeds<Role::kAttack>(position, turns)
                                    : !Succeeds<Role::kDefend>(position, turns);
}

int Prover::RatePosition(const Position& position, Player attacker, int turns) {
  return position.mover == attacker
             ? gipf::RatePosition<Role::kAttack>(position, turns)
             : gipf::RatePosition<Role::kDefend>(position, turns);
}

template <Role kRole>
bool Prover::Succeeds(const Position& p, int turns) {
  if (turns <= LeafSolver::kTurns)
    return leaf_solver_.Succeeds<kRole>(p, turns);
  context_.counter->CountNode();
  if (const std::optional<bool> settled =
          StaticResult<kRole>(p, turns, cutoffs_)) {
    return *settled;
  }
  if (cutoffs_.table) return SucceedsByTable<kRole>(p, turns);
  return TryAllTurns<kRole>(p, turns, kNoHint).has_value();
}

template <Role kRole>
bool Prover::SucceedsByTable(const Position& p, int turns) {
  const search::ProofKey key = KeyOf(p, kRole);
  const search::Proof known = context_.table->Find(key);
  if (const std::optional<bool> result = ResultFrom(known, kRole, turns)) {
    return *result;
  }
  const Success success = TryAllTurns<kRole>(p, turns, known.hint - 1);
  if (!context_.counter->Stopped()) {
    search::Proof proof = ProofOf(success.has_value(), kRole, turns);
    proof.hint = static_cast<uint8_t>(success.value_or(kNoHint) + 1);
    context_.table->Store(key, proof);
  }
  return success.has_value();
}

template <Role kRole>
Prover::Success Prover::TryAllTurns(const Position& p, int turns, int hint) {
  absl::InlinedVector<Child, kBatchSize> batch;
  Success success;
  const auto try_batch = [&] {
    success = FindKnownSuccess<kRole>(batch, turns);
    if (!success && IsWorthOrdering(p, kRole, turns)) {
      Rate<kRole>(p, batch, turns, hint);
      success = TryBestFirst<kRole>(batch, turns);
    } else if (!success) {
      success = TryInOrder<kRole>(batch, turns);
    }
    batch.clear();
    return success.has_value();
  };
  const auto add = [&](const Position& next, int push) {
    batch.push_back({.next = next, .push = push, .rating = 0});
    return batch.size() == kBatchSize && try_batch();
  };
  if (!ForEachTurn(p, add)) try_batch();
  if (success) killers_[static_cast<int>(kRole)][turns] = *success;
  return success;
}

// Enhanced transposition cut-offs (Plaat, Schaeffer, Pijls and de Bruin,
// "Exploiting graph properties of game trees", 1996).
template <Role kRole>
Prover::Success Prover::FindKnownSuccess(std::span<const Child> children,
                                         int turns) const {
  const int left = TurnsAfter(kRole, turns);
  if (!cutoffs_.table || left <= LeafSolver::kTurns) return std::nullopt;
  for (const Child& child : children) {
    context_.table->Prefetch(KeyOf(child.next, Other(kRole)));
  }
  for (const Child& child : children) {
    const search::Proof known =
        context_.table->Find(KeyOf(child.next, Other(kRole)));
    if (ResultFrom(known, Other(kRole), left) == false) return child.push;
  }
  return std::nullopt;
}

template <Role kRole>
Prover::Success Prover::TryInOrder(std::span<const Child> children, int turns) {
  for (const Child& child : children) {
    if (Try<kRole>(child, turns)) return child.push;
  }
  return std::nullopt;
}

template <Role kRole>
void Prover::Rate(const Position& p, std::span<Child> children, int turns,
                  int hint) {
  const int left = TurnsAfter(kRole, turns);
  const int killer = killers_[static_cast<int>(kRole)][turns];
  for (Child& child : children) {
    child.rating = gipf::RatePosition<Other(kRole)>(child.next, left) +
                   (child.push == killer ? kKillerBonus : 0) +
                   (child.push == hint ? kHintBonus : 0);
  }
  if (!cutoffs_.network_order || turns < PolicyOrdering::kFromTurns) return;
  if (!policy_ordering_) policy_ordering_.emplace();
  policy_ordering_->Rate(p, children);
}

template <Role kRole>
Prover::Success Prover::TryBestFirst(std::span<Child> children, int turns) {
  if (context_.busy != nullptr &&
      TurnsAfter(kRole, turns) >= kSharedFromTurns) {
    return TryInParallel<kRole>(children, turns);
  }
  // The first child usually succeeds if any does, so they are not sorted.
  for (auto child = children.begin(); child != children.end(); ++child) {
    std::iter_swap(child, std::ranges::max_element(child, children.end(), {},
                                                   &Child::rating));
    if (Try<kRole>(*child, turns)) return child->push;
  }
  return std::nullopt;
}

// ABDADA: all threads search the first child. They defer any other child that
// another thread is searching.
template <Role kRole>
Prover::Success Prover::TryInParallel(std::span<Child> children, int turns) {
  std::ranges::sort(children, std::ranges::greater(), &Child::rating);
  size_t deferred = 0;
  for (size_t i = 0; i < children.size(); ++i) {
    const Child child = children[i];
    const uint64_t hash = KeyOf(child.next, Other(kRole)).Hash();
    if (i > 0 && context_.busy->Contains(hash)) {
      children[deferred++] = child;
      continue;
    }
    context_.busy->Add(hash);
    const bool succeeds = Try<kRole>(child, turns);
    context_.busy->Remove(hash);
    if (succeeds) return child.push;
  }
  return TryInOrder<kRole>(children.first(deferred), turns);
}

// Also true after a stop, to end the caller's loop.
template <Role kRole>
bool Prover::Try(const Child& child, int turns) {
  return !Succeeds<Other(kRole)>(child.next, TurnsAfter(kRole, turns)) ||
         context_.counter->Stopped();
}

}  // namespace vierer::gipf
