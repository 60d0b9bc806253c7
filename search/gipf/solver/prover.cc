#include "search/gipf/solver/prover.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "engine/gipf/turns.h"
#include "search/common/busy_set.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/proof_key.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {

static_assert(Prover::kMaxTurns <= search::Proof::kMaxTurns);

// The search of one node's turns. Its functions return true to end that search:
// when a turn has succeeded, or after a stop.
template <Role kRole>
class Prover::Expansion {
 public:
  Expansion(Prover& prover, int turns, bool hopeless)
      : prover_(prover),
        killer_(prover.killers_[static_cast<int>(kRole)][turns]),
        turns_(turns),
        left_(TurnsAfter(kRole, turns)),
        hopeless_(hopeless) {}

  bool TryAllTurns(const Position& p) {
    return ForEachStart(
               p, [this](const Position& ready) { return List(ready); }) ||
           TryBatch();
  }

 private:
  static constexpr Role kOther = Other(kRole);
  // No list holds every position's turns, so they are searched in batches.
  static constexpr size_t kBatchSize = 96;
  // Threads share out the children of a node only if those are this deep.
  static constexpr int kSharedFromTurns = 4;

  [[gnu::noinline, gnu::flatten]] bool List(const Position& ready) {
    const auto test = [this](const Position& next, int push) {
      return TestAndAdd(next, push);
    };
    if (!OnlyPushes(ready)) return ForEachSequel(ready, test);
    const Pushes pushes(ready.Occupied());
    const PushSet open =
        pushes.Distinct(Alike(ready, Piece::kSingle)) &
        ViablePushes<kRole>(ready, pushes, turns_, prover_.cutoffs_);
    const PushSet rows = open & Pushes::Of(pushes.MakingRow(ready.mine));
    if (ForEachPush(ready, Piece::kSingle, rows, test)) return true;
    // A bound seldom decides a quiet push, unless a reserve is low.
    const bool worth_testing =
        ready.their_reserve <= 1 || ready.my_reserve <= kMaxMissing;
    // Beginning with the killer.
    const int first = killer_;
    for (const int offset : Each(std::rotr(open & ~rows, first))) {
      const int push = (first + offset) % 64;
      const Position next =
          Passed(Pushed(ready, kPushes[push], Piece::kSingle));
      if (worth_testing ? TestAndAdd(next, push) : Add(next, push)) return true;
    }
    return false;
  }

  [[gnu::noinline]] bool TestAndAdd(const Position& next, int push) {
    const std::optional<bool> settled =
        StaticResult<kOther>(next, left_, prover_.cutoffs_);
    if (!settled) return Add(next, push);
    prover_.context_.counter->Spend(1);
    return *settled ? prover_.context_.counter->Stopped() : Succeed(push);
  }

  bool Add(const Position& next, int push) {
    batch_[count_++] = {.next = next, .push = static_cast<uint8_t>(push)};
    return count_ == kBatchSize && TryBatch();
  }

  bool Succeed(int push) {
    killer_ = push;
    return true;
  }

  [[gnu::noinline]] bool TryBatch() {
    const std::span children(batch_, std::exchange(count_, 0));
    if (HasKnownSuccess(children)) return true;
    const bool ordered = children.size() > 1 && !hopeless_;
    if (ordered) Rate(children);
    if (prover_.context_.busy != nullptr && left_ >= kSharedFromTurns) {
      return TryInParallel(children);
    }
    // The first child usually succeeds if any does, so they are not sorted.
    for (auto child = children.begin(); child != children.end(); ++child) {
      if (ordered) {
        std::iter_swap(child, std::ranges::max_element(child, children.end(),
                                                       {}, &Child::rating));
      }
      if (Try(*child)) return true;
    }
    return false;
  }

