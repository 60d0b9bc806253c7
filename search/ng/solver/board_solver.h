// The interface of 4Gewinnt-NG's three solvers. One of them is chosen for a
// board, and is called once for each question, not for each node.

#pragma once

#include "engine/game.h"
#include "engine/ng/position.h"
#include "search/ng/book/book.h"
#include "search/ng/solver/order_network.h"
#include "search/ng/solver/order_weights.h"
#include "search/ng/solver/table.h"
#include "search/solver/prover.h"

namespace vierer::ng {

using Context = search::ContextWith<Table>;

struct Cutoffs {
  bool table = true;
  // Mirror images share an entry.
  bool mirror = true;
  // A player with no room for a line in the time left does not win.
  bool windows = true;
  // For two players in one or two words: see follow_up.h.
  bool follow_up = true;
  // If set, the search on the classic board ends at the book's positions.
  const Book* book = nullptr;
  // A miss in the cache costs more than a node. So the last plies of a
  // question, which have most of the nodes and the smallest subtrees, go to a
  // table that the cache holds, one for each thread.
  int own_plies = 14;
  // A network orders the moves far from the horizon.
  bool network_order = true;
  // For training: if set, these replace the built-in ones.
  const OrderWeights* weights = nullptr;
  const OrderNetwork* network = nullptr;
};

// The most players for whom a small board has a solver of its own.
inline constexpr int kMaxCoalitionPlayers = 4;

class BoardSolver {
 public:
  virtual ~BoardSolver() = default;

  // As search::Prover's. Requires a game that is not over, and a turn or more.
  virtual bool Wins(const Position& position, Player attacker, int turns) = 0;
};

}  // namespace vierer::ng
