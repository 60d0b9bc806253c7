// The threats of two players on a board of any size, and their value in
// zugzwang.

#pragma once

#include <cstddef>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"

namespace vierer::ng {

class ThreatList {
 public:
  // With no threats yet.
  explicit ThreatList(const Position& position);

  // A free cell in which `owner` would make a line, since a stone came to
  // `cause`. It may be known already.
  void Add(Cell cell, Player owner, Cell cause);
  void RemoveThoseOf(Cell cause);
  size_t Size() const { return threats_.size(); }

  // For the mover.
  int Evaluate(const Position& position) const;

 private:
  struct Threat {
    Cell cell;
    Player owner;
    Cell cause;
  };

  // Sorted by column, and from the bottom. Some may have been filled since.
  std::vector<Threat> threats_;
  std::vector<bool> even_;
  int room_ = 0;  // The stones on a full board.
};

}  // namespace vierer::ng