  // Enhanced transposition cut-offs (Plaat, Schaeffer, Pijls and de Bruin,
  // "Exploiting graph properties of game trees", 1996).
  bool HasKnownSuccess(std::span<const Child> children) {
    if (!prover_.cutoffs_.table || turns_ <= LeafSolver::kTurns + 1)
      return false;
    const search::ProofTable& table = *prover_.context_.table;
    for (const Child& child : children)
      table.Prefetch(KeyOf(child.next, kOther));
    return !hopeless_ && std::ranges::any_of(children, [&](const Child& child) {
      return ResultFrom(table.Find(KeyOf(child.next, kOther)), kOther, left_) ==
                 false &&
             Succeed(child.push);
    });
  }

  void Rate(std::span<Child> children) {
    if (prover_.cutoffs_.network_order && turns_ >= NetworkOrder::kFromTurns) {
      prover_.network_order_.Rate(children, kRole, turns_, killer_);
      return;
    }
    constexpr int kKillerBonus = 15;
    for (Child& child : children) {
      child.rating = gipf::RatePosition<kOther>(child.next, left_) +
                     (child.push == killer_ ? kKillerBonus : 0);
    }
    // Some ratings are as much work as a node.
    for (size_t i = 0; i < children.size(); i += 4)
      prover_.context_.counter->CountNode();
  }

  // ABDADA: all threads search the first child, unless it is hopeless. They
  // defer any other that another thread is searching.
  bool TryInParallel(std::span<Child> children) {
    std::ranges::sort(children, std::ranges::greater(), &Child::rating);
    size_t deferred = 0;
    for (size_t i = 0; i < children.size(); ++i) {
      const Child child = children[i];
      const uint64_t hash = KeyOf(child.next, kOther).Hash();
      if ((i > 0 || hopeless_) && prover_.context_.busy->Contains(hash)) {
        children[deferred++] = child;
        continue;
      }
      const search::BusySet::Mark mark(prover_.context_.busy, hash);
      if (Try(child)) return true;
    }
    return std::ranges::any_of(
        children.first(deferred),
        [this](const Child& child) { return Try(child); });
  }

  bool Try(const Child& child) {
    return prover_.Succeeds<kOther>(child.next, left_, child.hopeless)
               ? prover_.context_.counter->Stopped()
               : Succeed(child.push);
  }

  Prover& prover_;
  int& killer_;
  int turns_;
  int left_;  // The children's turns.
  bool hopeless_;
  size_t count_ = 0;
  // In a union, so that it is not cleared for each node.
  union {
    Child batch_[kBatchSize];  // NOLINT(*-c-arrays)
  };
};

bool Prover::Wins(const Position& position, Player attacker, int turns) {
  return position.mover == attacker ? Succeeds<Role::kAttack>(position, turns)
                                    : !Succeeds<Role::kDefend>(position, turns);
}

int Prover::RatePosition(const Position& position, Player attacker, int turns) {
  return position.mover == attacker
             ? gipf::RatePosition<Role::kAttack>(position, turns)
             : gipf::RatePosition<Role::kDefend>(position, turns);
}

// After a stop the result means nothing.
template <Role kRole>
bool Prover::Succeeds(const Position& p, int turns, bool hopeless) {
  if (LeafSolver::Covers(p, kRole, turns))
    return leaf_solver_.Succeeds<kRole>(p, turns);
  context_.counter->CountNode();
  if (const std::optional<bool> settled =
          StaticResult<kRole>(p, turns, cutoffs_)) {
    return *settled;
  }
  const search::ProofKey key = KeyOf(p, kRole);
  if (cutoffs_.table) {
    if (const auto known = ResultFrom(context_.table->Find(key), kRole, turns))
      return *known;
  }
  const bool succeeds = Expansion<kRole>(*this, turns, hopeless).TryAllTurns(p);
  if (cutoffs_.table && !context_.counter->Stopped()) {
    context_.table->Store(key, ProofOf(succeeds, kRole, turns));
  }
  return succeeds;
}

}  // namespace vierer::gipf
