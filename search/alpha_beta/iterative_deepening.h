// Alpha-beta at the root: iterative deepening with aspiration windows, for one
// line or several (MultiPV).
//
// Each thread runs the whole search. They share the transposition table, and
// each defers the moves that another is searching (ABDADA, in busy_set.h).
// Without that they would all do the same work, since nothing random orders
// their moves. The result is that of the first thread.

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/random.h"
#include "search/alpha_beta/searcher.h"
#include "search/alpha_beta/transposition_table.h"
#include "search/alpha_beta/value.h"
#include "search/analysis.h"
#include "search/common/busy_set.h"
#include "search/common/guide.h"
#include "search/common/node_counter.h"
#include "search/common/root.h"
#include "search/common/shared_limits.h"
#include "search/limits.h"
#include "search/table/table_store.h"

namespace vierer::search::alpha_beta {

template <Guide K>
class IterativeDeepening {
 public:
  using G = K::Game;
  using Move = G::Move;

  // Thread 0 is the main thread: it reports progress, grows the table, and ends
  // the search.
  IterativeDeepening(const K& guide, const G::Position& position,
                     const Job<Move>& job,
                     const std::vector<Candidate<Move>>& first_moves,
                     TranspositionTable& table, BusySet* busy,
                     SharedLimits& limits, int thread)
      : tuning_(TuningOf(guide)),
        job_(job),
        limits_(limits),
        busy_(busy),
        thread_(thread),
        players_(G::Players(position)),
        lines_(std::clamp<size_t>(job.request.lines, 1, first_moves.size())),
        counter_(limits,
                 [&table, &job, thread] {
                   if (thread == 0) table.GrowIfCrowded(job.limits);
                   return false;
                 }),
        searcher_(guide, position, job.past, table, busy, counter_) {
    const int guess = searcher_.EvaluateRoot();
    for (const Candidate<Move>& each : first_moves) {
      root_moves_.push_back({.number = root_moves_.size(),
                             .lag = first_moves.front().order - each.order,
                             .value = guess,
                             .line = {each.move}});
    }
  }

  Analysis<Move> Run() {
    counter_.Poll();
    const int max_depth =
        std::clamp(job_.request.depth.value_or(kMaxDepth), 1, kMaxDepth);
    for (int depth = 1; depth <= max_depth; ++depth) {
      const RootMove before = root_moves_.front();
      for (size_t line = 0; line < lines_ && !counter_.Stopped(); ++line) {
        FindLine(line, depth);
      }
      if (counter_.Stopped()) {
        OrderUnfinished();
        break;
      }
      std::ranges::stable_sort(root_moves_.begin(),
                               root_moves_.begin() + lines_, std::greater(),
                               &RootMove::value);
      depth_ = depth;
      finished_.assign(root_moves_.begin(), root_moves_.begin() + lines_);
      if (thread_ != 0) continue;
      if (depth == max_depth || ShouldStop(before)) break;
      if (job_.on_progress) job_.on_progress(Result());
    }
    return Result();
  }

 private:
  // A root move, and its latest result.
  struct RootMove {
    size_t number = 0;  // The same in every thread.
    // How far its rating is below the highest. None, once it has been the best.
    int lag = 0;
    int value = 0;
    int depth = 0;
    std::vector<Move> line;
  };

  // Finds the best of the root moves from index `first` on, and moves it there.
  // The aspiration window widens until the value is inside it.
  void FindLine(size_t first, int depth) {
    constexpr int kMinAspirationDepth = 4;
    const int expected = root_moves_[first].value;
    int margin = tuning_.aspiration;
    Window window;
    if (depth >= kMinAspirationDepth && !IsMate(expected)) {
      window = {.alpha = expected - margin, .beta = expected + margin};
    }
    for (;; margin *= 2) {
      const int value = SearchRootMoves(first, window, depth);
      if (counter_.Stopped()) return;
      if (value <= window.alpha) {
        window.alpha =
            IsMate(value) ? -kInfinite : std::max(value - margin, -kInfinite);
      } else if (value >= window.beta) {
        window.beta =
            IsMate(value) ? kInfinite : std::min(value + margin, kInfinite);
      } else {
        return;
      }
    }
  }

  int SearchRootMoves(size_t first, Window window, int depth) {
    int best = -kInfinite;
    const auto goes_on = [&] {
      return best < window.beta && !counter_.Stopped();
    };
    // Each move's number, and its place in the order.
    std::vector<std::pair<size_t, size_t>> deferred;
    for (size_t i = first; i < root_moves_.size() && goes_on(); ++i) {
      BusySet* const busy = i > first ? busy_ : nullptr;
      const uint64_t task = base::Scramble(root_moves_[i].number + 1);
      if (busy != nullptr && busy->Contains(task)) {
        deferred.emplace_back(root_moves_[i].number, i - first);
        continue;
      }
      const BusySet::Mark mark(busy, task);
      best = std::max(best, TryRootMove(first, i, i - first, window, depth));
    }
    for (const auto& [number, place] : deferred) {
      if (!goes_on()) break;
      const size_t i =
          std::ranges::find(root_moves_, number, &RootMove::number) -
          root_moves_.begin();
      best = std::max(best, TryRootMove(first, i, place, window, depth));
    }
    return best;
  }

