#include "analysis/fairness.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <memory>
#include <mutex>
#include <numeric>
#include <random>
#include <utility>

#include "api/views.h"
#include "base/errors.h"
#include "base/random.h"
#include "base/thread_pool.h"

namespace vierer::analysis {
namespace {

constexpr double kNormalQuantile = 1.96;  // For 95%.
// It errs enough for the games to differ.
constexpr int kSelfPlayLevel = 6;
constexpr int kDefaultGames = 1000;
constexpr api::Clock::duration kDefaultTime = std::chrono::seconds(10);

std::optional<ProvedValue> Prove(const api::State& state,
                                 const api::Limits& limits,
                                 api::Searcher& searcher) {
  const api::Solution solution =
      searcher.Solve(state, {.keys = api::Keys::kNone}, limits);
  const bool has_no_win = solution.result.upper < api::Result::kWin;
  if (solution.result == api::Result::kDraw ||
      (has_no_win && state.Players() == 1)) {
    return ProvedValue();
  }
  if (!solution.result.IsExact()) return std::nullopt;
  const int mover = state.Mover().index;
  return ProvedValue{.winner = state.SeatAt(has_no_win ? 1 - mover : mover),
                     .moves = solution.HasExactLength()
                                  ? std::optional(solution.moves)
                                  : std::nullopt};
}

// Nothing if a limit comes first.
std::optional<api::Ending> PlayGame(const api::State& start, uint64_t seed,
                                    const api::Limits& limits,
                                    api::Searcher& searcher) {
  const std::unique_ptr<api::State> state = start.Clone();
  std::mt19937_64 seeds(seed);
  // MCTS, which plays for three or more, would else finish few games.
  constexpr uint64_t kMaxPlayouts = 250;
  api::Question question = {.request = {.level = kSelfPlayLevel}};
  if (start.Players() > 2) question.request.nodes = kMaxPlayouts;
  while (!state->End()) {
    question.request.seed = seeds();
    const api::Analysis analysis = searcher.Analyse(*state, question, limits);
    if (limits.Reached()) return std::nullopt;
    state->Play(analysis.lines.front().moves.front());
  }
  return state->End();
}

absl::Status PlayGames(const api::State& state,
                       const FairnessSettings& settings,
                       const api::Limits& limits, Fairness& fairness) {
  constexpr size_t kMegabytes = 4;
  const int games = settings.games.value_or(kDefaultGames);
  std::vector<api::Searcher> searchers;
  while (std::ssize(searchers) < std::min(limits.threads, games)) {
    VIERER_TRY_ASSIGN(auto searcher, api::Searcher::Create(kMegabytes));
    searchers.push_back(std::move(searcher));
  }
  const int threads = static_cast<int>(searchers.size());
  std::atomic<int64_t> next = 0;
  std::mutex mutex;
  base::ParallelFor(threads, threads, [&](int thread) {
    for (int64_t game = next++; game < games; game = next++) {
      const std::optional<api::Ending> ending =
          PlayGame(state, base::Scramble(settings.seed) + game, limits,
                   searchers[thread]);
      if (!ending) return;
      const std::scoped_lock lock(mutex);
      ++(ending->winner ? fairness.wins[ending->winner->index]
                        : fairness.draws);
      if (settings.on_progress) settings.on_progress(fairness.Games(), games);
    }
  });
  return absl::OkStatus();
}

}  // namespace

int Fairness::Games() const {
  return std::accumulate(wins.begin(), wins.end(), draws);
}

double Fairness::ShareOf(int count) const {
  return static_cast<double>(count) / std::max(Games(), 1);
}

// The interval of Agresti and Coull, which keeps a width at 0 and at 100%.
double Fairness::ErrorOf(int count) const {
  const double added = kNormalQuantile * kNormalQuantile;
  const double games = Games() + added;
  const double share = (count + (added / 2)) / games;
  return kNormalQuantile * std::sqrt(share * (1 - share) / games);
}

// The sign test on the best and the worst seat. They are picked from many
// pairs, so the bar rises with the number of seats.
std::optional<int> Fairness::Favourite() const {
  const auto [worst, best] = std::ranges::minmax_element(wins);
  const double bar =
      kNormalQuantile + (1.25 * std::log(static_cast<double>(wins.size()) / 2));
  if (*best - *worst <= bar * std::sqrt(*best + *worst) || *best == *worst) {
    return std::nullopt;
  }
  return static_cast<int>(best - wins.begin());
}

absl::Status CheckRatable(const api::State& state) {
  if (!state.IsFinite()) return base::Error("rate-needs-board");
  // A board on which no stone can land is over from the start, and gets its
  // warnings.
  if (state.End() && !api::BoardOf(state).pieces.empty()) {
    return base::Error("mining-after-end");
  }
  return absl::OkStatus();
}

absl::StatusOr<Fairness> RateBoard(const api::State& state,
                                   const FairnessSettings& settings,
                                   api::Limits limits,
                                   api::Searcher& searcher) {
  const api::Clock::time_point start = api::Clock::now();
  const api::Clock::time_point end =
      limits.deadline.value_or(start + kDefaultTime);
  if (!settings.games) limits.deadline = end;
  api::Limits for_proof = limits;
  for_proof.deadline = start + ((end - start) / 4);
  Fairness fairness = {.wins = std::vector<int>(state.Players()),
                       .proved = Prove(state, for_proof, searcher),
                       .warnings = api::FlawsOf(state)};
  // For three or more, the solver proves no draw.
  if (std::ranges::count(fairness.warnings, "no-line-possible",
                         &base::Message::GetCode) > 0) {
    fairness.proved = ProvedValue();
  }
  VIERER_TRY(PlayGames(state, settings, limits, fairness));
  return fairness;
}

}  // namespace vierer::analysis
