// Helpers for the parts that play games through the API, in this process.

#pragma once

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>

#include "absl/status/status.h"
#include "api/game.h"
#include "api/searcher.h"

namespace vierer::bench {

inline void Check(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

// In a game only one engine thinks at a time, so each has a core to itself.
inline int GamesAtOnce() {
  return std::clamp<int>(std::thread::hardware_concurrency(), 1, 8);
}

// At full strength, on one thread.
inline api::Line BestLine(const api::Game& game, std::chrono::milliseconds time,
                          api::Searcher& searcher) {
  return searcher
      .Analyse(game.state(), {}, {.deadline = api::Clock::now() + time})
      .lines.front();
}

}  // namespace vierer::bench
