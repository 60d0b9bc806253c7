// vierer bench

#include <chrono>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"

namespace vierer::cli {
namespace {

// The node count depends on all of these, so no flag changes them.
constexpr int kMegabytes = 16;
constexpr int kDepth = 8;
constexpr int kTurns = 12;

struct Work {
  uint64_t nodes = 0;
  double seconds = 0;

  uint64_t Rate() const { return static_cast<uint64_t>(nodes / seconds); }
};

// MCTS plays every third turn, so that a change to either search leads to other
// positions.
Work PlayOpening(api::Game& game, api::Searcher& searcher) {
  const api::Clock::time_point start = api::Clock::now();
  Work work;
  for (int turn = 0; turn < kTurns && !game.state().End(); ++turn) {
    const api::Request request = {
        .depth = kDepth,
        .method = turn % 3 == 2 ? api::Method::kMcts : api::Method::kAlphaBeta};
    const api::Analysis analysis =
        searcher.Analyse(game.state(), {.request = request}, {});
    work.nodes += analysis.nodes;
    game.Play(analysis.lines.front().moves.front());
  }
  work.seconds =
      std::chrono::duration<double>(api::Clock::now() - start).count();
  return work;
}

std::vector<std::pair<std::string, api::Opened>> Workload() {
  std::vector<std::pair<std::string, api::Opened>> games;
  for (const std::string& name : api::VariantNames()) {
    games.emplace_back(name, api::OpenVariant(name));
  }
  games.emplace_back("20x20", api::OpenSize("20x20"));
  return games;
}

int Bench(const CommonOptions& options) {
  absl::StatusOr<api::Searcher> searcher = api::Searcher::Create(kMegabytes);
  if (!searcher.ok()) return Refuse(options, searcher.status());
  Work total;
  for (auto& [name, game] : Workload()) {
    const Work work = PlayOpening(**game, *searcher);
    total.nodes += work.nodes;
    total.seconds += work.seconds;
    if (options.json) continue;
    std::cout << absl::StrFormat("%-16s %9d nodes %9d nps\n", name, work.nodes,
                                 work.Rate())
              << std::flush;
  }
  if (options.json) {
    PrintLine({{"nodes", total.nodes},
               {"seconds", total.seconds},
               {"nps", total.Rate()}});
  } else {
    std::cout << total.nodes << " nodes " << total.Rate() << " nps\n";
  }
  return std::cout.flush() ? kExitAnswered : kExitCannotWrite;
}

}  // namespace

Command BenchCommand() {
  const auto options = std::make_shared<CommonOptions>();
  std::vector<Flag> flags;
  AddSharedFlags(*options, flags);
  return {.name = "bench",
          .help = "Run a fixed search, whose node count identifies the build",
          .flags = flags,
          .options = options,
          .run = [options] { return Bench(*options); },
          .needs_position = false};
}

}  // namespace vierer::cli
