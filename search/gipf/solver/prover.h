// GIPF's prover: a depth-first search of the AND/OR tree.
// search/gipf/solver/static_result.h states the question that each node
// answers.

#pragma once

#include <array>

#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "search/common/perft.h"
#include "search/gipf/solver/cost_network.h"
#include "search/gipf/solver/leaf_solver.h"
#include "search/gipf/solver/network_order.h"
#include "search/gipf/solver/static_result.h"
#include "search/solver/prover.h"

namespace vierer::gipf {

class Prover {
 public:
  using Game = Gipf;
  using Cutoffs = gipf::Cutoffs;

  // Far past what can be searched, yet within 4 MB of stack.
  static constexpr int kMaxTurns = 100;

  // For training, `network` replaces the built-in one.
  Prover(search::ProverContext context, Cutoffs cutoffs,
         const CostNetwork* network = nullptr)
      : context_(context),
        cutoffs_(cutoffs),
        network_order_(network, *context.counter),
        leaf_solver_(*context.counter, cutoffs) {}

  bool Wins(const Position& position, Player attacker, int turns);
  static int RatePosition(const Position& position, Player attacker, int turns);

 private:
  template <Role kRole>
  class Expansion;

  // `hopeless` says that the mover is expected to fail, so that the order of
  // his turns does not matter.
  template <Role kRole>
  bool Succeeds(const Position& p, int turns, bool hopeless = false);

  search::ProverContext context_;
  Cutoffs cutoffs_;
  NetworkOrder network_order_;
  LeafSolver leaf_solver_;
  // Killer moves: the push that last succeeded, by role and turns. Giving the
  // same reply to different moves also makes their subtrees transpose.
  std::array<std::array<int, kMaxTurns + 1>, 2> killers_ = {};
};

static_assert(search::Prover<Prover>);
static_assert(search::HasSymmetries<Gipf> && search::CountsMoves<Gipf>);

}  // namespace vierer::gipf
