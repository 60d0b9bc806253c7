// The groups of options that several commands share, and their flags.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/open.h"
#include "cli/command_line.h"

namespace vierer::cli {

inline constexpr int kExitAnswered = 0;
inline constexpr int kExitCannotWrite = 1;
inline constexpr int kExitBadInput = 2;

// Where the positions come from.
struct InputOptions {
  std::vector<std::string> files;
  std::optional<std::string> position;
  std::optional<std::string> variant;
  std::optional<std::string> size;
  std::optional<int> players;
  std::optional<std::string> moves;
  std::optional<std::string> goal;
  api::ReadOptions reading;

  bool NamesAPosition() const {
    return !files.empty() || position || variant || size || moves;
  }
};

struct SearchOptions {
  SearchOptions();  // Every core, and 256 MB if there is that much.

  int threads;
  size_t hash_megabytes;
  std::optional<double> seconds;
  std::optional<uint64_t> seed;
};

// The options struct of each command extends this.
struct CommonOptions {
  InputOptions input;
  SearchOptions search;
  bool json = false;
};

// Both append to `flags`.
void AddInputFlags(InputOptions& input, std::vector<Flag>& flags);
void AddSharedFlags(CommonOptions& options, std::vector<Flag>& flags);
// For a command that heeds goals.
Flag GoalFlag(InputOptions& input);
// Both groups, and then a command's own flags.
std::vector<Flag> WithCommonFlags(CommonOptions& options,
                                  const std::vector<Flag>& own = {});

}  // namespace vierer::cli
