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
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/score.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/bound.h"
#include "search/ng/solver/children.h"
#include "search/ng/solver/follow_up.h"
#include "search/ng/solver/narrow_table.h"
#include "search/ng/solver/ranker.h"
#include "search/ng/solver/shared_path.h"
#include "search/ng/solver/table.h"

namespace vierer::ng {

template <typename Shape>
class NegamaxSolver final : public BoardSolver {
 public:
  NegamaxSolver(const Board& board, Context context, Cutoffs cutoffs)
      : nodes_(board),
        follow_up_(board),
        ranker_(nodes_, follow_up_.Uppers(), cutoffs),
        shared_table_(context.table->As<Store>()),
        own_table_(base::LargePageMemory::Allocate(kOwnTableBytes)),
        counter_(*context.counter),
        busy_(context.busy),
        cutoffs_(cutoffs),
        // Each ply has a child for each column at most.
        batches_(std::make_unique_for_overwrite<Batch<Bits>[]>(
            (1 + (board.Dimensions().width / kLanes)) *
            board.Dimensions().Cells())) {
    const Size size = board.Dimensions();
    for (int column = 0; column < std::min(size.width, kLanes); ++column) {
      columns_.Set(column, nodes_.frame.Columns(Bits{1} << size.At(column, 0)));
    }
    cutoffs_.mirror &= board.IsSymmetric();
    if (cutoffs_.book != nullptr) {
      book_from_ = Count(nodes_.frame.cells) - cutoffs_.book->MostStones();
    }
    if constexpr (std::is_same_v<Store, NarrowTable>) {
      // Only a table of less than 256 KB can be too small for the keys.
      cutoffs_.table &= shared_table_.KeyBits() >= size.Cells();
    }
  }

  bool Wins(const Position& position, Player attacker, int turns) override {
    const Node<Bits> node = nodes_.Of(position);
    const int free = Count(nodes_.Free(node));
    const bool attacking = attacker == position.Mover();
    const int free_at_last_turn =
        free - (2 * (turns - 1)) - (attacking ? 0 : 1);
    const int needed = std::max(WinScore(free_at_last_turn), 1);
    horizon_ = 2 * (needed - 1);
    const int beta = attacking ? needed : 1 - needed;
    return (SearchRoot(node, free, beta) >= beta) == attacking;
  }

 private:
  using Bits = Shape::Bits;
  using Set = Many<Bits>;
  using Store =
      std::conditional_t<std::is_same_v<Bits, OneWord>, NarrowTable, WideTable>;
  using Slot = Store::Slot;

  // For Cutoffs::own_plies.
  static constexpr size_t kOwnTableBytes = 256 << 10;
  // Threads split only nodes that are this many plies above those.
  static constexpr int kUnsplitPlies = 2;
  // With fewer plies to the horizon, a node is not worth storing, and its moves
  // are not worth ordering.
  static constexpr int kStoredFromPlies = 5;
  static constexpr int kOrderedFromPlies = 6;
  // With fewer, a forced move is not worth the test for a follow-up.
  static constexpr int kForcedInLanesFromPlies = 10;

  // What one call of Search works with.
  struct Ply {
    bool CutsOff() const { return best >= beta; }
    bool IsDecided() const { return CutsOff() || children.open == 0; }

    const Node<Bits>& node;
    int free;
    int beta;
    bool mirror;
    Store* table;  // The children's, if they have one.
    Children<Bits> children;
    int best = kNoBound;  // The best score of the children that are decided.
  };
  // By the child's number.
  using Slots = std::array<Slot, kMaxChildren>;

  int SearchRoot(const Node<Bits>& node, int free, int beta) {
    counter_.CountNode();
    if ((node.my_threats & node.landings) != 0) return WinScore(free);
    if (node.safe == 0 || beta <= -WinScore(free - 1))
      return -WinScore(free - 1);
    if (WinScore(free - 2) < beta) return WinScore(free - 2);
    return LookUpOrSearch(node, free, beta, cutoffs_.mirror, batches_.get());
  }

