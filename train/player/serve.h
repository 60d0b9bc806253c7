// The engine's side of ./dev train and ./dev train-ng. fit_player.py asks for
// one of these jobs at a time; player/engine.py has the calls.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace vierer::train {

struct PlayerJob {
  std::string game;  // "gipf" or "ng".
  // play      adds files of self-play games to the first folder, and prints how
  //           many games are done after each
  // examples  prints the number of positions, and then batches without end
  // held-out  the same for the positions that are not learnt from
  // pack      saves the numbers on stdin as the network
  // unpack    prints the network's numbers, or nothing for an older format
  std::string task;
  // Without one, GIPF has the handwritten evaluation, and 4Gewinnt-NG none.
  std::string network;
  std::vector<std::filesystem::path> folders;  // The latest generation's first.
  uint64_t seed = 0;

  std::string name;  // Begins the names of the games' files.
  int games = 1;
  int nodes = 1;
  int threads = 1;

  int window = 1;  // The latest positions, in whole files.
  int batch = 1;
  uint64_t first_batch = 0;  // A batch depends only on its number and the seed.
};

absl::Status ServePlayerJob(const PlayerJob& job);

}  // namespace vierer::train
