#include "analysis/report.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "base/errors.h"

namespace vierer::analysis {
namespace {

using api::Clock;
using api::Conclusion;

class Reporter {
 public:
  Reporter(const api::State& state, const Query& query,
           const api::Limits& limits, api::Searcher& searcher)
      : state_(state),
        query_(query),
        limits_(limits),
        searcher_(searcher),
        task_({.max_moves = query.Length(),
               .keys = query.keys,
               .on_progress = query.on_progress,
               .weak = query.weak,
               .book = query.book,
               .aim = query.goal.value_or(Goal()).aim}) {}

  Report Run() && {
    // In percent of the time. A stated length is the whole question, so little
    // is kept back for the case that it stays open.
    const int proofs_end = query_.suggest == Suggest::kNever ? 100
                           : task_.max_moves                 ? 95
                                                             : 80;
    const bool shares =
        query_.each || (!query_.checks.empty() && !query_.time_for_checks);
    report_.solution =
        searcher_.Solve(state_, task_, Until(shares ? 50 : proofs_end));
    if (query_.each) RateEach(LaterUntil(HasKey() ? 100 : proofs_end));
    report_.seconds =
        std::chrono::duration<double>(Clock::now() - start_).count();
    if (!query_.time_for_checks)
      JudgeChecks(LaterUntil(HasKey() ? 100 : proofs_end));
    const Clock::time_point before_checks = Clock::now();
    if (query_.time_for_checks) {
      api::Limits own = limits_;
      own.deadline = before_checks + *query_.time_for_checks;
      JudgeChecks(own);
    }
    if (WantsBest()) FindBest(Clock::now() - before_checks);
    report_.cooked = IsCooked();
    return std::move(report_);
  }

 private:
  const api::Solution& Solution() const { return report_.solution; }
  bool HasKey() const { return Solution().HasAnswer(); }

  // The limits of a phase that ends when so much of the time is used.
  api::Limits Until(int percent) const {
    api::Limits limits = limits_;
    if (limits.deadline) {
      limits.deadline = start_ + ((*limits.deadline - start_) / 100 * percent);
    }
    return limits;
  }

  // The same for a later phase. That goes on briefly after a stop, which a
  // short search must answer sooner than a long one.
  api::Limits LaterUntil(int percent) const {
    if (!limits_.stop.stop_requested()) return Until(percent);
    const Clock::duration longest =
        std::chrono::milliseconds(task_.max_moves ? 50 : 500);
    const Clock::time_point now = Clock::now();
    return {.threads = limits_.threads,
            .deadline = now + std::min((now - start_) / 20, longest)};
  }

  // How far single moves are searched. Nothing for the game's end.
  std::optional<int> Horizon() const {
    if (task_.max_moves) return task_.max_moves;
    if (IsDefensive(task_.aim)) return std::max(Solution().Length(), 1);
    if (state_.IsFinite()) return std::nullopt;
    return HasKey() ? Solution().Length() + kLeeway
                    : std::max(Solution().Length(), 1);
  }

  void RateEach(const api::Limits& limits) {
    const auto rate = [&](Aim aim) {
      api::MoveValues rated =
          searcher_.RateMoves(state_, state_.Moves(),
                              {.max_moves = Horizon(),
                               .on_progress = task_.on_progress,
                               .book = task_.book,
                               .aim = aim},
                              limits);
      report_.solution.nodes += rated.nodes;
      return std::move(rated.values);
    };
    std::vector<api::MoveValue> values = rate(Aim::kWin);
    if (task_.aim == Aim::kCapture) {
      auto value = values.begin();
      for (api::MoveValue& capture : rate(Aim::kCapture)) {
        const bool wins_as_soon =
            value->Succeeds() && value->Length() == capture.Length();
        if (capture.Succeeds() && !wins_as_soon) *value = std::move(capture);
        ++value;
      }
    }
    report_.each = std::move(values);
  }