  // A lower bound on the mover's score if that is `beta` or more, and else an
  // upper bound. Requires that `safe` is not empty, that he cannot win at once,
  // that a win with his next move reaches `beta`, and that a loss at once does
  // not. `spare` is room for batches.
  [[gnu::flatten, gnu::noinline]] int Search(const Node<Bits>& node, int free,
                                             int beta, bool mirror,
                                             Batch<Bits>* spare) {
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
    if (Shape::kPlain && IsSingle(node.safe) &&
        free < horizon_ + kForcedInLanesFromPlies) {
      const Node<Bits> next = nodes_.After(node, node.safe);
      if (next.safe == 0) return WinScore(free - 2);
      if (WinScore(free - 4) < beta) return WinScore(free - 4);
      if (-WinScore(free - 3) >= beta) return -WinScore(free - 3);
      return -LookUpOrSearch(next, free - 1, 1 - beta, mirror, spare);
    }
    Ply ply = {node, free, beta, mirror, TableFor(free - 1), {spare}};
    const bool by_column = Shape::kPlain && nodes_.frame.size.width <= kLanes;
    Bits rest = by_column ? 0 : node.safe;
    const Node<Set> first =
        Expand(ply, by_column ? columns_ & node.safe : TakeMoves(rest));
    if (rest == 0) {
      if (!ply.IsDecided()) TryStrategies(ply, first, 0);
    } else {
      // The result must not depend on the number of lanes, so that all
      // processors count the same nodes.
      while (rest != 0) Expand(ply, TakeMoves(rest));
      for (int i = 0; i < ply.children.batch_count && !ply.IsDecided(); ++i) {
        TryStrategies(ply, spare[i].nodes, i);
      }
    }
    if (ply.IsDecided()) return ply.best;
    Slots slots;
    if (ply.table != nullptr) LookUp(ply, slots);
    if (!ply.IsDecided()) SearchChildren(ply, slots);
    return ply.best;
  }

  // Adds a batch with these moves, and decides those that end the game or come
  // too late.
  Node<Set> Expand(Ply& ply, const Set& moves) {
    const Node<Set> next = nodes_.After(ply.node, moves);
    const int free = ply.free - 1;
    unsigned open = Filled(moves);
    const auto decide = [&](unsigned lanes, int score) {
      ply.best = std::max(ply.best, (open & lanes) != 0 ? score : kNoBound);
      open &= ~lanes;
    };
    if constexpr (!Shape::kPlain) {
      decide(Filled(next.my_threats & next.landings), -WinScore(free));
      decide(~Filled(next.landings), 0);
    }
    decide(~Filled(next.safe), WinScore(free - 1));
    if (WinScore(free - 3) < ply.beta)
      decide(nodes_.SurelySafe(next), WinScore(free - 3));
    if (-WinScore(free - 2) >= ply.beta) decide(open, -WinScore(free - 2));
    if (open == 0) return next;
    Children<Bits>& children = ply.children;
    children.open |= ChildSet{open} << (children.batch_count * kLanes);
    children.batches[children.batch_count++] = {next, moves};
    return next;
  }

  // Cuts off with the first move of a batch that is good enough with no search.
  void TryStrategies(Ply& ply, const Node<Set>& next, int batch) const {
    Numbers scores = Numbers{} + kNoBound;
    if (cutoffs_.follow_up) scores = follow_up_.Scores(nodes_, next, ply.beta);
    // An opponent with no room for a line does not win. On a rectangle with an
    // even number of free cells, the follow-up has said so already.
    if (cutoffs_.windows && ply.beta <= 0 &&
        !(Shape::kPlain && cutoffs_.follow_up && ply.free % 2 != 0)) {
      const Numbers harmless =
          IsEmpty(nodes_.frame.Fours(next.mine | nodes_.Free(next)));
      scores = (harmless & (scores < 0)) ? Numbers{} : scores;
    }
    const ChildSet enough = LanesWhere(scores >= ply.beta) &
                            (ply.children.open >> (batch * kLanes));
    if (enough != 0) ply.best = static_cast<int>(scores[First(enough)]);
  }

  // Decides what the table can.
  void LookUp(Ply& ply, Slots& slots) const {
    ChildSet& open = ply.children.open;
    for (ChildSet rest = open; rest != 0; rest &= rest - 1) {
      const int child = First(rest);
      slots[child] =
          ply.table->SlotOf(KeyOf(ply.children.NodeOf(child), ply.mirror));
      ply.table->Prefetch(slots[child]);
    }
    for (ChildSet rest = open; rest != 0; rest &= rest - 1) {
      const Bound known = ply.table->Find(slots[First(rest)]);
      const bool settled = known.Decides(1 - ply.beta);
      ply.best = std::max(ply.best, settled ? -known.value : kNoBound);
      open ^= settled ? FirstOnly(rest) : 0;
    }
  }

