// The openings of a match: the given positions in turn, after random turns.

#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "api/game.h"
#include "api/open.h"

namespace vierer::match {

using Starts = std::vector<std::unique_ptr<api::Game>>;

// The same arguments give the same sequence, whatever its length.
class Openings {
 public:
  // Without `random_turns`, several starts are first played as they are. Any
  // other opening gets four, or as many as leave the game open.
  Openings(const Starts& starts, std::optional<int> random_turns, uint64_t seed)
      : starts_(starts), random_turns_(random_turns), random_(seed) {}

  // After random turns, the game is not over and the next move cannot win it.
  // No opening repeats, even mirrored, while new ones can be found.
  api::Opened Next();

 private:
  // Null if the turns decide the game.
  std::unique_ptr<api::Game> PlayRandomTurns(const api::Game& start, int turns);
  // Tries that many times, and prefers a new position. Null if all tries fail.
  std::unique_ptr<api::Game> Find(size_t index, int turns);

  const Starts& starts_;
  std::optional<int> random_turns_;
  std::mt19937_64 random_;
  size_t count_ = 0;
  std::map<size_t, std::set<std::string>> seen_;  // By the start's index.
};

}  // namespace vierer::match
