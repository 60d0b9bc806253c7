// vierer perft

#include <iostream>

#include "api/game.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"

namespace vierer::cli {

int Perft(const Options& options) {
  return ForEachEntry(options, [&](const Entry& entry) {
    const api::PerftCount count = entry.game.Perft(options.depth, entry.limits);
    if (options.json) {
      PrintLine({{"position", entry.game.Position()},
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

}  // namespace vierer::cli
