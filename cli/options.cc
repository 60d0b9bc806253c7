#include "cli/options.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_join.h"
#include "base/decimal.h"
#include "base/errors.h"
#include "base/resources.h"

namespace vierer::cli {
namespace {

void AddGroup(const std::string& heading, std::vector<Flag> group,
              std::vector<Flag>& flags) {
  for (Flag& flag : group) {
    flag.group = heading;
    flags.push_back(std::move(flag));
  }
}

}  // namespace

SearchOptions::SearchOptions() {
  // Static, since each call reads files and every command has these options.
  static const int kCores = base::UsableCores();
  static const size_t kMegabytes = base::MaxTableMegabytes();
  threads = std::min(kCores, api::kMaxThreads);
  hash_megabytes = std::min<size_t>(256, kMegabytes);
}

void AddInputFlags(InputOptions& input, std::vector<Flag>& flags) {
  constexpr int kMaxPlayers = 255;
  flags.push_back(
      {"files", "FILE",
       "Problem or board files, pictures of GIPF diagrams, move lists, "
       "or one position a line; - for stdin",
       &input.files});
  AddGroup(
      "Input",
      {{"--position",
        "STRING",
        "A position string, or Connect Four moves such as 4453",
        &input.position,
        {.excludes = {"files"}}},
       {"--variant",
        "NAME",
        "The start of " + absl::StrJoin(api::VariantNames(), ", "),
        &input.variant,
        {.excludes = {"files", "--position"}}},
       {"--size",
        "COLUMNSxROWS",
        "A plain 4Gewinnt-NG board, as in 10x11",
        &input.size,
        {.excludes = {"files", "--position", "--variant"}}},
       {"--players", "N",
        "How many play, on a 4Gewinnt-NG board without stones",
        WholeNumber(input.players, 1, kMaxPlayers)},
       {"--moves", "TURNS",
        "Turns to play first, as in \"e1-e3 b4\" or \"4 4 5\"", &input.moves},
       {"--to-move", "WHO",
        "Who moves, where a pasted board does not say: Black, red, O",
        &input.reading.to_move},
       {"--reserve", "\"WHITE BLACK\"",
        "GIPF's reserves, where a problem does not give them",
        &input.reading.reserve},
       {"--rules", "basic|standard|tournament",
        "GIPF's rules, where a problem does not give them",
        &input.reading.rules},
       {"--first-column", "N",
        "Read and write columns counted from 0 or 1 (default: 1)",
        WholeNumber(input.reading.first_column, 0, 1)}},
      flags);
}

void AddSharedFlags(CommonOptions& options, std::vector<Flag>& flags) {
  SearchOptions& search = options.search;
  const auto parse_seconds = [&search](const std::string& value) {
    search.seconds = base::ParseDecimal(value);
    if (search.seconds && *search.seconds >= 0 && *search.seconds <= 1e9)
      return absl::OkStatus();
    return base::Error("bad-seconds", value);
  };
  AddGroup(
      "Shared",
      {{"--json", "", "One JSON object for each position", &options.json},
       {"--threads", "N", "Threads (default: every core)",
        WholeNumber(search.threads, 1, api::kMaxThreads)},
       {"--hash", "MB", "Memory for tables (default: 256)",
        WholeNumber(search.hash_megabytes, 1)},
       {"--time", "SECONDS", "Time for each position", parse_seconds},
       {"--seed", "N", "Seed for random choices",
        WholeNumber(search.seed, 0, std::numeric_limits<uint64_t>::max())}},
      flags);
}

Flag GoalFlag(InputOptions& input) {
  return {"--goal", "TEXT",
          "In place of the file's: \"win in N\", \"best move\", \"survive N\", "
          "\"only defence\" or \"capture a GIPF piece in N\"",
          [&input](const std::string& text) {
            input.goal = text;
            input.reading.replaces_goal = true;
            return absl::OkStatus();
          }};
}

std::vector<Flag> WithCommonFlags(CommonOptions& options,
                                  const std::vector<Flag>& own) {
  std::vector<Flag> flags;
  AddInputFlags(options.input, flags);
  AddSharedFlags(options, flags);
  flags.insert(flags.end(), own.begin(), own.end());
  return flags;
}

}  // namespace vierer::cli
