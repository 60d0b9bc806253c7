// The solver for two players on a board of up to 128 bits.
//
// It is negamax with a null window over Pons' scores (score.h), so both
// players' questions share one table. A node tests all its children before it
// searches any: first by static bounds, then in the table (enhanced
// transposition cut-offs).

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <type_traits>

#include "base/large_pages.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/shapes.h"
#include "search/common/busy_set.h"
#include "search/common/node_counter.h"
#include "search/ng/book/book.h"
#include "search/ng/book/key.h"
#include "search/ng/node.h"
#include "search/ng/score.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/bound.h"
#include "search/ng/solver/follow_up.h"
#include "search/ng/solver/move_order.h"
#include "search/ng/solver/narrow_table.h"
#include "search/ng/solver/shared_path.h"
#include "search/ng/solver/table.h"

namespace vierer::ng {

template <typename Shape>
class NegamaxSolver final : public BoardSolver {
 public:
  NegamaxSolver(const Board& board, Context context, Cutoffs cutoffs)
      : nodes_(board),
        follow_up_(board),
        order_(nodes_),
        shared_table_(context.table->As<Store>()),
        own_table_(base::LargePageMemory::Allocate(kOwnTableBytes)),
        counter_(*context.counter),
        busy_(context.busy),
        cutoffs_(cutoffs),
        // Each ply has a child for each column at most.
        children_(std::make_unique_for_overwrite<Child[]>(
            board.Dimensions().width * board.Dimensions().Cells())) {
    cutoffs_.mirror &= board.IsSymmetric();
    if (cutoffs_.book != nullptr) {
      book_from_ = Count(nodes_.frame.cells) - cutoffs_.book->MostStones();
    }
    if constexpr (std::is_same_v<Store, NarrowTable>) {
      // Only a table of less than 256 KB can be too small for the keys.
      cutoffs_.table &= shared_table_.KeyBits() >= board.Dimensions().Cells();
    }
  }

  bool Wins(const Position& position, Player attacker, int turns) override {
    const Node<Bits> node = nodes_.Of(position);
    const int free = Count(nodes_.Free(node));
    const bool attacking = attacker == position.Mover();
    const int free_at_last_turn =
        free - (2 * (turns - 1)) - (attacking ? 0 : 1);
    const int needed = std::max(WinScore(free_at_last_turn), 1);
    shared_from_ = cutoffs_.own_plies + (2 * (needed - 1));
    const int beta = attacking ? needed : 1 - needed;
    return (SearchRoot(node, free, beta) >= beta) == attacking;
  }

 private:
  using Bits = Shape::Bits;
  using Store =
      std::conditional_t<std::is_same_v<Bits, OneWord>, NarrowTable, WideTable>;

  // For Cutoffs::own_plies.
  static constexpr size_t kOwnTableBytes = 256 << 10;
  // Threads split only nodes that are this many plies above those.
  static constexpr int kUnsplitPlies = 2;

  struct Child {
    Node<Bits> node;
    Store::Slot slot;
    Cell cell;
  };

  // What one call of Search works with.
  struct Ply {
    bool CutsOff() const { return best >= beta; }

    const Node<Bits>& node;
    int free;
    int beta;
    bool mirror;
    Store& table;  // The children's.
    Child* children;
    int count = 0;
    int best = kNoBound;  // The best score of the moves that are done.
  };

  int SearchRoot(const Node<Bits>& node, int free, int beta) {
    counter_.CountNode();
    if ((node.my_threats & node.landings) != 0) return WinScore(free);
    if (node.safe == 0) return -WinScore(free - 1);
    if (WinScore(free - 2) < beta) return WinScore(free - 2);
    Store& table = TableFor(free);
    const Child root = {node, table.SlotOf(KeyOf(node, cutoffs_.mirror)),
                        kNoCell};
    const Bound known = table.Find(root.slot);
    if (known.Decides(beta)) return known.value;
    return -SearchChild(
        {node, free + 1, 1 - beta, cutoffs_.mirror, table, children_.get()},
        root);
  }

  // A lower bound on the mover's score if that is `beta` or more, and else an
  // upper bound. Requires that he has a safe move, and no winning one.
  int Search(const Node<Bits>& node, int free, int beta, bool mirror,
             Child* spare) {
    counter_.CountNode();
    if constexpr (std::is_same_v<Shape, Classic>) {
      if (free >= book_from_) [[unlikely]] {
        const Book::Range known =
            cutoffs_.book->Find(BookKey::Of(node.mine, node.open));
        if (known.lower >= beta) return known.lower;
        if (known.upper < beta) return known.upper;
      }
    }
    // Once a stone's mirror cell holds an opposing stone, no later position is
    // symmetric.
    mirror = mirror && (node.mine & nodes_.frame.Mirrored(node.theirs)) == 0;
    Ply ply = {node, free, beta, mirror, TableFor(free - 1), spare};
    Expand(ply);
    if (ply.CutsOff() || ply.count == 0) return ply.best;
    Ranks ranks;
    const int left = LookUp(ply, ranks);
    if (!ply.CutsOff()) SearchChildren(ply, ranks, left);
    return ply.best;
  }

  // Lists the children that their static bounds do not decide.
  [[gnu::always_inline]] void Expand(Ply& ply) {
    for (Bits rest = ply.node.safe; rest != 0; rest &= rest - 1) {
      const Node<Bits> next = nodes_.After(ply.node, FirstOnly(rest));
      const auto [lower, upper] = StaticBounds(next, ply.free - 1, ply.beta);
      if (lower >= ply.beta) {
        ply.best = lower;
        return;
      }
      if (upper < ply.beta) {
        ply.best = std::max(ply.best, upper);
        continue;
      }
      const auto slot = ply.table.SlotOf(KeyOf(next, ply.mirror));
      ply.table.Prefetch(slot);
      ply.children[ply.count++] = {next, slot, First(rest)};
    }
  }

