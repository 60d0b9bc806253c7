#include "protocol/server/answers.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "analysis/fairness.h"
#include "analysis/grade.h"
#include "analysis/report.h"
#include "analysis/review.h"
#include "base/errors.h"
#include "base/message.h"
#include "protocol/json.h"

namespace vierer::protocol {
namespace {

using api::Clock;
using Moves = std::vector<api::Move>;

constexpr std::chrono::milliseconds kProgressInterval(200);

double SecondsSince(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}

api::Score ScoreOf(const api::Solution& solution) {
  if (solution.Conclude() == api::Conclusion::kWin)
    return api::MateIn(solution.moves);
  if (solution.Conclude() == api::Conclusion::kLoss)
    return api::MateIn(-solution.moves);
  return {};
}

// UCI's words for a score that is only a bound. A win may come sooner, which is
// better for the mover, and a loss too, which is worse.
const char* BoundOf(const api::Line& line) {
  if (!line.score.mate || line.exact) return "";
  return *line.score.mate > 0 ? " lowerbound" : " upperbound";
}

class Search {
 public:
  Search(const SearchJob& job, Clock::time_point start, SearchControl& control,
         Output& output)
      : go_(job.go),
        game_(*job.game),
        options_(job.options),
        searcher_(*job.searcher),
        start_(start),
        control_(control),
        output_(output),
        limits_(control.Limits(options_.threads)),
        request_({.depth = go_.depth,
                  .nodes = go_.nodes,
                  .lines = options_.lines,
                  .method = options_.method,
                  .level = options_.level,
                  .seed = options_.seed,
                  .book = options_.book}) {
    if (options_.limit_strength) request_.elo = options_.elo;
  }

  // The best line. Empty if the game is over, and after a review or rating.
  Moves Run() {
    searcher_.SetEvaluation(options_.evaluation);
    if (options_.clear_hash) searcher_.Clear();
    if (go_.review) return Review(*go_.review);
    const std::jthread alarm = SetTimes();
    if (go_.rate) return RateBoard();
    if (go_.attack) return Defend(*go_.attack);
    return go_.solve ? Solve() : Analyse();
  }

 private:
  std::optional<api::Budget> Budget() const {
    std::optional<api::Budget> budget;
    if (go_.clock) {
      api::GameClock clock = *go_.clock;
      clock.overhead = options_.overhead;
      budget = api::BudgetFor(game_.state(), clock);
      if (go_.solve)
        budget->maximum = budget->optimum;  // The solver takes all it gets.
    }
    if (go_.movetime) {
      const Clock::duration time = *go_.movetime;
      budget = {.optimum = budget ? std::min(budget->optimum, time) : time,
                .maximum = budget ? std::min(budget->maximum, time) : time};
    }
    if (!budget && go_.solve && !go_.attack && !go_.nodes && !go_.infinite &&
        go_.query.IsEndless(game_.state())) {
      budget = {.optimum = analysis::kTimeWithoutGoal,
                .maximum = analysis::kTimeWithoutGoal};
    }
    return budget;
  }

  // A pondering search gets an alarm instead: its time starts later.
  std::jthread SetTimes() {
    const std::optional<api::Budget> budget = Budget();
    if (go_.ponder && !go_.infinite && (budget || !go_.HasLimit())) {
      return control_.StopAfterHit(budget.value_or(api::Budget()).optimum);
    }
    if (budget) limits_.deadline = start_ + budget->maximum;
    if (budget && go_.clock) request_.optimum = start_ + budget->optimum;
    return {};
  }

  Moves Analyse() {
    if (game_.state().Verdict()) return {};
    if (const int max = api::EloScaleOf(game_.state()).max;
        request_.elo > max) {
      output_.Say(
          "info string warning: " +
          base::Text(base::Message("elo-above-scale", max), options_.language));
    }
    return Report(searcher_.Analyse(
        game_.state(),
        {.request = request_,
         .search_moves = go_.search_moves,
         .on_progress = [&](const api::Analysis& now) { Report(now); }},
        limits_));
  }

