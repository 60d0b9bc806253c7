// vierer perft

#include <iostream>
#include <memory>

#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"

namespace vierer::cli {
namespace {

struct PerftOptions : CommonOptions {
  int depth = 0;
};

int Perft(const PerftOptions& options) {
  return ForEachEntry(options, [&](const Entry& entry) {
    if (!options.json) ShowScannedBoard(entry);
    const api::PerftCount count =
        api::Perft(entry.game.state(), options.depth, entry.limits);
    if (options.json) {
      PrintLine({{"position", entry.game.state().Position()},
                 {"depth", options.depth},
                 {"count", count.sequences},
                 {"complete", count.complete}});
    } else if (count.complete) {
      std::cout << count.sequences << '\n';
    } else {
      std::cout << "at least " << count.sequences << " (stopped early)\n";
    }
  });
}

}  // namespace

Command PerftCommand() {
  const auto options = std::make_shared<PerftOptions>();
  constexpr int kMaxDepth = 100;
  return {.name = "perft",
          .help = "Count the move sequences of a length",
          .flags = WithCommonFlags(*options,
                                   {{"--depth",
                                     "N",
                                     "The length, in turns of all players",
                                     WholeNumber(options->depth, 0, kMaxDepth),
                                     {.required = true}}}),
          .options = options,
          .run = [options] { return Perft(*options); }};
}

}  // namespace vierer::cli