  void SearchChildren(Ply& ply, const Slots& slots) {
    const ChildSet all = ply.children.open;
    if (IsSingle(all) || ply.free < horizon_ + kOrderedFromPlies) {
      for (ChildSet rest = all; rest != 0 && !ply.CutsOff(); rest &= rest - 1) {
        ply.best = std::max(ply.best, SearchChild(ply, slots, First(rest)));
      }
      return;
    }
    const Question question = {.free = ply.free, .beta = ply.beta};
    Ranks ranks;
    ranker_.Rank(ply.node, ply.children, question, ranks);
    const bool shared =
        busy_ != nullptr && ply.table != nullptr &&
        ply.free > horizon_ + cutoffs_.own_plies + kUnsplitPlies;
    ChildSet deferred = 0;
    for (ChildSet open = all; open != 0 && !Unwinding();) {
      const ChildSet fresh = open & ~deferred;
      const int child = BestOf(fresh != 0 ? fresh : open, ranks);
      // ABDADA: all threads search the first child. They defer any other that
      // another thread is searching.
      if (shared && open != all && fresh != 0 &&
          busy_->Contains(HashOf(ply, child))) {
        deferred |= ChildSet{1} << child;
        continue;
      }
      open ^= ChildSet{1} << child;
      ply.best = std::max(ply.best, shared ? SearchShared(ply, slots, child)
                                           : SearchChild(ply, slots, child));
      if (ply.CutsOff()) {
        ranker_.Learn(ply.children, question, all ^ open, child);
        return;
      }
    }
  }

  // The score of the move to `child`.
  int SearchChild(const Ply& ply, const Slots& slots, int child) {
    return -SearchAndStore(ply.children.NodeOf(child), ply.free - 1,
                           1 - ply.beta, ply.mirror,
                           ply.children.batches + ply.children.batch_count,
                           ply.table, slots[child]);
  }

  // Another thread may solve the child before or while this one searches it.
  [[gnu::noinline]] int SearchShared(Ply ply, const Slots& slots, int child) {
    const Bound known = ply.table->Find(slots[child]);
    if (known.Decides(1 - ply.beta)) return -known.value;
    if (path_.FindOvertaken(shared_table_, counter_.Nodes())) return kNoBound;
    const search::BusySet::Mark mark(busy_, HashOf(ply, child));
    path_.Enter(slots[child], 1 - ply.beta);
    const int score = SearchChild(ply, slots, child);
    const std::optional<int> settled = path_.Leave();
    return settled ? -*settled : score;
  }

  // Both are as Search(), but use the table.
  int LookUpOrSearch(const Node<Bits>& node, int free, int beta, bool mirror,
                     Batch<Bits>* spare) {
    Store* const table = TableFor(free);
    if (table == nullptr) return Search(node, free, beta, mirror, spare);
    const Slot slot = table->SlotOf(KeyOf(node, mirror));
    const Bound known = table->Find(slot);
    if (known.Decides(beta)) return known.value;
    return SearchAndStore(node, free, beta, mirror, spare, table, slot);
  }
  int SearchAndStore(const Node<Bits>& node, int free, int beta, bool mirror,
                     Batch<Bits>* spare, Store* table, const Slot& slot) {
    const uint64_t nodes_before = counter_.Nodes();
    const int score = Search(node, free, beta, mirror, spare);
    if (table != nullptr && !Unwinding()) {
      table->Store(slot, Bound::Of(score, /*is_lower=*/score >= beta,
                                   counter_.Nodes() - nodes_before));
    }
    return score;
  }

  // If true, the search must return, and its scores are not valid.
  bool Unwinding() const { return counter_.Stopped() || path_.IsOvertaken(); }

  Store* TableFor(int free) {
    if (!cutoffs_.table || free < horizon_ + kStoredFromPlies) return nullptr;
    return free < horizon_ + cutoffs_.own_plies ? &own_table_ : &shared_table_;
  }
  Bits KeyOf(const Node<Bits>& node, bool mirror) const {
    const Bits key = nodes_.Key(node);
    return mirror ? std::min(key, nodes_.frame.Mirrored(key)) : key;
  }
  uint64_t HashOf(const Ply& ply, int child) const {
    return WideTable::SlotOf(nodes_.Key(ply.children.NodeOf(child))).Hash();
  }

  Set columns_ = {};  // The first ones, each in a lane.
  Nodes<Shape> nodes_;
  FollowUp<Shape> follow_up_;
  Ranker<Shape> ranker_;
  Store& shared_table_;
  Store own_table_;
  // For the current question: a win that leaves fewer cells free is too late.
  int horizon_ = 0;
  // A node with at least this many free cells may be in the book.
  int book_from_ = std::numeric_limits<int>::max();
  search::NodeCounter& counter_;
  search::BusySet* busy_;
  SharedPath<Store> path_;
  Cutoffs cutoffs_;
  std::unique_ptr<Batch<Bits>[]> batches_;  // Of all plies, as a stack.
};

}  // namespace vierer::ng
