// Solves very many positions of Connect Four with one large table, and keeps
// each score in a checkpoint.

#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "api/tables.h"
#include "engine/ng/position.h"
#include "search/ng/book/book.h"
#include "search/ng/book/key.h"
#include "train/progress.h"

namespace vierer::train {

// A position as the columns that lead to it from the start, one in each char.
using Columns = std::string;

class Survey {
 public:
  struct Finding {
    uint64_t key;
    uint32_t nodes;  // With what the table held at the time.
    int32_t score;
  };

  Survey(ng::Position start, api::Tables tables, int threads,
         std::filesystem::path checkpoint, Progress progress);

  absl::Status Resume();
  // Solves those that it does not know yet. Neighbours in the list should have
  // many stones in common. The solver may use `book`.
  absl::Status Solve(std::span<const Columns> positions,
                     const ng::Book* book = nullptr);

  ng::Position PositionAt(const Columns& columns) const;
  // Requires that the position is solved.
  const Finding& FindingAt(const Columns& columns) const;

 private:
  void SolveBatch(std::span<const Columns> batch, const ng::Book* book);
  absl::Status Save() const;

  ng::Position start_;
  api::Tables tables_;
  int threads_;
  std::filesystem::path checkpoint_;
  Progress progress_;
  absl::flat_hash_map<uint64_t, Finding> findings_;
};

}  // namespace vierer::train
