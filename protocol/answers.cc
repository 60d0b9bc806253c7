#include "protocol/answers.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/game.h"
#include "engine/text/errors.h"
#include "protocol/go.h"
#include "protocol/json.h"
#include "protocol/options.h"
#include "protocol/output.h"
#include "protocol/reins.h"

namespace vierer::protocol {
namespace {

using api::Clock;
using Moves = std::vector<api::Move>;

// As on the command line, where a game may go on for ever.
constexpr std::chrono::seconds kSolveWithoutGoal(30);
// The search that picks a move where the solver has no key.
constexpr uint64_t kGlanceNodes = 20'000;
constexpr std::chrono::milliseconds kGlanceTime(200);

class Search {
 public:
  Search(const Order& order, Clock::time_point start, Reins& reins,
         Output& output)
      : go_(order.go),
        game_(*order.game),
        options_(order.options),
        tables_(*order.tables),
        start_(start),
        reins_(reins),
        output_(output),
        limits_({.threads = options_.threads, .stop = reins.Token()}),
        request_({.depth = go_.depth,
                  .nodes = go_.nodes,
                  .lines = options_.lines,
                  .method = options_.method,
                  .level = options_.level,
                  .seed = options_.seed}) {}

  // The best line. Empty if the game is over.
  Moves Run() {
    if (options_.clear_hash) tables_.Clear();
    const std::jthread alarm = SetTimes();
    return go_.solve ? Solve() : Analyse();
  }

 private:
  std::optional<api::Budget> Budget() const {
    std::optional<api::Budget> budget;
    if (go_.clock) {
      api::GameClock clock = *go_.clock;
      clock.overhead = options_.overhead;
      budget = game_.BudgetFor(clock);
      if (go_.solve) budget->most = budget->aim;  // It would always take most.
    }
    if (go_.movetime) {
      const Clock::duration time = *go_.movetime;
      budget = {.aim = budget ? std::min(budget->aim, time) : time,
                .most = budget ? std::min(budget->most, time) : time};
    }
    if (!budget && go_.solve && !go_.mate && !go_.nodes && !go_.infinite &&
        !game_.IsFinite()) {
      budget = {.aim = kSolveWithoutGoal, .most = kSolveWithoutGoal};
    }
    return budget;
  }

  // A pondering search gets an alarm instead: its time starts later.
  std::jthread SetTimes() {
    const std::optional<api::Budget> budget = Budget();
    if (go_.ponder && !go_.infinite && (budget || !go_.HasLimit())) {
      return reins_.StopAfterHit(budget.value_or(api::Budget()).aim);
    }
    if (budget) limits_.deadline = start_ + budget->most;
    if (budget && go_.clock) request_.aim = start_ + budget->aim;
    return {};
  }

  Moves Analyse() {
    if (game_.Verdict()) return {};
    const auto report = [&](const api::Analysis& analysis) {
      for (size_t i = 0; i < analysis.lines.size(); ++i) {
        Report(analysis.lines[i], i + 1, analysis.nodes);
      }
    };
    const api::Analysis analysis = game_.Analyse(
        {.request = request_, .among = go_.among, .on_progress = report},
        limits_, tables_);
    report(analysis);
    return analysis.lines.empty() ? Moves() : analysis.lines.front().moves;
  }

  Moves Solve() {
    const api::Solution solution = Prove();
    const double seconds = Seconds();
    Moves line = game_.Verdict() ? Moves() : KeyLine(solution);
    if (line.empty()) {
      line = Glance();
    } else {
      Report({.score = ScoreOf(solution),
              .depth = static_cast<int>(line.size()),
              .moves = line},
             1, solution.nodes);
    }
    output_.Say("info string solve " +
                Dump(SolutionJson(game_, solution, seconds)));
    return line;
  }

  api::Solution Prove() {
    std::stop_source enough;
    const std::stop_callback pass_on(limits_.stop,
                                     [&] { enough.request_stop(); });
    const auto count_nodes = [&](const api::Progress& progress) {
      if (go_.nodes && progress.nodes >= *go_.nodes) enough.request_stop();
    };
    api::Limits limits = {.threads = limits_.threads,
                          .stop = enough.get_token()};
    if (limits_.deadline) {  // A little is left for the glance.
      limits.deadline = *limits_.deadline -
                        std::min<Clock::duration>(
                            (*limits_.deadline - start_) / 20, kGlanceTime);
    }
    return game_.Solve({.max_moves = go_.mate, .on_progress = count_nodes},
                       limits, tables_);
  }

