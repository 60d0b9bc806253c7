// solve --tree: each key's answer to every defence.

#ifndef VIERER_CLI_OUTPUT_TREE_H_
#define VIERER_CLI_OUTPUT_TREE_H_

#include <cstddef>
#include <span>
#include <vector>

#include "api/game.h"
#include "api/tables.h"

namespace vierer::cli {

// Each level is about thirty times as large as the one before, so the tree is
// printed as it is found and never stored.
class TreePrinter {
 public:
  TreePrinter(const api::Game& game, const api::Solution& solution, int depth,
              const api::Limits& limits, api::Tables& tables)
      : game_(game),
        solution_(solution),
        depth_(depth),
        limits_(limits),
        tables_(tables) {}

  void PrintText();
  // Prints the fields "tree" and "tree_complete".
  void PrintJsonFields();

 private:
  // Only a win has a tree.
  std::span<const api::Move> Keys() const;
  // `game` is the position after the attacker's move number `played`, and the
  // win takes at most `moves` more.
  void PrintTextBelow(const api::Game& game, int played, int moves, int level);
  void PrintJsonDefences(const api::Game& game, int played, int moves);
  void PrintJsonBelow(const api::Game& game, const api::Move& move, int played,
                      int moves);
  // Whether to end a list at this index. A long one ends once a limit is
  // reached.
  bool IsCutAt(ptrdiff_t index);
  std::vector<api::Answer> Answers(const api::Game& game, int played,
                                   int moves);

  const api::Game& game_;
  const api::Solution& solution_;
  int depth_;
  const api::Limits& limits_;
  api::Tables& tables_;
  bool complete_ = true;
};

}  // namespace vierer::cli

#endif  // VIERER_CLI_OUTPUT_TREE_H_
