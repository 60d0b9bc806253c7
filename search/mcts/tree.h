// The MCTS tree, in a fixed amount of memory, kept from one move to the next.
//
// The memory has two halves. New nodes go into one, and when that is full a new
// generation begins in the other. Children from the previous generation are
// moved over when they are next visited, and older ones are forgotten; their
// parent keeps its counts. So a search can go on for ever, and never pauses to
// collect garbage.
//
// A node that is proved won is not visited again. So that its line to the end
// can still be shown, that line moves with it.

#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/large_pages.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/mcts/node.h"

namespace vierer::search::mcts {

template <typename Move>
class Tree {
 public:
  using Nodes = std::span<Node<Move>>;
  static_assert(kMaxCandidates <= std::numeric_limits<uint16_t>::max());

  explicit Tree(base::LargePageMemory memory)
      : memory_(std::move(memory)),
        nodes_(static_cast<Node<Move>*>(memory_.Data())),
        half_(std::min<size_t>(memory_.Bytes() / sizeof(Node<Move>),
                               std::numeric_limits<uint32_t>::max()) /
              2) {
    memory_.MarkAllUsed();
  }

  // The root's children lie outside the halves, and are never forgotten.
  Nodes FirstMoves() { return first_moves_; }

  // Makes the position with `key` the root. If the game has passed through the
  // last root, the tree is reused: `first_moves` take over their statistics.
  void SetRoot(uint64_t key, const Past<Move>& past,
               std::vector<Node<Move>> first_moves) {
    std::vector<uint64_t> keys = past.keys;
    keys.push_back(key);
    const std::vector<Node<Move>> known = Descend(keys, past.moves);
    if (known.empty()) used_ = 0;
    for (Node<Move>& node : first_moves) {
      const auto old = std::ranges::find(known, node.move, &Node<Move>::move);
      if (old == known.end() || !node.proof.IsOpen()) continue;
      const float prior = node.prior;
      node = *old;
      node.prior = prior;
    }
    first_moves_ = std::move(first_moves);
    root_keys_ = std::move(keys);
  }

  // The children, for reading only. Empty if they are forgotten.
  Nodes Peek(const Node<Move>& node) const {
    const Link link = Load(node.children, std::memory_order_acquire);
    return static_cast<uint8_t>(generation_ - link.generation) <= 1 ? At(link)
                                                                    : Nodes();
  }

  // The children, for a visit. Where there are none, they are the nodes that
  // `make()` returns. Empty if another thread is expanding the node, or there
  // is no room.
  template <typename Make>
  Nodes Open(Node<Move>& node, const Make& make) {
    Link link = Load(node.children, std::memory_order_acquire);
    if (link.count > 0 && link.generation == generation_) return At(link);
    Link locked = link;
    locked.locked = true;
    if (link.locked ||
        !std::atomic_ref(node.children).compare_exchange_strong(link, locked)) {
      return {};
    }
    const Link moved = Copy(link.count > 0 ? At(link) : Nodes(make()));
    Save(node.children, moved.count > 0 ? moved : link,
         std::memory_order_release);
    return At(moved);
  }

  bool IsFull() const { return used_.load(std::memory_order_relaxed) > half_; }

  // Not while any thread is in the tree.
  void BeginGeneration() {
    ++generation_;
    used_ = 0;
    for (Node<Move>& node : first_moves_) {
      const std::optional<size_t> start = Allocate(PliesBelow(node));
      node = Pruned(node);
      if (start) MoveLine(node, *start);
    }
    // The lines alone must not fill the new half.
    used_ = std::min<size_t>(used_, half_);
  }

 private:
  static constexpr size_t kHugePagesFrom = (4 << 20) / sizeof(Node<Move>);

  Nodes At(Link link) const { return {nodes_ + link.first, link.count}; }

  // The nodes that follow the last of `keys`, if the tree has them.
  std::vector<Node<Move>> Descend(const std::vector<uint64_t>& keys,
                                  const std::vector<Move>& moves) {
    if (root_keys_.empty() || root_keys_.size() > keys.size() ||
        !std::equal(root_keys_.begin(), root_keys_.end(), keys.begin())) {
      return {};
    }
    Nodes nodes = first_moves_;
    for (size_t ply = root_keys_.size() - 1; ply < moves.size(); ++ply) {
      const auto played =
          std::ranges::find(nodes, moves[ply], &Node<Move>::move);
      if (played == nodes.end()) return {};
      nodes = Peek(*played);
    }
    std::vector<Node<Move>> found;
    for (const Node<Move>& node : nodes) found.push_back(Pruned(node));
    return found;
  }

  // A copy of the node, without its children if they have been overwritten.
  Node<Move> Pruned(Node<Move> node) const {
    if (Peek(node).empty()) node.children = {};
    return node;
  }

  // The child by which the line of a won node goes on, if the tree has it.
  const Node<Move>* NextInLine(const Node<Move>& node) const {
    if (node.proof.winner < 0) return nullptr;
    for (const Node<Move>& child : Peek(node)) {
      if (child.proof.winner == node.proof.winner &&
          child.proof.plies + 1 == node.proof.plies) {
        return &child;
      }
    }
    return nullptr;
  }

  size_t PliesBelow(const Node<Move>& node) const {
    size_t plies = 0;
    for (auto* next = NextInLine(node); next; next = NextInLine(*next)) ++plies;
    return plies;
  }

  // Copies the line below `node` to the places from `start` on, and returns the
  // first place after it.
  size_t MoveLine(Node<Move>& node, size_t start) {
    const Node<Move>* next = NextInLine(node);
    if (next == nullptr) return start;
    node.children = LinkTo(start, 1);
    return MoveLine(*std::construct_at(At(node.children).data(), Pruned(*next)),
                    start + 1);
  }

  // The place for `count` new nodes in the current half, if there is room.
  std::optional<size_t> Allocate(size_t count) {
    if (count > half_) return std::nullopt;
    const size_t start = used_.fetch_add(count);
    if (start + count > half_) return std::nullopt;
    if (start < kHugePagesFrom && start + count >= kHugePagesFrom) {
      memory_.AskForHugePages();
    }
    return start;
  }

  Link LinkTo(size_t start, size_t count) const {
    return {.first = static_cast<uint32_t>(((generation_ % 2) * half_) + start),
            .count = static_cast<uint16_t>(count),
            .generation = generation_};
  }

  Link Copy(Nodes source) {
    size_t count = source.size();
    for (const Node<Move>& node : source) count += PliesBelow(node);
    const std::optional<size_t> start = Allocate(count);
    if (!start) return {};
    const Link link = LinkTo(*start, source.size());
    size_t free = *start + source.size();
    for (size_t i = 0; i < source.size(); ++i) {
      free =
          MoveLine(*std::construct_at(&At(link)[i], Pruned(source[i])), free);
    }
    return link;
  }

  base::LargePageMemory memory_;
  Node<Move>* nodes_;
  size_t half_;
  std::atomic<size_t> used_ = 0;
  uint8_t generation_ = 0;
  std::vector<Node<Move>> first_moves_;
  std::vector<uint64_t> root_keys_;  // From the game's start.
};

}  // namespace vierer::search::mcts
