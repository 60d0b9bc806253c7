// Makes the Connect Four book: the positions that its own moves can lead to,
// for either player, down to where the solver is quick.

#pragma once

#include <filesystem>

#include "absl/status/statusor.h"
#include "engine/ng/position.h"
#include "search/ng/book.h"
#include "train/progress.h"

namespace vierer::train {

struct BookPlan {
  // With fewer stones, the book ends only in a win. In a draw or a loss, a
  // mistake of the opponent poses a new question, which may be far harder.
  int calm_stones = 12;

  int threads = 1;  // The book does not depend on them.
  // Holds the book so far, so that a killed run can resume.
  std::filesystem::path checkpoint;
};

absl::StatusOr<ng::Book> ReadBook(const std::filesystem::path& path);

// Requires a position that a book covers.
absl::StatusOr<ng::Book> MakeBook(const ng::Position& start,
                                  const BookPlan& plan,
                                  const Progress& progress);

}  // namespace vierer::train
