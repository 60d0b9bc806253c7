#include "analysis/review.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "analysis/judge.h"
#include "analysis/replay.h"
#include "api/game.h"
#include "api/tables.h"

namespace vierer::analysis {
namespace {

class Reviewer {
 public:
  Reviewer(const api::Game& game, const ReviewSettings& settings,
           api::Tables& tables)
      : game_(game), settings_(settings), tables_(tables) {}

  Reviewed Rate(const std::string& turn) {
    const api::Move played = game_.Describe(turn)->move;
    Reviewed reviewed = {.ply = game_.TurnsPlayed() + 1,
                         .mover = game_.Mover(),
                         .position = game_.Position(),
                         .move = turn};
    Estimate(played, reviewed);
    LookForWin(played, reviewed);
    return reviewed;
  }

 private:
  // There are four searches at most.
  api::Limits Share() const {
    api::Limits limits = settings_.limits;
    limits.deadline = api::Clock::now() + (settings_.time / 4);
    return limits;
  }

  api::Line BestAmong(std::vector<api::Move> moves) {
    return game_
        .Analyse({.request = {.seed = settings_.seed},
                  .search_moves = std::move(moves)},
                 Share(), tables_)
        .lines.front();
  }

  void Estimate(const api::Move& played, Reviewed& reviewed) {
    const api::Line best = BestAmong({});
    reviewed.best_chance = reviewed.chance =
        api::ChanceOf(best.score, game_.Players());
    if (best.moves.front().name == played.name) return;
    reviewed.chance = api::ChanceOf(BestAmong({played}).score, game_.Players());
    if (reviewed.Loss() > 0) reviewed.better = best.moves.front();
    reviewed.best_chance = std::max(reviewed.best_chance, reviewed.chance);
  }

  // A win that takes a little longer is not missed.
  void LookForWin(const api::Move& played, Reviewed& reviewed) {
    const api::Solution solution =
        game_.Solve({.keys = api::Keys::kOne}, Share(), tables_);
    if (solution.result != api::Result::kWin || solution.keys.empty()) return;
    const Judgement judgement = Judge(game_,
                                      {.move = played,
                                       .shortest = solution.moves,
                                       .longest = solution.moves + kLeeway,
                                       .to_the_end = game_.IsFinite()},
                                      Share(), tables_);
    const bool is_cut_short = judgement.ruling == Ruling::kNoWin &&
                              !judgement.never &&
                              judgement.moves < solution.moves + kLeeway;
    if (judgement.ruling == Ruling::kUnknown || is_cut_short) return;
    reviewed.best_chance = 1;
    if (judgement.ruling != Ruling::kNoWin) {
      reviewed.chance = 1;
      reviewed.better.reset();
      return;
    }
    reviewed.better = solution.keys.front();
    reviewed.missed = {.moves = solution.moves, .key = solution.keys.front()};
  }

  const api::Game& game_;
  const ReviewSettings& settings_;
  api::Tables& tables_;
};

}  // namespace

void Review(const api::Game& game, const ReviewSettings& settings,
            api::Tables& tables,
            absl::FunctionRef<void(const Reviewed&)> report) {
  tables.Clear();
  Replay(game, [&](const api::Game& before, const std::string& turn) {
    const Reviewed reviewed = Reviewer(before, settings, tables).Rate(turn);
    if (settings.limits.stop.stop_requested()) return false;
    report(reviewed);
    return true;
  });
}

}  // namespace vierer::analysis