  // From the first key that `searchmoves` allows.
  Moves KeyLine(const api::Solution& solution) const {
    const auto allowed = [&](const api::Move& move) {
      return go_.among.empty() ||
             std::ranges::count(go_.among, move.name, &api::Move::name) > 0;
    };
    if (!solution.line.empty() && allowed(solution.line.front())) {
      return solution.line;
    }
    const auto key = std::ranges::find_if(solution.keys, allowed);
    return key == solution.keys.end() ? Moves() : Moves{*key};
  }

  static api::Score ScoreOf(const api::Solution& solution) {
    if (solution.result == api::Result::kWin) return {.mate = solution.moves};
    if (solution.result == api::Result::kLoss) return {.mate = -solution.moves};
    return {};
  }

  Moves Glance() {
    request_.nodes = std::min(go_.nodes.value_or(kGlanceNodes), kGlanceNodes);
    limits_.deadline =
        std::min(limits_.deadline.value_or(Clock::time_point::max()),
                 Clock::now() + kGlanceTime);
    return Analyse();
  }

  double Seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

  void Report(const api::Line& line, size_t rank, uint64_t nodes) {
    const double seconds = std::max(Seconds(), 1e-6);
    output_.Say(absl::StrCat("info depth ", line.depth, " multipv ", rank,
                             line.score.mate ? " score mate " : " score cp ",
                             line.score.mate.value_or(line.score.centi),
                             " nodes ", nodes, " nps ",
                             static_cast<uint64_t>(nodes / seconds), " time ",
                             static_cast<uint64_t>(seconds * 1000), " pv ",
                             Spell(line.moves, options_.notation)));
  }

  const Go& go_;
  const api::Game& game_;
  const Options& options_;
  api::Tables& tables_;
  Clock::time_point start_;
  Reins& reins_;
  Output& output_;
  api::Limits limits_;
  api::Request request_;
};

std::string BestMoveLine(const Moves& line, const Order& order) {
  if (line.empty()) return kNoBestMove;
  const Notation notation = order.options.notation;
  std::string text = "bestmove " + Spell(line[0], notation);
  if (order.names_ponder_move && line.size() > 1) {
    text += " ponder " + Spell(line[1], notation);
  }
  return text;
}

}  // namespace

void AnswerGo(const Order& order, Clock::time_point start, Reins& reins,
              Output& output) {
  Moves line;
  try {
    line = Search(order, start, reins, output).Run();
  } catch (const std::exception& failure) {  // No memory, or no thread.
    output.Say(ErrorLine(text::Error("the search failed (", failure.what(),
                                     "); lower Threads or Hash")));
    order.tables->Clear();
    line = order.go.among.empty() ? order.game->Moves() : order.go.among;
    line.resize(std::min<size_t>(line.size(), 1));
  }
  reins.AwaitRelease();
  output.Say(BestMoveLine(line, order));
}

void AnswerPerft(const api::Game& game, int depth, const Options& options,
                 const std::stop_token& stop, Output& output) {
  api::PerftCount total = {.sequences = depth == 0 ? 1U : 0U};
  for (const api::Move& move : depth == 0 ? Moves() : game.Moves()) {
    const std::unique_ptr<api::Game> after = game.Clone();
    after->Play(move.name).IgnoreError();  // It is one of the game's own.
    const api::PerftCount count =
        after->Perft(depth - 1, {.threads = options.threads, .stop = stop});
    total = {total.sequences + count.sequences, count.complete};
    if (!total.complete) break;
    output.Say(
        absl::StrCat(Spell(move, options.notation), ": ", count.sequences));
  }
  output.Say(total.complete ? absl::StrCat("Nodes searched: ", total.sequences)
                            : absl::StrCat("Stopped early, with at least ",
                                           total.sequences, " nodes"));
  output.Say(kDone);
}

}  // namespace vierer::protocol
