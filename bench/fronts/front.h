// Serves a baseline over UGI, so that it can play in a match.

#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "api/game.h"

namespace vierer::bench {

struct Baseline {
  std::string name;
  std::string program;
  std::string variant;  // For `startpos`.
  // A position that is sent first. The answer shows that the program is
  // running.
  std::string probe;
  // The baselines trust their input.
  bool (*can_play)(const api::Game& game);
  bool (*is_same_move)(absl::string_view answer, const api::Move& move);
};

// A baseline takes its time for a move on the command line. The one argument
// names that time (default: 100 ms), so that it can be started before any clock
// runs. A `go` with another movetime restarts it. Returns the exit status.
int Serve(const Baseline& baseline, const std::vector<std::string>& arguments);

}  // namespace vierer::bench