  Moves Review(int first_ply) {
    analysis::ReviewSettings settings = {
        .limits = limits_, .seed = options_.seed, .first_ply = first_ply};
    if (go_.movetime) settings.time = *go_.movetime;
    analysis::Review(
        game_.state(), settings, searcher_,
        [&](const analysis::Reviewed& move) {
          output_.Say("info string review " + Dump(ReviewJson(move)));
        });
    return {};
  }

  Moves RateBoard() {
    const analysis::FairnessSettings settings = {.games = go_.games,
                                                 .seed = options_.seed};
    const absl::StatusOr<analysis::Fairness> fairness =
        analysis::RateBoard(game_.state(), settings, limits_, searcher_);
    output_.Say(fairness.ok()
                    ? "info string rate " +
                          Dump(FairnessJson(game_.state(), *fairness,
                                            options_.language))
                    : ErrorLine(fairness.status(), options_.language));
    return {};
  }

  Moves Solve() {
    // First, since neither `stop` nor the deadline may leave time for it later.
    api::Analysis best = QuickAnalysis();
    const analysis::Report report = Prove(best);
    const api::Solution& solution = report.solution;
    Moves keys = KeyLine(solution);
    if (best.lines.empty()) {
      // A draw has been called.
    } else if (report.best && Allows(report.best->moves.front())) {
      best.lines = {*report.best};
    } else if (!keys.empty() && solution.other_aim) {
      best = QuickAnalysis({keys.front()});
    } else if (!keys.empty()) {
      const int plies = static_cast<int>(keys.size());
      best = {.lines = {{.score = ScoreOf(solution),
                         .depth = plies,
                         .moves = std::move(keys),
                         .proved = true,
                         .exact = true}},
              .nodes = solution.nodes};
    }
    Moves line = Report(best);
    output_.Say("info string solve " +
                Dump(ReportJson(game_, report, options_.language)));
    return line;
  }

  // The refutation if there is one, and else the longest defence.
  Moves Defend(api::Attack attack) {
    if (game_.state().End()) return {};
    attack.book = options_.book;
    Moves line = Report(QuickAnalysis());
    const api::Refutation refutation =
        searcher_.Refute(game_.state(), attack, 1, limits_);
    std::optional<std::vector<api::Answer>> answers;
    if (refutation.decided && refutation.defences.empty()) {
      answers = searcher_.AnswerDefences(game_.state(), attack, api::Keys::kOne,
                                         limits_);
    }
    output_.Say("info string defend " + Dump(DefenceJson(refutation, answers)));
    if (line.empty()) return line;  // A draw has been called.
    if (!refutation.defences.empty()) return refutation.defences;
    return answers ? Moves{answers->front().defence} : line;
  }

  // A short search, for a move to play if the solver finds no key.
  api::Analysis QuickAnalysis() { return QuickAnalysis(go_.search_moves); }
  api::Analysis QuickAnalysis(const Moves& moves) {
    constexpr uint64_t kNodes = 20'000;
    constexpr int kShareOfTime = 10;
    if (game_.state().Verdict()) return {};
    Clock::duration time = std::chrono::milliseconds(100);
    if (limits_.deadline) {
      time = std::min(time, (*limits_.deadline - start_) / kShareOfTime);
    }
    api::Question question = {.request = request_, .search_moves = moves};
    question.request.nodes = std::min(go_.nodes.value_or(kNodes), kNodes);
    api::Limits limits = limits_;
    limits.deadline = Clock::now() + time;
    return searcher_.Analyse(game_.state(), question, limits);
  }

  analysis::Report Prove(const api::Analysis& quick) {
    std::stop_source stop_source;
    const std::stop_callback pass_on(limits_.stop,
                                     [&] { stop_source.request_stop(); });
    Clock::time_point last_report = Clock::now();
    analysis::Query query = go_.query;
    query.book = options_.book;
    if (!quick.lines.empty()) query.guess = quick.lines.front();
    query.on_progress = [&](const api::Progress& progress) {
      if (go_.nodes && progress.nodes >= *go_.nodes) stop_source.request_stop();
      if (!options_.details || Clock::now() < last_report + kProgressInterval)
        return;
      last_report = Clock::now();
      output_.Say("info string progress " +
                  Dump(ProgressJson(progress, SecondsSince(start_))));
    };
    api::Limits limits = limits_;
    limits.stop = stop_source.get_token();
    return analysis::Answer(game_.state(), query, limits, searcher_);
  }

