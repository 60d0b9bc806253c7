// Tunes a search's parameters by SPSA (Spall, 1992), as Fishtest does. Each
// pair of games is between two settings that differ from the current one at
// random, in opposite ways. The current one then moves towards the winner.

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/common/guide.h"
#include "train/progress.h"
#include "train/tune/game_pairs.h"

namespace vierer::train {

struct Parameter {
  absl::string_view name;
  int search::Tuning::* member;
  int step;  // How far the two settings are from the current one.
  int least;
  int most;
};

// What is tuned, and how it is judged.
struct TuningTask {
  search::Tuning start;
  std::vector<Parameter> parameters;
  std::function<double(const Pairing&, search::Method)> play_pair;
  search::Method method = search::Method::kAlphaBeta;
};

struct SpsaPlan {
  int games = 20'000;
  Effort effort = {};
  // A pair that one side wins moves each parameter by this share of its step,
  // at first. The share falls to zero at the end.
  double rate = 0.03;
  int threads = 1;
  uint64_t seed = 0;
  // It holds a checkpoint until the run ends. Only the same task and plan go on
  // from that. It knows nothing of the search's code or network.
  std::filesystem::path folder = "training";
};

absl::StatusOr<search::Tuning> Tune(const TuningTask& task,
                                    const SpsaPlan& plan,
                                    const Progress& progress);

// The task's parameters, as they are written in a guide.
std::vector<std::string> TuningLines(const TuningTask& task,
                                     const search::Tuning& tuning);

}  // namespace vierer::train
