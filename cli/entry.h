// One position or game of the input, and the limits for answering it.

#pragma once

#include <chrono>
#include <cstdint>

#include "api/game.h"

namespace vierer::cli {

struct Entry {
  api::Game& game;
  int64_t number;      // From 1, counting the bad entries too.
  api::Limits limits;  // --threads, --time from now, and Ctrl-C.
  bool is_from_picture = false;
};

inline api::Clock::duration Seconds(double seconds) {
  return std::chrono::duration_cast<api::Clock::duration>(
      std::chrono::duration<double>(seconds));
}

inline api::Clock::time_point SecondsFromNow(double seconds) {
  return api::Clock::now() + Seconds(seconds);
}

}  // namespace vierer::cli
