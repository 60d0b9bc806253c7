// solve --tree: each key's answer to every defence.

#ifndef VIERER_CLI_OUTPUT_TREE_H_
#define VIERER_CLI_OUTPUT_TREE_H_

#include <cstddef>
#include <span>
#include <vector>

#include "api/game.h"
#include "api/tables.h"

namespace vierer::cli {

// Each level is some thirty times the last, so a tree is printed as it is found
// and never held.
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
  // `game` stands after the attacker's move number `played`, and he has `moves`
  // more at most.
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
