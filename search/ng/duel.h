// The search for two players on a board of one word or two.
//
// It is negamax with a null window over Pons' scores (score.h), so both players'
// questions share one table. A node looks at all its children before it searches
// any: first at what needs no table, then at what the table knows.

#ifndef VIERER_SEARCH_NG_DUEL_H_
#define VIERER_SEARCH_NG_DUEL_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "search/busy_set.h"
#include "search/ng/bound.h"
#include "search/ng/follow_up.h"
#include "search/ng/inner_loop.h"
#include "search/ng/narrow_table.h"
#include "search/ng/node.h"
#include "search/ng/order.h"
#include "search/ng/score.h"
#include "search/ng/table.h"

namespace vierer::ng {

template <typename Shape>
class Duel final : public InnerLoop {
 public:
  Duel(const Board& board, Context context, Cutoffs cutoffs)
      : nodes_(board),
        order_(nodes_),
        table_(context.table->As<Store>()),
        watch_(*context.watch),
        busy_(context.busy),
        cutoffs_(cutoffs),
        // Each ply has a child for each column at most.
        children_(board.Dimensions().width * board.Dimensions().Cells()) {
    cutoffs_.mirror &= board.IsSymmetric();
  }

  bool Wins(const Position& position, Player attacker, int turns) override {
    const Node<Bits> node = nodes_.Of(position);
    const int free = Count(nodes_.Free(node));
    const bool attacking = attacker == position.Mover();
    const int free_at_last_turn = free - (2 * (turns - 1)) - (attacking ? 0 : 1);
    const int needed = std::max(WinScore(free_at_last_turn), 1);
    const int beta = attacking ? needed : 1 - needed;
    return (SearchRoot(node, free, beta) >= beta) == attacking;
  }

 private:
  using Bits = Shape::Bits;
  using Store =
      std::conditional_t<std::is_same_v<Bits, OneWord>, NarrowTable, WideTable>;

  struct Child {
    Node<Bits> node;
    Store::Slot slot;
    Cell cell;
  };

  // What one call of Search works with.
  struct Ply {
    const Node<Bits>& node;
    int free;
    int beta;
    bool may_mirror;
    Child* children;
    int count = 0;
    int best = kNoBound;  // The most that the moves dealt with can score.

    bool CutsOff() const { return best >= beta; }
  };

  // With fewer free cells, a node is not worth splitting among threads.
  static constexpr int kFewestFreeToShare = 18;

  int SearchRoot(const Node<Bits>& node, int free, int beta) {
    watch_.CountNode();
    if ((node.my_threats & node.landings) != 0) return WinScore(free);
    if (node.safe == 0) return -WinScore(free - 1);
    if (WinScore(free - 2) < beta) return WinScore(free - 2);
    const Child root = {node, table_.SlotOf(KeyOf(node, cutoffs_.mirror)), kNoCell};
    const Bound known = cutoffs_.table ? table_.Find(root.slot) : Bound{};
    if (known.IsAtLeast(beta) || known.IsBelow(beta)) return known.value;
    return SearchAndStore(root, free, beta, cutoffs_.mirror, children_.data());
  }

  int SearchAndStore(const Child& child, int free, int beta, bool may_mirror,
                     Child* spare) {
    const uint64_t nodes_before = watch_.Nodes();
    const int score = Search(child.node, free, beta, may_mirror, spare);
    if (cutoffs_.table && !watch_.Stopped()) {
      table_.Store(child.slot, Bound::Of(score, /*is_lower=*/score >= beta,
                                         watch_.Nodes() - nodes_before));
    }
    return score;
  }

  // A lower bound on the mover's score if that is `beta` or more, and else an
  // upper bound. Requires that he has a safe move, and no winning one.
  int Search(const Node<Bits>& node, int free, int beta, bool may_mirror,
             Child* spare) {
    watch_.CountNode();
    // Once a stone faces one of the other's, no later position is symmetric.
    may_mirror = may_mirror && (node.mine & nodes_.frame.Mirrored(node.theirs)) == 0;
    Ply ply = {node, free, beta, may_mirror, spare};
    Expand(ply);
    if (ply.CutsOff() || ply.count == 0) return ply.best;
    if (cutoffs_.table) LookUp(ply);
    if (ply.CutsOff() || ply.count == 0) return ply.best;
    SearchChildren(ply);
    return ply.best;
  }