  struct Range {
    int lower;
    int upper;
  };

  // Bounds on the score of the player whose safe move has led to `next`, which
  // has `free` free cells. He needs a score of `beta`.
  [[gnu::always_inline]] Range StaticBounds(const Node<Bits>& next, int free,
                                            int beta) const {
    if (next.safe == 0) {
      const int score = next.landings == 0 ? 0 : WinScore(free - 1);
      return {score, score};
    }
    Range range = {-WinScore(free - 2), WinScore(free - 3)};
    if (range.upper < beta) return range;
    if (cutoffs_.follow_up) {
      range.lower = std::max(range.lower, follow_up_.Score(nodes_, next, beta));
      // There the strategy succeeds whenever the test below would.
      if (Shape::kPlain && free % 2 == 0) return range;
    }
    if (cutoffs_.windows && beta <= 0 &&
        nodes_.frame.Fours(next.mine | nodes_.Free(next)) == 0) {
      range.lower = std::max(range.lower, 0);
    }
    return range;
  }

  // A child's rank is its rating, with its index in the low bits.
  static constexpr int kMaxChildren = 64;
  using Ranks = std::array<int, kMaxChildren>;

  // Ranks the children that the table does not decide, and counts them.
  [[gnu::always_inline]] int LookUp(Ply& ply, Ranks& ranks) {
    // Rating comes first, while the entries are on their way from memory.
    ranks[0] = 0;
    if (ply.count > 1) {
      const auto begun = order_.BegunIn(nodes_, ply.node);
      for (int i = 0; i < ply.count; ++i) {
        const Child& child = ply.children[i];
        ranks[i] = i + (kMaxChildren *
                        order_.Rate(ply.node, begun, child.cell, child.node));
      }
    }
    int left = 0;
    for (int i = 0; i < ply.count; ++i) {
      const Bound known = ply.table.Find(ply.children[i].slot);
      const bool settled = known.Decides(1 - ply.beta);
      ply.best = std::max(ply.best, settled ? -known.value : kNoBound);
      ranks[left] = ranks[i];
      left += settled ? 0 : 1;
    }
    return left;
  }

  [[gnu::always_inline]] void SearchChildren(Ply& ply, Ranks& ranks, int left) {
    constexpr int kDeferred = 1 << 28;
    const bool shared =
        busy_ != nullptr && ply.free > shared_from_ + kUnsplitPlies;
    for (bool first = true; left > 0; first = false) {
      for (int i = 1; i < left; ++i) {
        const auto [low, high] = std::minmax({ranks[i - 1], ranks[i]});
        ranks[i - 1] = low;
        ranks[i] = high;
      }
      int& rank = ranks[left - 1];
      const Child& child = ply.children[rank & (kMaxChildren - 1)];
      if (shared && !first && rank > -kDeferred / 2 &&
          busy_->Contains(HashOf(child))) {
        rank -= kDeferred;
        continue;
      }
      --left;
      ply.best = std::max(ply.best, shared ? SearchShared(ply, child)
                                           : SearchChild(ply, child));
      if (ply.CutsOff() || Unwinding()) return;
    }
  }

  // The score of the move to `child`.
  [[gnu::always_inline]] int SearchChild(const Ply& ply, const Child& child) {
    const uint64_t nodes_before = counter_.Nodes();
    const int beta = 1 - ply.beta;
    const int score = Search(child.node, ply.free - 1, beta, ply.mirror,
                             ply.children + ply.count);
    if (cutoffs_.table && !Unwinding()) {
      ply.table.Store(child.slot, Bound::Of(score, /*is_lower=*/score >= beta,
                                            counter_.Nodes() - nodes_before));
    }
    return -score;
  }

  // Another thread may solve the child before or while this one searches it.
  [[gnu::noinline]] int SearchShared(Ply ply, const Child& child) {
    const Bound known = ply.table.Find(child.slot);
    if (known.Decides(1 - ply.beta)) return -known.value;
    if (path_.FindOvertaken(shared_table_, counter_.Nodes())) return kNoBound;
    const search::BusySet::Mark mark(busy_, HashOf(child));
    path_.Enter(child.slot, 1 - ply.beta);
    const int score = SearchChild(ply, child);
    const std::optional<int> settled = path_.Leave();
    return settled ? -*settled : score;
  }

  // If true, the search must return, and its scores are not valid.
  bool Unwinding() const { return counter_.Stopped() || path_.IsOvertaken(); }

  Store& TableFor(int free) {
    return free < shared_from_ ? own_table_ : shared_table_;
  }
  Bits KeyOf(const Node<Bits>& node, bool mirror) const {
    const Bits key = nodes_.Key(node);
    return mirror ? std::min(key, nodes_.frame.Mirrored(key)) : key;
  }
  uint64_t HashOf(const Child& child) const {
    return WideTable::SlotOf(nodes_.Key(child.node)).Hash();
  }

  Nodes<Shape> nodes_;
  FollowUp<Shape> follow_up_;
  MoveOrdering<Shape> order_;
  Store& shared_table_;
  Store own_table_;
  // For the current question: a node with at least this many free cells is in
  // the shared table.
  int shared_from_ = 0;
  // A node with at least this many free cells may be in the book.
  int book_from_ = std::numeric_limits<int>::max();
  search::NodeCounter& counter_;
  search::BusySet* busy_;
  SharedPath<Store> path_;
  Cutoffs cutoffs_;
  std::unique_ptr<Child[]> children_;  // Of all plies, as a stack.
};

}  // namespace vierer::ng
