// solve --check: the verdict on a submitted move.

#ifndef VIERER_CLI_COMMANDS_CHECK_H_
#define VIERER_CLI_COMMANDS_CHECK_H_

#include <optional>

#include "analysis/judge.h"
#include "api/game.h"
#include "api/searcher.h"
#include "cli/batch.h"
#include "cli/output/json.h"

namespace vierer::cli {

struct Checked {
  api::Move move;
  analysis::Judgement judgement;
};

// `solution` is that of the position before the move. `max_moves` and `seconds`
// are --max-moves and --time.
Checked Check(const Entry& entry, const api::Move& move,
              const api::Solution& solution, std::optional<int> max_moves,
              std::optional<double> seconds, api::Searcher& searcher);

Json CheckJson(const Checked& checked);

}  // namespace vierer::cli

#endif  // VIERER_CLI_COMMANDS_CHECK_H_