  // If the move at `i` raises alpha, it goes to `first` at once, so that an
  // interrupted iteration is still of use.
  int TryRootMove(size_t first, size_t i, size_t place, Window& window,
                  int depth) {
    RootMove& root_move = root_moves_[i];
    const int value =
        searcher_.TryFirstMove(root_move.line.front(), static_cast<int>(place),
                               root_move.lag, window, depth);
    if (counter_.Stopped() || value <= window.alpha) return value;
    std::vector<Move> line = {root_move.line.front()};
    line.insert(line.end(), searcher_.Continuation().begin(),
                searcher_.Continuation().end());
    if (IsMate(value) && thread_ == 0) {
      searcher_.ExtendToMate(line, value, depth);
      if (counter_.Stopped()) return value;
    }
    window.alpha = value;
    root_move = {.number = root_move.number,
                 .value = value,
                 .depth = depth,
                 .line = std::move(line)};
    std::rotate(root_moves_.begin() + first, root_moves_.begin() + i,
                root_moves_.begin() + i + 1);
    return value;
  }

  // After a stop, the lines have values from two depths. If an old value is the
  // highest, it may only be out of date, and the lines cannot be ranked. Those
  // of the last finished iteration are taken instead.
  void OrderUnfinished() {
    const std::span lines(root_moves_.begin(), lines_);
    const int newest = std::ranges::max(lines, {}, &RootMove::depth).depth;
    std::ranges::stable_sort(
        lines, std::greater(), [](const RootMove& root_move) {
          return std::pair(root_move.depth > 0, root_move.value);
        });
    if (lines.front().depth < newest)
      std::ranges::copy(finished_, lines.begin());
  }

  // Time management, after each iteration. `before` is the best move of the
  // iteration before.
  bool ShouldStop(const RootMove& before) {
    // Reductions can hide a quicker mate, but hardly at twice its depth.
    const auto is_final = [this](const RootMove& root_move) {
      return IsMate(root_move.value) &&
             depth_ >= (2 * PliesToMate(root_move.value)) + 2;
    };
    if (!job_.request.depth &&
        std::all_of(root_moves_.begin(), root_moves_.begin() + lines_,
                    is_final)) {
      return true;
    }
    if (!job_.request.optimum) return false;
    if (root_moves_.size() == 1) return true;

    // The next iteration takes about as long as all earlier ones. Allow more
    // time if the best move has changed or its value has fallen.
    const RootMove& best = root_moves_.front();
    instability_ = (instability_ / 2) +
                   (best.line.front() != before.line.front() ? 0.4 : 0) +
                   (best.value < before.value - tuning_.aspiration ? 0.3 : 0);
    return Clock::now() - start_ >=
           (*job_.request.optimum - start_) * (0.6 + instability_);
  }

  Analysis<Move> Result() {
    counter_.Publish();
    Analysis<Move> analysis = {.lines = {},
                               .depth = depth_,
                               .nodes = limits_.Nodes(),
                               .method = Method::kAlphaBeta};
    for (size_t i = 0; i < lines_; ++i) {
      const RootMove& root_move = root_moves_[i];
      if (i > 0 && root_move.depth == 0) break;
      analysis.lines.push_back(
          {.score = ScoreOf(root_move.value, players_),
           .depth = root_move.depth,
           .moves = root_move.line,
           .exact = IsMate(root_move.value) &&
                    IsShortestEnd(IsWin(root_move.value),
                                  PliesToMate(root_move.value), players_)});
    }
    return analysis;
  }

  const Tuning& tuning_;
  const Job<Move>& job_;
  SharedLimits& limits_;
  BusySet* busy_;
  int thread_;
  int players_;
  size_t lines_;
  Clock::time_point start_ = Clock::now();
  NodeCounter counter_;
  Searcher<K> searcher_;
  std::vector<RootMove> root_moves_;
  std::vector<RootMove> finished_;  // The lines of the last finished iteration.
  int depth_ = 0;
  double instability_ = 0;
};

// Requires a game that is not over.
template <Guide K, typename G = K::Game>
Analysis<typename G::Move> Analyse(const K& guide,
                                   typename G::Position position,
                                   const Job<typename G::Move>& job,
                                   TableStore& store) {
  TranspositionTable& table = store.Get<TranspositionTable>();
  table.BeginSearch();
  const auto first_moves = FirstMoves(guide, position, job);
  SharedLimits limits(job.limits, job.request.nodes);
  const auto busy =
      job.limits.threads > 1 ? std::make_unique<BusySet>() : nullptr;
  Analysis<typename G::Move> analysis;
  limits.RunThreads([&](int thread) {
    if (thread > 0 && limits.Reached()) return;
    auto result = IterativeDeepening<K>(guide, position, job, first_moves,
                                        table, busy.get(), limits, thread)
                      .Run();
    if (thread == 0) analysis = std::move(result);
  });
  analysis.nodes = limits.Nodes();
  return analysis;
}

}  // namespace vierer::search::alpha_beta
