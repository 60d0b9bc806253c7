// Solves and analyses positions of any game.

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "api/evaluation.h"
#include "api/state.h"
#include "api/tables.h"
#include "api/turn.h"
#include "engine/goal.h"
#include "search/analysis.h"
#include "search/limits.h"
#include "search/solution.h"

namespace vierer::api {

using search::Clock;
using search::kMaxThreads;
using search::Limits;

using search::Conclusion;
using search::Keys;
using search::kMaxListed;
using search::PerftCount;
using search::Progress;
using search::Result;
using search::Stop;
using search::Task;
using Answer = search::Answer<Move>;
using MoveValue = search::MoveValue<Move>;
using MoveValues = search::MoveValues<Move>;
using Refutation = search::Refutation<Move>;
using Solution = search::Solution<Move>;

using search::Budget;
using search::ChanceOf;
using search::EloScale;
using search::GameClock;
using search::IsBetter;
using search::kMaxDepth;
using search::kMaxElo;
using search::kMinElo;
using search::kStrongestLevel;
using search::kWeakestLevel;
using search::MateIn;
using search::Method;
using search::Request;
using search::Score;
using Line = search::Line<Move>;
using Analysis = search::Analysis<Move>;

struct Question {
  Request request = {};
  // The first moves to try. Empty for all.
  std::vector<Move> search_moves = {};
  // Called with each new opinion but the last, on the thread that asked.
  std::function<void(const Analysis&)> on_progress = nullptr;
  // Moves not to try, unless no other is left.
  std::vector<Move> excluded_moves = {};
};

// The claim that a player wins, or captures, within so many of his turns.
struct Attack {
  Seat attacker;
  int moves = 0;
  Aim aim = Aim::kWin;
  bool book = true;  // As in Task.
};

// Owns the tables and the evaluation, and runs one search at a time.
class Searcher {
 public:
  // See Tables::Create().
  static absl::StatusOr<Searcher> Create(size_t megabytes);

  // Forgets all that searches have stored.
  void Clear() { tables_.Clear(); }
  // A different one clears the tables, which hold the scores of the last.
  void SetEvaluation(const Evaluation& evaluation);

  // Proofs.

  // Clears the tables first. Keys are ordered by name. To bound the memory, at
  // most search::kMaxListed are listed, and fewer if they have very many
  // names. The moves of the line lack their positions past the first 8 MB.
  Solution Solve(const State& state, const Task& task, const Limits& limits);
  // The same, as if the mover had passed. Requires two players.
  Solution SolveAfterPass(const State& state, const Task& task,
                          const Limits& limits);

  // The next three go on with what the tables hold.

  // The value of each of `moves`, within the task's `max_moves` if it has them.
  // With Aim::kCapture it is about captures, and else about wins and losses.
  MoveValues RateMoves(const State& state, const std::vector<Move>& moves,
                       const Task& task, const Limits& limits);
  // Up to `max_count` moves that refute the attack; kMaxListed asks for all,
  // ordered by name. Requires that another player is to move. A finished game
  // is left undecided.
  Refutation Refute(const State& state, const Attack& attack, size_t max_count,
                    const Limits& limits);
  // The quickest answer to each of the mover's moves, the longest defence
  // first, and cut like the keys of Solve(). With Keys::kAll, the answers have
  // their duals. Nothing if a limit comes first. Requires that another player
  // attacks, and succeeds.
  std::optional<std::vector<Answer>> AnswerDefences(const State& state,
                                                    const Attack& attack,
                                                    Keys keys,
                                                    const Limits& limits);

  // Opinions.

  // The best moves, as far as a search can tell. It knows the draws of
  // State::Verdict(), but searches even after one. Only the best move is sure
  // to have its position and other names, and only in the final answer. Moves
  // that are symmetric to each other get one score.
  Analysis Analyse(const State& state, const Question& question,
                   const Limits& limits);

 private:
  explicit Searcher(Tables tables) : tables_(std::move(tables)) {}

  Tables tables_;
  Evaluation evaluation_;
};

// Counts the move sequences of that length.
PerftCount Perft(const State& state, int depth, const Limits& limits);
// The time that the mover should take for this turn.
Budget BudgetFor(const State& state, const GameClock& clock);
// The values that Request::elo has in this game.
EloScale EloScaleOf(const State& state);

}  // namespace vierer::api
