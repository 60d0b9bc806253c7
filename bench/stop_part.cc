// How soon the program answers "stop", whatever it is doing.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "bench/parts.h"
#include "protocol/child.h"

namespace vierer::bench {
namespace {

using Clock = std::chrono::steady_clock;

void Check(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

class Engine {
 public:
  Engine() {
    auto child = protocol::Child::Start({VIERER_PROGRAM});
    Check(child.status());
    child_ = *std::move(child);
  }

  void Send(absl::string_view lines) { Check(child_->Write(lines, Soon())); }

  void Await(const char* word) {
    for (;;) {
      const auto line = child_->Read(Soon());
      Check(line.status());
      if (line->starts_with(word)) return;
      if (line->starts_with("info string error")) {
        throw std::runtime_error(*line);
      }
    }
  }

 private:
  static protocol::Wait Soon() {
    return {.deadline = Clock::now() + std::chrono::seconds(10)};
  }

  std::unique_ptr<protocol::Child> child_;
};

std::string Empty(int width, int height, int players) {
  const std::vector<int> rows(height, width);
  return absl::StrCat("fen ", absl::StrJoin(rows, "/"), " a ", players);
}

// In milliseconds, for each search, number of threads and moment of stopping.
std::vector<double> Delays(const std::string& position) {
  std::vector<double> delays;
  for (const auto& [method, go] :
       {std::pair("alphabeta", "go infinite"), std::pair("mcts", "go infinite"),
        std::pair("auto", "go solve infinite")}) {
    for (const int threads : {1, 2}) {
      Engine engine;
      engine.Send(absl::StrCat("setoption name Search value ", method,
                               "\nsetoption name Threads value ", threads,
                               "\nposition ", position, "\nisready"));
      engine.Await("readyok");
      for (const int after : {0, 1, 3, 10, 30, 100, 300, 1000}) {
        engine.Send(go);
        std::this_thread::sleep_for(std::chrono::milliseconds(after));
        const Clock::time_point start = Clock::now();
        engine.Send("stop");
        engine.Await("bestmove");
        delays.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - start)
                .count());
      }
    }
  }
  return delays;
}

void Stop() {
  std::cout << "\nstop: milliseconds from stop to bestmove; target: 20\n";
  const std::vector<std::pair<std::string, std::string>> positions = {
      {"GIPF", "startpos"},
      {"7x6 for 2", Empty(7, 6, 2)},
      {"9x7 for 3", Empty(9, 7, 3)},
      {"256x256 for 2", Empty(256, 256, 2)},
      {"256x256 for 255", Empty(256, 256, 255)}};
  for (const auto& [name, position] : positions) {
    std::vector<double> delays = Delays(position);
    std::ranges::sort(delays);
    std::cout << absl::StrFormat("  %-16s %d stops: median %.1f, most %.1f\n",
                                 name, delays.size(), delays[delays.size() / 2],
                                 delays.back())
              << std::flush;
  }
}

}  // namespace

Part StopPart() { return {"stop", Stop}; }

}  // namespace vierer::bench