  // Lists the children that need more than a look.
  [[gnu::always_inline]] void Expand(Ply& ply) {
    for (Bits rest = ply.node.safe; rest != 0; rest &= rest - 1) {
      const Node<Bits> next = nodes_.After(ply.node, FirstOnly(rest));
      const auto [least, most] = Judge(next, ply.free - 1, ply.beta);
      if (least >= ply.beta) {
        ply.best = least;
        return;
      }
      if (most < ply.beta) {
        ply.best = std::max(ply.best, most);
        continue;
      }
      const auto slot = table_.SlotOf(KeyOf(next, ply.may_mirror));
      table_.Prefetch(slot);
      ply.children[ply.count++] = {next, slot, First(rest)};
    }
  }

  struct Range {
    int least;
    int most;
  };

  // What the player scores who has just made a safe move.
  [[gnu::always_inline]] Range Judge(const Node<Bits>& next, int free, int beta) const {
    if (next.safe == 0) {
      const int score = next.landings == 0 ? 0 : WinScore(free - 1);
      return {score, score};
    }
    Range range = {-WinScore(free - 2), WinScore(free - 3)};
    if (range.most < beta) return range;
    if (cutoffs_.windows) {
      // Only a player who must win needs a window.
      const Bits stones = beta > 0 ? next.theirs : next.mine;
      if (nodes_.frame.Fours(stones | nodes_.Free(next)) == 0) {
        (beta > 0 ? range.most : range.least) = 0;
      }
    }
    if constexpr (Shape::kPlain) {
      if (cutoffs_.follow_up) {
        range.least = std::max(range.least, FollowUpScore(nodes_.frame, next, free, beta));
      }
    }
    return range;
  }

  // Drops the children that the table has settled.
  [[gnu::always_inline]] void LookUp(Ply& ply) {
    int kept = 0;
    for (const Child& child : std::span(ply.children, ply.count)) {
      const Bound known = table_.Find(child.slot);
      if (known.IsBelow(1 - ply.beta)) {
        ply.best = -known.value;
        return;
      }
      if (known.IsAtLeast(1 - ply.beta)) {
        ply.best = std::max(ply.best, -known.value);
      } else {
        ply.children[kept++] = child;
      }
    }
    ply.count = kept;
  }

  [[gnu::always_inline]] void SearchChildren(Ply& ply) {
    // A child's rank is its rating, with its index in the low bits.
    constexpr int kIndexBits = 6;
    std::array<int, 1 << kIndexBits> ranks;
    ranks[0] = 0;
    if (ply.count > 1) {
      const Bits free = nodes_.Free(ply.node);
      const auto mine = order_.BegunBy(nodes_, ply.node.mine, free);
      const auto theirs = order_.BegunBy(nodes_, ply.node.theirs, free);
      for (int i = 0; i < ply.count; ++i) {
        const Child& child = ply.children[i];
        ranks[i] = (order_.Rate(mine, theirs, child.cell, child.node) << kIndexBits) + i;
      }
    }
    const bool shared = busy_ != nullptr && ply.free >= kFewestFreeToShare;
    constexpr int kPutOff = 1 << 28;
    for (int left = ply.count; left > 0;) {
      int* const top = std::max_element(ranks.data(), ranks.data() + left);
      const Child& child = ply.children[*top & ((1 << kIndexBits) - 1)];
      if (shared && left < ply.count && *top > -kPutOff / 2 &&
          busy_->Contains(HashOf(child))) {
        *top -= kPutOff;
        continue;
      }
      *top = ranks[--left];
      ply.best = std::max(ply.best, shared ? SearchShared(ply, child) : SearchChild(ply, child));
      if (ply.CutsOff() || watch_.Stopped()) return;
    }
  }

  int SearchChild(const Ply& ply, const Child& child) {
    return -SearchAndStore(child, ply.free - 1, 1 - ply.beta, ply.may_mirror,
                           ply.children + ply.count);
  }

  // Another thread may have settled the child since the table was asked.
  [[gnu::noinline]] int SearchShared(const Ply& ply, const Child& child) {
    const Bound known = cutoffs_.table ? table_.Find(child.slot) : Bound{};
    if (known.IsBelow(1 - ply.beta) || known.IsAtLeast(1 - ply.beta)) {
      return -known.value;
    }
    const search::BusySet::Mark mark(busy_, HashOf(child));
    return SearchChild(ply, child);
  }

  Bits KeyOf(const Node<Bits>& node, bool mirror) const {
    const Bits key = nodes_.Key(node);
    return mirror ? std::min(key, nodes_.frame.Mirrored(key)) : key;
  }
  uint64_t HashOf(const Child& child) const {
    return WideTable::SlotOf(nodes_.Key(child.node)).Hash();
  }

  Nodes<Shape> nodes_;
  Order<Shape> order_;
  Store& table_;
  search::Watch& watch_;
  search::BusySet* busy_;
  Cutoffs cutoffs_;
  std::vector<Child> children_;  // Of all plies, as a stack.
};

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_DUEL_H_
