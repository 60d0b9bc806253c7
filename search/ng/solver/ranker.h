// Ranks the children of NegamaxSolver's nodes: by the quick order, and far from
// the horizon by the network too. Nothing here decides a result.

#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "engine/ng/bits.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/children.h"
#include "search/ng/solver/move_order.h"
#include "search/ng/solver/order_inputs.h"
#include "search/ng/solver/order_network.h"
#include "search/ng/solver/order_weights.h"

namespace vierer::ng {

// By the child's number, which is also in the low bits of each.
using Ranks = std::array<int, kMaxChildren>;

inline int BestOf(ChildSet children, const Ranks& ranks) {
  int best = std::numeric_limits<int>::min();
  for (; children != 0; children &= children - 1) {
    best = std::max(best, ranks[First(children)]);
  }
  return best & (kMaxChildren - 1);
}

template <typename Shape>
class Ranker {
 public:
  using Bits = Shape::Bits;

  // `nodes` must outlive this object. `uppers` are those of FollowUp.
  Ranker(const Nodes<Shape>& nodes, Bits uppers, const Cutoffs& cutoffs)
      : nodes_(nodes),
        orders_{{{nodes, WeightsOf(cutoffs)[0]},
                 {nodes, WeightsOf(cutoffs)[1]},
                 {nodes, WeightsOf(cutoffs)[0]},
                 {nodes, WeightsOf(cutoffs)[1]}}},
        inputs_(nodes, uppers),
        network_(cutoffs.network != nullptr
                     ? *cutoffs.network
                     : OrderNetwork::BuiltIn(Shape::kPlain)),
        network_from_(cutoffs.network_order ? kNetworkFromPlies
                                            : std::numeric_limits<int>::max()) {
  }

  // Those that are open.
  void Rank(const Node<Bits>& node, const Children<Bits>& children,
            Question question, Ranks& ranks) const {
    const MoveOrdering<Shape>& order = orders_[IndexOf(question)];
    std::array<Numbers, kMaxChildren / kLanes> ratings;
    for (int i = 0; i < children.batch_count; ++i) {
      const Batch<Bits>& batch = children.batches[i];
      ratings[i] = order.RateThreats(node, batch.moves, batch.nodes);
      if (question.Plies() >= network_from_)
        ratings[i] += AskNetwork(node, batch, question);
    }
    const auto begun = order.BegunIn(nodes_, node);
    for (ChildSet rest = children.open; rest != 0; rest &= rest - 1) {
      const unsigned child = First(rest);
      const int rating =
          static_cast<int>(ratings[child / kLanes][child % kLanes]) +
          order.RateCell(begun, children.CellOf(child));
      ranks[child] = (rating * kMaxChildren) + static_cast<int>(child);
    }
  }

  // Of the children that were `tried`, only `best` has succeeded.
  void Learn(const Children<Bits>& children, Question question, ChildSet tried,
             int best) {
    for (; tried != 0; tried &= tried - 1) {
      const int child = First(tried);
      orders_[IndexOf(question)].Learn(children.CellOf(child), child == best);
    }
  }

 private:
  // With fewer, the network would take longer than it saves.
  static constexpr int kNetworkFromPlies = 16;
  // What is learnt from this many plies is kept apart from the rest.
  static constexpr int kFarPlies = 10;

  static const OrderWeights& WeightsOf(const Cutoffs& cutoffs) {
    if (cutoffs.weights != nullptr) return *cutoffs.weights;
    return Shape::kPlain ? kRectangleWeights : kShapedWeights;
  }
  static int IndexOf(Question question) {
    return (question.Plies() >= kFarPlies ? 2 : 0) +
           (question.Attacks() ? 1 : 0);
  }

  [[gnu::noinline]] Numbers AskNetwork(const Node<Bits>& node,
                                       const Batch<Bits>& batch,
                                       Question question) const {
    return network_.Rate(inputs_.Of(node, batch.moves, batch.nodes, question),
                         question);
  }

  const Nodes<Shape>& nodes_;
  std::array<MoveOrdering<Shape>, 4> orders_;  // By IndexOf().
  InputCounter<Shape> inputs_;
  const OrderNetwork& network_;
  int network_from_;
};

}  // namespace vierer::ng
