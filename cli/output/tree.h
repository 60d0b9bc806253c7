// solve --tree: each key's answer to every defence.

#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "api/searcher.h"
#include "api/state.h"

namespace vierer::cli {

// Each level is about thirty times as large as the one before, so the tree is
// printed as it is found and never stored.
class TreePrinter {
 public:
  TreePrinter(const api::State& state, const api::Solution& solution, int depth,
              const api::Limits& limits, api::Searcher& searcher)
      : state_(state),
        solution_(solution),
        depth_(depth),
        limits_(limits),
        searcher_(searcher) {}

  void PrintText();
  // Prints the fields "tree" and "tree_complete".
  void PrintJsonFields();

 private:
  // Only a win has a tree.
  std::span<const api::Move> Keys() const;
  // `state` is the position after the attacker's move number `played`, and the
  // win takes at most `moves` more.
  void PrintTextBelow(const api::State& state, int played, int moves,
                      int level);
  void PrintJsonDefences(const api::State& state, int played, int moves);
  void PrintJsonBelow(const api::State& state, const api::Move& move,
                      int played, int moves);
  // Whether to end a list at this index. A long one ends once a limit is
  // reached.
  bool IsCutAt(ptrdiff_t index);
  std::vector<api::Answer> Answers(const api::State& state, int played,
                                   int moves);

  const api::State& state_;
  const api::Solution& solution_;
  int depth_;
  const api::Limits& limits_;
  api::Searcher& searcher_;
  bool complete_ = true;
};

}  // namespace vierer::cli
