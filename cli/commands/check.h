// solve --check: the verdict on a submitted move.

#ifndef VIERER_CLI_COMMANDS_CHECK_H_
#define VIERER_CLI_COMMANDS_CHECK_H_

#include "analysis/judge.h"
#include "api/game.h"
#include "api/tables.h"
#include "cli/batch.h"
#include "cli/options.h"
#include "cli/output/json.h"

namespace vierer::cli {

struct Checked {
  api::Move move;
  analysis::Judgement judgement;
};

// `solution` is the position's own.
Checked Check(const Options& options, const Entry& entry, const api::Move& move,
              const api::Solution& solution, api::Tables& tables);

Json CheckJson(const Checked& checked);

}  // namespace vierer::cli

#endif  // VIERER_CLI_COMMANDS_CHECK_H_
