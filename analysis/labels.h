// Proves the values of many positions, each on a core of its own.

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "analysis/report.h"
#include "api/open.h"
#include "api/searcher.h"

namespace vierer::analysis {

// What `solve` answers, without any move.
struct Label {
  api::Conclusion conclusion = api::Conclusion::kUnknown;
  std::optional<int> moves = std::nullopt;  // The winner's, if they are proved.
  // The mover's result, if it is proved: 1, 0 or -1. Also in a finished game.
  std::optional<int> value = std::nullopt;
  std::optional<int> score = std::nullopt;
};

struct Labelled {
  Label position;
  // With Query::each, by the index of the action.
  std::vector<std::pair<int, Label>> actions = {};
};

struct LabelJob {
  int count = 0;
  // Both are called on several threads at once.
  std::function<api::Opened(int index)> open;
  std::function<void(int index, const Labelled&)> take;
  Query query = {};
  std::optional<api::Clock::duration> time =
      std::nullopt;      // For each position.
  size_t megabytes = 0;  // For each thread.
};

// A bad position is refused before any is searched. After a stop, the positions
// that are left get no label.
absl::Status LabelAll(const LabelJob& job, const api::Limits& limits);

}  // namespace vierer::analysis
