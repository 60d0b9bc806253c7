// A set of moves of one position, in 16 bytes each.

#pragma once

#include <memory>
#include <vector>

#include "engine/gipf/position.h"

namespace vierer::gipf {

class MoveSet {
 public:
  MoveSet();
  ~MoveSet();
  MoveSet(const MoveSet&) = delete;
  MoveSet& operator=(const MoveSet&) = delete;

  // Adds `moves` to the set, and erases from them those that it already had.
  void KeepNew(std::vector<Position>& moves);

 private:
  struct Keys;  // Keeps the hash set out of this header, which all include.

  std::unique_ptr<Keys> keys_;
};

}  // namespace vierer::gipf
