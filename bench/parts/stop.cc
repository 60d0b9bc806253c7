// How soon the program answers "stop", whatever it is doing.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/open.h"
#include "base/child_process.h"
#include "bench/parts/games.h"
#include "bench/parts/parts.h"
#include "protocol/client/client.h"

namespace vierer::bench {
namespace {

using Clock = std::chrono::steady_clock;

base::Wait Soon() {
  return {.deadline = Clock::now() + std::chrono::seconds(10)};
}

std::string Empty(const char* size, int players) {
  const auto game = api::OpenSize(size).value();
  Check(game->SetPlayers(players));
  return game->state().Position();
}

// In milliseconds, for each search, number of threads and moment of stopping.
std::vector<double> Delays(const std::string& position) {
  std::vector<double> delays;
  for (const auto& [method, go] :
       {std::pair("alphabeta", "infinite"), std::pair("mcts", "infinite"),
        std::pair("auto", "infinite"), std::pair("auto", "solve infinite")}) {
    for (const int threads : {1, 2}) {
      protocol::Client engine(
          base::ChildProcess::Start({VIERER_PROGRAM}).value());
      Check(engine.Handshake(Soon()));
      Check(engine.SetOption("Search", method, Soon()));
      Check(engine.SetOption("Threads", absl::StrCat(threads), Soon()));
      Check(engine.SetPosition(position, {}, Soon()));
      for (const int after : {0, 1, 3, 10, 30, 100, 300, 1000}) {
        Check(engine.Start(go, Soon()));
        std::this_thread::sleep_for(std::chrono::milliseconds(after));
        const Clock::time_point start = Clock::now();
        Check(engine.Stop(Soon()).status());
        delays.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - start)
                .count());
      }
    }
  }
  return delays;
}

}  // namespace

void MeasureStop() {
  std::cout << "\nstop: milliseconds from stop to bestmove; target: 20\n";
  const std::vector<std::pair<std::string, std::string>> positions = {
      {"GIPF", api::OpenVariant("gipf").value()->state().Position()},
      {"7x5 for 2", Empty("7x5", 2)},
      {"9x7 for 3", Empty("9x7", 3)},
      {"256x256 for 2", Empty("256x256", 2)},
      {"256x256 for 255", Empty("256x256", 255)}};
  for (const auto& [name, position] : positions) {
    std::vector<double> delays = Delays(position);
    std::ranges::sort(delays);
    absl::PrintF("  %-16s %d stops: median %.1f, most %.1f\n", name,
                 delays.size(), delays[delays.size() / 2], delays.back());
  }
}

}  // namespace vierer::bench
