// A position of two players as a few bitboards, from the mover's side, with the
// threats and the safe moves. NegamaxSolver searches these.

#pragma once

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/word_game.h"
#include "search/ng/many_sets.h"

namespace vierer::ng {

template <typename Bits>
struct Node {
  Bits mine;
  Bits theirs;
  Bits open;
  // The free cells that would complete a line, playable or not.
  Bits my_threats;
  Bits their_threats;
  Bits landings;
  // The landings, less those after which the opponent can win at once. Where
  // there are arrows, some of those may be left.
  Bits safe;
};

template <typename Bits>
Node<Bits> InLane(const Node<Many<Bits>>& nodes, int lane) {
  return {nodes.mine[lane],          nodes.theirs[lane],
          nodes.open[lane],          nodes.my_threats[lane],
          nodes.their_threats[lane], nodes.landings[lane],
          nodes.safe[lane]};
}

template <typename Shape>
class Nodes : public Shape {
 public:
  using Bits = Shape::Bits;
  using Shape::frame;

  explicit Nodes(const Board& board) : Shape(board), bases_(frame.floors) {
    for (Cell cell = 0; cell < frame.size.Cells(); ++cell) {
      if (board.MayBeFilled(cell)) usable_ |= Bits{1} << cell;
      if (board.GroundAt(cell) == Ground::kBlock) bases_ |= Bits{1} << cell;
    }
  }

  Node<Bits> Of(const Position& position) const {
    const WordPosition<Shape> words(position);
    Node<Bits> node;
    node.mine = words.stones[words.mover];
    node.theirs = words.stones[1 - words.mover];
    node.open = words.open;
    node.my_threats = frame.Threats(node.mine) & Free(node);
    node.landings = this->Landings(node.open);
    UpdateThreats(node);
    return node;
  }

  template <typename Set>
  Node<Set> After(const Node<Bits>& node, Set move) const {
    Node<Set> next;
    next.mine = node.theirs;
    next.theirs = node.mine | move;
    next.open = node.open ^ this->Shaft(move);
    next.my_threats = node.their_threats & ~move;
    next.landings = this->LandingsAfter(move, node.landings, next.open);
    UpdateThreats(next);
    return next;
  }

  Bits Usable() const { return usable_; }
  // The cells that a stone may yet come to.
  template <typename Set>
  Set Free(const Node<Set>& node) const {
    return Shape::kPlain ? node.open : node.open & usable_;
  }

  // No stone floats, so each stack (see solver/stacks.h) is encoded as a mark
  // on its top stone, or on its base if it has none, and below that a bit for
  // each stone's owner. The key is the position itself, and no hash.
  template <typename Set>
  Set Key(const Node<Set>& node) const {
    if constexpr (Shape::kPlain) {
      return (node.theirs << 1) | (node.open + frame.tops);
    }
    const Set stones = node.mine | node.theirs;
    return (node.theirs << 1) | ((stones | bases_) & ~(stones << 1));
  }

  // The landings after which no stone can land in one of `threats`.
  Bits Safe(Bits open, Bits landings, Bits threats) const {
    if constexpr (Shape::kPlain) return SafeWithoutArrows(landings, threats);
    // With arrows, a stone can turn another aside. But nothing lands above an
    // open cell.
    if (threats == 0) return landings;
    Bits safe = landings;
    for (Bits rest = safe; rest != 0; rest &= rest - 1) {
      const Bits move = FirstOnly(rest);
      const Bits left = open ^ this->Shaft(move);
      if ((threats & left & ~(left >> 1)) != 0 &&
          (threats & this->LandingsAfter(move, landings, left)) != 0) {
        safe ^= move;
      }
    }
    return safe;
  }

  // A bit for each lane whose mover is sure to have a safe move, if `safe` is
  // not empty there.
  unsigned SurelySafe(const Node<Many<Bits>>& nodes) const {
    if constexpr (Shape::kPlain) {
      return ~0U;
    } else {
      // Nothing lands above an open cell.
      const auto low = nodes.open & ~(((nodes.open & ~this->voids) >> 1) &
                                      (nodes.open >> 2));
      return Filled(nodes.safe & this->calm) |
             ~Filled(nodes.their_threats & low);
    }
  }

 private:
  // One threat must be blocked, two cannot be, and none may be played under.
  template <typename Set>
  static Set SafeWithoutArrows(Set landings, Set threats) {
    const Set urgent = landings & threats;
    const Set blocks = IfEmpty(urgent & (urgent - 1), urgent, Set{});
    return IfEmpty(urgent, landings, blocks) & ~(threats << 1);
  }

  template <typename Set>
  void UpdateThreats(Node<Set>& node) const {
    node.their_threats = frame.Threats(node.theirs) & Free(node);
    node.safe = SafeWithoutArrows(node.landings, node.their_threats);
    if constexpr (!Shape::kPlain) {
      node.safe = node.safe | (node.landings & ~this->calm);
    }
  }

  Bits usable_ = 0;
  Bits bases_;  // Blocks and floors.
};

}  // namespace vierer::ng
