#include "analysis/review.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "analysis/judge.h"

namespace vierer::analysis {
namespace {

class Reviewer {
 public:
  Reviewer(const api::State& state, const ReviewSettings& settings,
           api::Searcher& searcher)
      : state_(state), settings_(settings), searcher_(searcher) {}

  Reviewed Rate(const api::Move& turn) {
    const api::Move played = state_.TurnOf(turn).move;
    Reviewed reviewed = {.ply = state_.TurnsPlayed() + 1,
                         .mover = state_.Mover(),
                         .position = state_.Position(),
                         .move = turn.name};
    Estimate(played, reviewed);
    LookForWin(played, reviewed);
    return reviewed;
  }

 private:
  // A move takes up to four searches, which share its time.
  api::Limits SearchLimits() const {
    api::Limits limits = settings_.limits;
    limits.deadline = api::Clock::now() + (settings_.time / 4);
    return limits;
  }

  api::Line BestAmong(std::vector<api::Move> moves) {
    return searcher_
        .Analyse(state_,
                 {.request = {.seed = settings_.seed},
                  .search_moves = std::move(moves)},
                 SearchLimits())
        .lines.front();
  }

  double ChanceOf(const api::Line& line) const {
    const double chance = api::ChanceOf(line.score, state_.Players());
    return line.score.mate ? chance : std::clamp(chance, 0.001, 0.999);
  }

  void Estimate(const api::Move& played, Reviewed& reviewed) {
    const api::Line best = BestAmong({});
    reviewed.best_chance = reviewed.chance = ChanceOf(best);
    if (best.moves.front().name == played.name) return;
    reviewed.chance = ChanceOf(BestAmong({played}));
    if (reviewed.Loss() > 0) reviewed.better = best.moves;
    reviewed.best_chance = std::max(reviewed.best_chance, reviewed.chance);
  }

  // A win that takes a little longer is not missed.
  void LookForWin(const api::Move& played, Reviewed& reviewed) {
    const api::Solution solution =
        searcher_.Solve(state_, {.keys = api::Keys::kOne}, SearchLimits());
    if (solution.result == api::Result::kLoss) {
      reviewed.best_chance = reviewed.chance = 0;
      reviewed.better.clear();
    }
    if (!solution.Succeeds() || solution.keys.empty()) return;
    const int longest = solution.moves + kLeeway;
    const api::Task task = {
        .max_moves = state_.IsFinite() ? std::nullopt : std::optional(longest)};
    const api::MoveValue value =
        searcher_.RateMoves(state_, {played}, task, SearchLimits())
            .values.front();
    if (value.result == api::Result::kWin) {
      reviewed.best_chance = reviewed.chance = 1;
      reviewed.better.clear();
    } else if (value.result.upper < api::Result::kWin ||
               value.no_win_within >= longest) {
      reviewed.best_chance = 1;
      reviewed.better = solution.line;
      reviewed.missed = {.moves = solution.moves, .key = solution.keys.front()};
    }
  }

  const api::State& state_;
  const ReviewSettings& settings_;
  api::Searcher& searcher_;
};

}  // namespace

void Review(const api::State& state, const ReviewSettings& settings,
            api::Searcher& searcher,
            absl::FunctionRef<void(const Reviewed&)> report) {
  searcher.Clear();
  const std::unique_ptr<api::State> before = api::AtStart(state);
  for (int ply = 0; ply < state.TurnsPlayed(); ++ply) {
    const api::Move move = state.PlayedMove(ply);
    if (ply + 1 >= settings.first_ply) {
      const Reviewed reviewed =
          Reviewer(*before, settings, searcher).Rate(move);
      if (settings.limits.stop.stop_requested()) return;
      report(reviewed);
    }
    before->Play(move);
  }
}

}  // namespace vierer::analysis