  void JudgeChecks(const api::Limits& limits) {
    Standard standard = {Solution(), task_, query_.max_moves};
    standard.task.max_moves = Horizon();
    if (IsDefensive(task_.aim) && Solution().Length() > 0) {
      standard.task.max_moves = Solution().Length();
    }
    if (!standard.longest && !state_.IsFinite()) {
      constexpr int kLongest = std::numeric_limits<int>::max() - kLeeway;
      standard.longest = task_.max_moves
                             ? std::min(*task_.max_moves, kLongest) + kLeeway
                             : Horizon();
    }
    int left = static_cast<int>(query_.checks.size());
    for (const api::Move& move : query_.checks) {
      api::Limits share = limits;
      if (share.deadline) {
        const Clock::time_point now = Clock::now();
        share.deadline = now + ((*share.deadline - now) / left--);
      }
      report_.checks.push_back(Judge(state_, move, standard, share, searcher_));
    }
  }

  bool WantsBest() const {
    if (query_.suggest == Suggest::kNever) return false;
    if (Solution().Conclude() == Conclusion::kUnknown) return true;
    return Solution().Conclude() == Conclusion::kNone &&
           Solution().result != api::Result::kLoss &&
           (query_.suggest == Suggest::kAlways || !task_.max_moves);
  }

  // `pause` is the time that does not count against the deadline.
  void FindBest(Clock::duration pause) {
    constexpr uint64_t kNodes = 200'000;
    api::Question question = {.request = {.book = task_.book},
                              .excluded_moves = Losers()};
    if (query_.guess && limits_.stop.stop_requested() &&
        Clock::now() < start_ + std::chrono::seconds(2) &&
        std::ranges::count(question.excluded_moves,
                           query_.guess->moves.front().name,
                           &api::Move::name) == 0) {
      report_.best = query_.guess;
      return;
    }
    api::Limits limits = LaterUntil(100);
    if (limits.deadline && !limits_.stop.stop_requested()) {
      *limits.deadline += pause;
    }
    // If the solver has ended by itself, nobody expects to wait any longer.
    if (Solution().stop != api::Stop::kTimeLimit) {
      const Clock::time_point soon =
          Clock::now() + std::chrono::milliseconds(100);
      limits.deadline = std::min(soon, limits.deadline.value_or(soon));
      question.request.nodes = kNodes;
    }
    report_.best = searcher_.Analyse(state_, question, limits).lines.front();
  }

  std::vector<api::Move> Losers() const {
    std::vector<api::Move> losers = Solution().losers;
    const auto add = [&](const api::MoveValue& value) {
      if (value.result == api::Result::kLoss) losers.push_back(value.move);
    };
    if (report_.each) std::ranges::for_each(*report_.each, add);
    for (const Judgement& check : report_.checks) add(check.value);
    return losers;
  }

  std::optional<bool> IsCooked() const {
    const bool holds = Solution().Conclude() == Conclusion::kHolds;
    if (!query_.goal || query_.goal->aim == Aim::kBestMove || query_.weak ||
        (!Solution().Succeeds() && !holds)) {
      return std::nullopt;
    }
    // Another length is another problem, unless the solution fits both.
    if (task_.max_moves != query_.goal->moves &&
        (holds || Solution().Length() >
                      query_.goal->moves.value_or(Solution().Length()))) {
      return std::nullopt;
    }
    if (!holds && Solution().Length() < query_.goal->moves) return true;
    // A longer search for the only defence may yet leave one key.
    const bool is_open =
        !Solution().IsComplete() || query_.keys != api::Keys::kAll;
    if (Solution().keys.size() > 1 &&
        (!is_open || task_.aim != Aim::kOnlyDefence)) {
      return true;
    }
    return is_open ? std::nullopt : std::optional(false);
  }

  const api::State& state_;
  const Query& query_;
  const api::Limits& limits_;
  api::Searcher& searcher_;
  api::Task task_;
  Clock::time_point start_ = Clock::now();
  Report report_;
};

}  // namespace

absl::Status CheckQuery(const api::State& state, const Query& query) {
  if (!query.each || !HasTooManyMoves(state)) return absl::OkStatus();
  return base::Error("too-many-moves-to-rate", kMaxRatedMoves);
}

Report Answer(const api::State& state, const Query& query,
              const api::Limits& limits, api::Searcher& searcher) {
  return Reporter(state, query, limits, searcher).Run();
}

}  // namespace vierer::analysis
