// Makes the Connect Four book. docs/contributors/book.md says what it holds,
// and why.

#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

#include "absl/status/statusor.h"
#include "engine/ng/position.h"
#include "search/ng/book/book.h"
#include "train/progress.h"

namespace vierer::train {

struct BookPlan {
  // The book has all positions with exactly this many stones,
  int layer = ng::Book::kLayerStones;
  // and all with at most this many, which follow from those.
  int opening = 7;
  // If one of the layer took this many nodes, the next ones are solved too.
  uint32_t costly_nodes = 400'000;
  // The costliest of them fill the book to this size.
  size_t bytes = 2'000'000;

  int threads = 1;
  int megabytes = 4096;
  // Holds the scores so far, so that a killed run can resume.
  std::filesystem::path checkpoint;
};

// The file's bytes. Requires a position of a game of Connect Four.
absl::StatusOr<std::string> MakeBook(const ng::Position& start,
                                     const BookPlan& plan,
                                     const Progress& progress);

}  // namespace vierer::train
