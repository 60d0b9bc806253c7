// GIPF's prover: a depth-first search of the AND/OR tree.
// search/gipf/solver/static_result.h states the question that each node
// answers.

#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "search/common/perft.h"
#include "search/gipf/solver/leaf_solver.h"
#include "search/gipf/solver/policy_ordering.h"
#include "search/gipf/solver/static_result.h"
#include "search/solver/prover.h"

namespace vierer::gipf {

class Prover {
 public:
  using Game = Gipf;
  using Cutoffs = gipf::Cutoffs;

  // Far past what can be searched, yet within 4 MB of stack.
  static constexpr int kMaxTurns = 100;

  Prover(search::ProverContext context, Cutoffs cutoffs)
      : context_(context),
        cutoffs_(cutoffs),
        leaf_solver_(*context.counter, cutoffs) {}

  bool Wins(const Position& position, Player attacker, int turns);
  static int RatePosition(const Position& position, Player attacker, int turns);

 private:
  // The push of a turn that succeeds. After a stop it means nothing.
  using Success = std::optional<int>;

  // In all of these, `turns` and `kRole` are those of the node being searched.
  template <Role kRole>
  bool Succeeds(const Position& p, int turns);
  template <Role kRole>
  bool SucceedsByTable(const Position& p, int turns);
  template <Role kRole>
  Success TryAllTurns(const Position& p, int turns, int hint);
  template <Role kRole>
  Success FindKnownSuccess(std::span<const Child> children, int turns) const;
  template <Role kRole>
  Success TryInOrder(std::span<const Child> children, int turns);
  template <Role kRole>
  void Rate(const Position& p, std::span<Child> children, int turns, int hint);
  template <Role kRole>
  Success TryBestFirst(std::span<Child> children, int turns);
  template <Role kRole>
  Success TryInParallel(std::span<Child> children, int turns);
  template <Role kRole>
  bool Try(const Child& child, int turns);

  search::ProverContext context_;
  Cutoffs cutoffs_;
  LeafSolver leaf_solver_;
  // Made when first needed, so that a short search never loads the network.
  std::optional<PolicyOrdering> policy_ordering_;
  // Killer moves: the push that last succeeded, by role and turns. Giving the
  // same reply to different moves also makes their subtrees transpose.
  std::array<std::array<int, kMaxTurns + 1>, 2> killers_ = {};
};

static_assert(search::Prover<Prover>);
static_assert(search::HasSymmetries<Gipf> && search::CountsMoves<Gipf>);

}  // namespace vierer::gipf
