// Alpha-beta at the root: iterative deepening with aspiration windows, for one
// line or several. Threads search side by side and share only the table (Lazy
// SMP); the first one's opinion counts.

#ifndef VIERER_SEARCH_ALPHA_BETA_ITERATIVE_DEEPENING_H_
#define VIERER_SEARCH_ALPHA_BETA_ITERATIVE_DEEPENING_H_

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/alpha_beta/searcher.h"
#include "search/alpha_beta/transposition_table.h"
#include "search/alpha_beta/value.h"
#include "search/analysis.h"
#include "search/common/crew.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/limits.h"
#include "search/table/table_store.h"

namespace vierer::search::alpha_beta {

template <Guide K>
class IterativeDeepening {
 public:
  using G = K::Game;
  using Move = G::Move;

  // Thread 0 leads: it reports, tends the table, and says when all are done.
  IterativeDeepening(const K& guide, const G::Position& position,
                     const Job<Move>& job,
                     const std::vector<Candidate<Move>>& first_moves,
                     TranspositionTable& table, Crew& crew, int thread)
      : job_(job),
        crew_(crew),
        thread_(thread),
        players_(G::Players(position)),
        lines_(std::clamp<size_t>(job.request.lines, 1, first_moves.size())),
        meter_(crew,
               [&table, &job, thread] {
                 if (thread == 0) table.GrowIfCrowded(job.limits);
               }),
        searcher_(guide, position, job.past, table, meter_) {
    const int guess = searcher_.GuessOfRoot();
    for (const Candidate<Move>& each : first_moves) {
      choices_.push_back({.value = guess, .line = {each.move}});
    }
  }

  Analysis<Move> Run() {
    const int deepest =
        std::clamp(job_.request.depth.value_or(kMaxDepth), 1, kMaxDepth);
    // Every other helper keeps a ply ahead, so that not all do the same.
    for (int depth = 1 + (thread_ % 2); depth <= deepest; ++depth) {
      const Choice before = choices_.front();
      for (size_t line = 0; line < lines_ && !meter_.Stopped(); ++line) {
        FindLine(line, depth);
      }
      if (meter_.Stopped()) {
        OrderUnfinished();
        break;
      }
      std::ranges::stable_sort(choices_.begin(), choices_.begin() + lines_,
                               std::greater(), &Choice::value);
      depth_ = depth;
      finished_.assign(choices_.begin(), choices_.begin() + lines_);
      if (thread_ != 0) continue;
      if (depth == deepest || IsEnough(before)) break;
      if (job_.on_progress) job_.on_progress(Opinion());
    }
    return Opinion();
  }

 private:
  // A first move, and the last that was learnt of it.
  struct Choice {
    int value = 0;
    int depth = 0;
    std::vector<Move> line;
  };

  // Brings the best of the choices from `first` on to that place.
  void FindLine(size_t first, int depth) {
    constexpr int kFirstAspiringDepth = 4;
    const int expected = choices_[first].value;
    int margin = K::kTuning.aspiration;
    Window window;
    if (depth >= kFirstAspiringDepth && !IsEnd(expected)) {
      window = {.alpha = expected - margin, .beta = expected + margin};
    }
    for (;; margin *= 2) {
      const int value = TryChoices(first, window, depth);
      if (meter_.Stopped()) return;
      if (value <= window.alpha) {
        window.alpha =
            IsEnd(value) ? -kInfinite : std::max(value - margin, -kInfinite);
      } else if (value >= window.beta) {
        window.beta =
            IsEnd(value) ? kInfinite : std::min(value + margin, kInfinite);
      } else {
        return;
      }
    }
  }

