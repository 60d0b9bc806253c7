// What a composer wants to know about a win or a capture: the answer to each
// defence, the duals, the threat and the tries.

#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "api/searcher.h"
#include "api/state.h"

namespace vierer::analysis {

// A first move that fails to exactly one defence.
struct Try {
  api::Move move;
  api::Move defence;
};

// What the attacker would do if the defender passed.
struct Threat {
  std::vector<api::Move> moves;  // None if there is no threat.
  int length = 0;                // His turns from there.
};

// Each level is about thirty times as large as the one before, so the parts are
// proved when they are asked for, and not stored.
class ProofTree {
 public:
  // The arguments must outlive this object. It goes `depth` moves deep.
  ProofTree(const api::State& state, const api::Solution& solution, int depth,
            bool book, const api::Limits& limits, api::Searcher& searcher);

  const api::State& Root() const { return state_; }
  int Depth() const { return depth_; }
  int Length() const { return solution_.Length(); }
  bool IsCapture() const { return solution_.other_aim.has_value(); }
  // None unless the solution is a win or a capture.
  std::span<const api::Move> Keys() const;

  // `state` is the position after the attacker's move number `played`, and he
  // needs at most `moves` more.
  std::vector<api::Answer> Answers(const api::State& state, int played,
                                   int moves);
  // Within the length of the solution. Only if two play.
  Threat ThreatOf(const api::Move& key);
  std::vector<Try> Tries();
  // For each move of the main line, the others that are as quick. A defender's
  // move has none, and nor has the key.
  std::vector<std::vector<api::Move>> DualsOfLine();

  // Whether to end a list at this index. A long one ends once a limit is
  // reached.
  bool IsCutAt(size_t index);
  // False if a limit has left out any part so far.
  bool IsComplete() const { return complete_; }

 private:
  api::Task TaskWithin(int moves) const;
  api::Attack AttackWithin(int moves) const;

  const api::State& state_;
  const api::Solution& solution_;
  int depth_;
  bool book_;
  const api::Limits& limits_;
  api::Searcher& searcher_;
  bool complete_ = true;
};

// Whether another defender moves after this defence.
inline bool AnotherDefenderFollows(const api::Answer& each) {
  return each.moves > 0 && !each.answer;
}

}  // namespace vierer::analysis
