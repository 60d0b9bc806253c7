// Answers a `go`: runs the search, and reports what it finds.

#pragma once

#include <memory>

#include "api/game.h"
#include "api/searcher.h"
#include "protocol/server/go.h"
#include "protocol/server/options.h"
#include "protocol/server/output.h"
#include "protocol/server/search_control.h"

namespace vierer::protocol {

inline constexpr char kNoBestMove[] = "bestmove (none)";
inline constexpr char kDone[] = "done";

// A `go` command, with a copy of the session's state when it arrived.
struct SearchJob {
  Go go;
  std::shared_ptr<const api::Game> game;
  Options options;
  std::shared_ptr<api::Searcher> searcher;
  bool names_ponder_move = true;
};

// Ends with one `bestmove`. Times count from `start`.
void AnswerGo(const SearchJob& job, api::Clock::time_point start,
              SearchControl& control, Output& output);

// The count after each move, their sum, and `done`.
void AnswerPerft(const api::Game& game, int depth, const Options& options,
                 SearchControl& control, Output& output);

}  // namespace vierer::protocol