  // By `searchmoves`.
  bool Allows(const api::Move& move) const {
    return go_.search_moves.empty() ||
           std::ranges::count(go_.search_moves, move.name, &api::Move::name) >
               0;
  }

  // From the first key that is allowed.
  Moves KeyLine(const api::Solution& solution) const {
    if (!solution.line.empty() && Allows(solution.line.front())) {
      return solution.line;
    }
    const auto key = std::ranges::find_if(
        solution.keys, [&](const api::Move& move) { return Allows(move); });
    return key == solution.keys.end() ? Moves() : Moves{*key};
  }

  // What the option Details adds to an `info` line.
  std::string Details(const api::Line& line, const api::Line& best) const {
    if (!options_.details) return "";
    const int players = game_.state().Players();
    return absl::StrCat(
        " chance ", Thousandths(api::ChanceOf(line.score, players)), " grade ",
        NameOf(analysis::GradeOf(line, best, players)),
        line.proved ? " proved" : "");
  }

  // Returns the best line.
  Moves Report(const api::Analysis& analysis) {
    const double seconds = std::max(SecondsSince(start_), 1e-6);
    int rank = 0;
    for (const api::Line& line : analysis.lines) {
      output_.Say(absl::StrCat("info depth ", line.depth, " multipv ", ++rank,
                               line.score.mate ? " score mate " : " score cp ",
                               line.score.mate.value_or(line.score.cp),
                               BoundOf(line), " nodes ", analysis.nodes,
                               " nps ",
                               static_cast<uint64_t>(analysis.nodes / seconds),
                               " time ", static_cast<uint64_t>(seconds * 1000),
                               Details(line, analysis.lines.front()), " pv ",
                               Spell(line.moves, options_.notation)));
    }
    return analysis.lines.empty() ? Moves() : analysis.lines.front().moves;
  }

  const Go& go_;
  const api::Game& game_;
  const Options& options_;
  api::Searcher& searcher_;
  Clock::time_point start_;
  SearchControl& control_;
  Output& output_;
  api::Limits limits_;
  api::Request request_;
};

std::string BestMoveLine(const Moves& line, const SearchJob& job) {
  if (line.empty()) return kNoBestMove;
  const Notation notation = job.options.notation;
  std::string text = "bestmove " + Spell(line[0], notation);
  if (job.names_ponder_move && line.size() > 1) {
    text += " ponder " + Spell(line[1], notation);
  }
  return text;
}

// A client that has read this line must not find the search still counted as
// running, or `readyok` would overtake the answers behind it.
void SayLast(const std::string& line, SearchControl& control, Output& output) {
  control.Stop();
  output.Say(line);
}

}  // namespace

void AnswerGo(const SearchJob& job, Clock::time_point start,
              SearchControl& control, Output& output) {
  Moves line;
  try {
    line = Search(job, start, control, output).Run();
  } catch (const std::exception& failure) {  // No memory, or no thread.
    output.Say(ErrorLine(base::Error("search-failed", failure.what()),
                         job.options.language));
    job.searcher->Clear();
    line = job.go.search_moves.empty() ? job.game->state().Moves()
                                       : job.go.search_moves;
    line.resize(std::min<size_t>(line.size(), 1));
  }
  control.AwaitRelease();
  SayLast(BestMoveLine(line, job), control, output);
}

void AnswerPerft(const api::Game& game, int depth, const Options& options,
                 SearchControl& control, Output& output) {
  api::PerftCount total = {.sequences = depth == 0 ? 1U : 0U};
  for (const api::Move& move : depth == 0 ? Moves() : game.state().Moves()) {
    const api::PerftCount count = api::Perft(
        *After(game.state(), move), depth - 1, control.Limits(options.threads));
    total = {total.sequences + count.sequences, count.complete};
    if (!total.complete) break;
    output.Say(
        absl::StrCat(Spell(move, options.notation), ": ", count.sequences));
  }
  output.Say(total.complete ? absl::StrCat("Nodes searched: ", total.sequences)
                            : absl::StrCat("Stopped early, with at least ",
                                           total.sequences, " nodes"));
  SayLast(kDone, control, output);
}

}  // namespace vierer::protocol