  // A move that beats the others goes to the front at once, so that a search
  // which is cut short has not been in vain.
  int TryChoices(size_t first, Window window, int depth) {
    int best = -kInfinite;
    for (size_t i = first; i < choices_.size() && best < window.beta; ++i) {
      Choice& choice = choices_[i];
      const int value = searcher_.TryFirstMove(
          choice.line.front(), static_cast<int>(i - first), window, depth);
      if (meter_.Stopped()) break;
      best = std::max(best, value);
      if (value <= window.alpha) continue;
      std::vector<Move> line = {choice.line.front()};
      line.insert(line.end(), searcher_.Continuation().begin(),
                  searcher_.Continuation().end());
      if (IsEnd(value) && thread_ == 0) {
        searcher_.ExtendToEnd(line, value, depth);
        if (meter_.Stopped()) break;
      }
      window.alpha = value;
      choice = {.value = value, .depth = depth, .line = std::move(line)};
      std::rotate(choices_.begin() + first, choices_.begin() + i,
                  choices_.begin() + i + 1);
    }
    return best;
  }

  // After a stop, the lines have values from two depths. If an old value is the
  // highest, it may only be out of date, and the lines cannot be ranked. Those
  // of the last whole depth are taken instead.
  void OrderUnfinished() {
    const std::span lines(choices_.begin(), lines_);
    const int newest = std::ranges::max(lines, {}, &Choice::depth).depth;
    std::ranges::stable_sort(lines, std::greater(), [](const Choice& choice) {
      return std::pair(choice.depth > 0, choice.value);
    });
    if (lines.front().depth < newest)
      std::ranges::copy(finished_, lines.begin());
  }

  // After a whole depth. `before` was the best of the depth before.
  bool IsEnough(const Choice& before) {
    // Reductions can hide a sooner end, but hardly from twice its depth.
    const auto is_final = [this](const Choice& choice) {
      return IsEnd(choice.value) &&
             depth_ >= (2 * PliesToEnd(choice.value)) + 2;
    };
    if (!job_.request.depth &&
        std::all_of(choices_.begin(), choices_.begin() + lines_, is_final)) {
      return true;
    }
    if (!job_.request.optimum) return false;
    if (choices_.size() == 1) return true;

    // The next depth takes about as long as all so far. A new best move, or a
    // falling value, calls for it even so.
    const Choice& best = choices_.front();
    doubt_ = (doubt_ / 2) +
             (best.line.front() != before.line.front() ? 0.4 : 0) +
             (best.value < before.value - K::kTuning.aspiration ? 0.3 : 0);
    return Clock::now() - start_ >=
           (*job_.request.optimum - start_) * (0.6 + doubt_);
  }

  Analysis<Move> Opinion() {
    meter_.Publish();
    Analysis<Move> analysis = {.lines = {},
                               .depth = depth_,
                               .nodes = crew_.Nodes(),
                               .method = Method::kAlphaBeta};
    for (size_t i = 0; i < lines_; ++i) {
      const Choice& choice = choices_[i];
      if (i > 0 && choice.depth == 0) break;
      analysis.lines.push_back(
          {.score = ScoreOf(choice.value, players_),
           .depth = choice.depth,
           .moves = choice.line,
           .exact = IsEnd(choice.value) &&
                    IsShortestEnd(IsWin(choice.value), PliesToEnd(choice.value),
                                  players_)});
    }
    return analysis;
  }

  const Job<Move>& job_;
  Crew& crew_;
  int thread_;
  int players_;
  size_t lines_;
  Clock::time_point start_ = Clock::now();
  Meter meter_;
  Searcher<K> searcher_;
  std::vector<Choice> choices_;
  std::vector<Choice> finished_;  // The lines of the last whole depth.
  int depth_ = 0;
  double doubt_ = 0;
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
  Crew crew(job.limits, job.request.nodes);
  Analysis<typename G::Move> analysis;
  crew.Run([&](int thread) {
    if (thread > 0 && crew.HitLimit()) return;
    auto opinion = IterativeDeepening<K>(guide, position, job, first_moves,
                                         table, crew, thread)
                       .Run();
    if (thread == 0) analysis = std::move(opinion);
  });
  analysis.nodes = crew.Nodes();
  return analysis;
}

}  // namespace vierer::search::alpha_beta

#endif  // VIERER_SEARCH_ALPHA_BETA_ITERATIVE_DEEPENING_H_
