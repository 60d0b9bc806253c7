// The settings of a training run. Each may change when the run is resumed.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "api/evaluation.h"

namespace vierer::train {

struct Settings {
  std::filesystem::path folder = "training";
  // The first champion, as for the option EvalFile.
  std::string from{api::Evaluation::kHandwritten};
  int generations = 8;
  uint64_t seed = 0;
  int threads = 1;

  int games = 40'000;  // Of self-play, in each generation.
  int nodes = 900;     // For each of their moves.
  bool play_only = false;

  int window = 12'000'000;  // The latest positions, which are learnt from.
  double epochs = 32;       // How often each of them is shown.
  double rate = 0.002;      // The maximum learning rate.

  int match_games = 600;
};

}  // namespace vierer::train
