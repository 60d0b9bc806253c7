// vierer mine

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "analysis/miner.h"
#include "analysis/report.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/message.h"
#include "base/signals.h"
#include "base/words.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/problem_pages.h"
#include "cli/output/progress_line.h"
#include "cli/output/solve/solution_text.h"
#include "engine/goal.h"

namespace vierer::cli {
namespace {

constexpr int kDefaultLength = 4;
constexpr int kDefaultLengthOfThreat = 3;
constexpr int kDefaultCount = 10;
constexpr double kSecondsForEachPosition = 20;
constexpr int kMaxGamesWithoutProblem = 500;

struct MineOptions : CommonOptions {
  std::optional<int> length;
  std::optional<int> count;
  std::optional<int> best;
  // Not in `input`, since it may name a player who is not to move.
  std::optional<std::string> goal;
  std::optional<std::string> side;
  std::optional<std::string> svg;
};

// By letter or by name, in either language.
absl::StatusOr<int> SeatNamed(const api::State& state, const std::string& who) {
  std::vector<std::string> names;
  for (int index = 0; index < state.Players(); ++index) {
    const api::Seat seat = state.SeatAt(index);
    for (const std::string& name :
         {seat.letter, seat.name,
          base::Text(seat.Named(), base::Language::kGerman)}) {
      if (base::Fold(name) == base::Fold(who)) return index;
    }
    names.push_back(seat.name);
  }
  return base::Error("bad-side", who, base::OneOf(names));
}

// A player at the start of the goal's text is the side to look for.
absl::StatusOr<Goal> GoalOf(const MineOptions& options, const api::Game& game,
                            std::optional<int>& seat) {
  if (!options.goal) return game.record().goal.value_or(Goal());
  absl::string_view text = absl::StripLeadingAsciiWhitespace(*options.goal);
  const auto first_word = [&] {
    return std::string(text.substr(0, text.find(' ')));
  };
  if (base::IsOneOf(base::Fold(first_word()), "player spieler")) {
    text = absl::StripLeadingAsciiWhitespace(text.substr(first_word().size()));
  }
  const std::string first = first_word();
  if (const absl::StatusOr<int> named = SeatNamed(game.state(), first);
      named.ok()) {
    if (seat.value_or(*named) != *named) return base::Error("two-sides");
    seat = *named;
    text.remove_prefix(first.size());
  }
  const std::unique_ptr<api::Game> copy = game.Clone();
  VIERER_TRY(copy->SetGoal(text));
  return copy->record().goal.value_or(Goal());
}

absl::StatusOr<analysis::Wanted> WantedOf(const MineOptions& options,
                                          const api::Game& game) {
  analysis::Wanted wanted;
  if (options.side) {
    VIERER_TRY_ASSIGN(wanted.seat, SeatNamed(game.state(), *options.side));
  }
  VIERER_TRY_ASSIGN(const Goal goal, GoalOf(options, game, wanted.seat));
  wanted.aim = goal.aim;
  wanted.moves = options.length.value_or(goal.moves.value_or(
      goal.aim == Aim::kWin ? kDefaultLength : kDefaultLengthOfThreat));
  if (goal.aim == Aim::kBestMove && game.state().Players() != 2) {
    return base::Error("goal-needs-two-players", GoalText(goal),
                       game.state().Players());
  }
  return wanted;
}

// So that an error names its flag.
std::vector<FlagCheck> ChecksOf(const MineOptions& options) {
  std::vector<FlagCheck> checks;
  if (options.side) {
    checks.push_back({"--side", [side = *options.side](const api::Game& game) {
                        return SeatNamed(game.state(), side).status();
                      }});
  }
  if (options.goal) {
    checks.push_back({"--goal", [&](const api::Game& game) {
                        return WantedOf(options, game).status();
                      }});
  }
  return checks;
}

PrintedProblem Printed(const analysis::Problem& problem) {
  const api::Game& game = *problem.game;
  const analysis::Report report = {.solution = problem.solution};
  return {api::DiagramOf(game),
          {LineToMail(game.record().title, game.state(), report),
           SolutionText(game.state(), {}, report)}};
}

// Prints each problem at once. With --best, it keeps them and prints the best
// at the end.
class ProblemPrinter {
 public:
  explicit ProblemPrinter(const MineOptions& options) : options_(options) {}

  int64_t Count() const { return count_; }

  void Add(analysis::Problem problem) {
    ++count_;
    if (options_.best) {
      const auto place =
          std::ranges::upper_bound(kept_, problem.surprise, std::greater(),
                                   &analysis::Problem::surprise);
      kept_.insert(place, std::move(problem));
      if (std::ssize(kept_) > *options_.best) kept_.pop_back();
    } else {
      Print(problem, count_);
      if (options_.svg) kept_.push_back(std::move(problem));
    }
  }

  // Prints the problems of --best, and writes the pages of --svg.
  absl::Status Finish() const {
    if (options_.best) {
      for (size_t i = 0; i < kept_.size(); ++i) Print(kept_[i], i + 1);
    }
    if (!options_.svg) return absl::OkStatus();
    std::vector<PrintedProblem> printed;
    std::ranges::transform(kept_, std::back_inserter(printed), Printed);
    return base::At("--svg", WriteProblemPages(*options_.svg, printed));
  }

 private:
  // In one write, so that a kill never leaves half a problem.
  void Print(const analysis::Problem& problem, int64_t number) const {
    api::Game& game = *problem.game;
    game.record().title = absl::StrCat("Problem ", number);
    if (options_.json) {
      PrintLine({{"position", game.state().Position()},
                 {"moves", problem.moves},
                 {"goal", GoalText(game.record().goal.value_or(Goal()))},
                 {"keys", protocol::MovesJson(problem.solution.keys)},
                 {"surprise", problem.surprise}});
    } else {
      std::cout << absl::StrCat(api::ProblemFile(game),
                                "//  Surprise: ", problem.surprise,
                                " of 100\n\n");
    }
    std::cout.flush();
  }

  const MineOptions& options_;
  int64_t count_ = 0;
  std::vector<analysis::Problem> kept_;  // With --best, the best first.
};

class Mining {
 public:
  explicit Mining(const MineOptions& options)
      : options_(options), problems_(options) {}

  // `searcher` is the same each time.
  void Search(const Entry& entry, const analysis::Wanted& wanted,
              api::Searcher& searcher) {
    if (!miner_) {
      miner_.emplace(
          analysis::Miner::Settings{
              .limits = entry.limits,
              .solve_time = Seconds(
                  options_.search.seconds.value_or(kSecondsForEachPosition)),
              .seed = options_.search.seed.value_or(0)},
          searcher);
    }
    const api::Game& game = entry.game;
    const bool is_problem = game.record().goal && !options_.goal;
    const bool is_plain_board =
        !is_problem && game.state().TurnsPlayed() == 0 && !game.state().End();
    start_board_ =
        is_plain_board && entry.number == 1 && !options_.input.files.empty()
            ? game.state().Position()
            : "";
    if (options_.input.files.empty()) {
      PlayGames(entry, *miner_, wanted);
    } else if (is_problem || game.state().TurnsPlayed() == 0) {
      if (auto problem = miner_->Try(game, wanted)) {
        problems_.Add(*std::move(problem));
      }
    } else {
      miner_->TryAllPositions(game, wanted, [&](analysis::Problem problem) {
        problems_.Add(std::move(problem));
        return WantsMore();
      });
    }
  }

  bool WantsMore() const {
    return std::cout &&
           problems_.Count() <
               options_.count.value_or(std::numeric_limits<int>::max());
  }

  // If the input was a single position that holds no problem, it is meant as
  // the start of self-play games. Otherwise this is empty.
  std::string StartBoard() const {
    return problems_.Count() == 0 ? start_board_ : "";
  }

  // False if something could not be written.
  bool Finish() const {
    if (miner_ && problems_.Count() == 0) {
      PrintError(base::Message("no-problem-found"));
    }
    if (miner_ && miner_->Skipped() > 0) {
      PrintError(base::Message("positions-passed-over", miner_->Skipped()));
    }
    const absl::Status finished = problems_.Finish();
    if (!finished.ok()) Report(options_, finished);
    return finished.ok();
  }

 private:
  void PlayGames(const Entry& entry, analysis::Miner& miner,
                 const analysis::Wanted& wanted) {
    const int count = options_.count.value_or(
        options_.best ? kDefaultCount * *options_.best : kDefaultCount);
    int games_since_problem = 0;
    std::optional<ProgressLine> progress;
    while (problems_.Count() < count && std::cout &&
           !entry.limits.stop.stop_requested()) {
      if (!progress) progress.emplace();
      progress->Show(absl::StrCat(problems_.Count(), " of ", count, " found; ",
                                  base::Counted(games_since_problem, "game"),
                                  " since"));
      if (auto problem = miner.Play(entry.game, wanted)) {
        progress.reset();
        problems_.Add(*std::move(problem));
        games_since_problem = 0;
      } else if (++games_since_problem == kMaxGamesWithoutProblem) {
        progress.reset();
        PrintError(
            base::Message("no-new-problem", games_since_problem, wanted.moves));
        return;
      }
    }
  }

  const MineOptions& options_;
  ProblemPrinter problems_;
  std::optional<analysis::Miner> miner_;
  std::string start_board_;
};

int Mine(const MineOptions& given) {
  MineOptions options = given;
  options.goal = std::exchange(options.input.goal, std::nullopt);
  if (!options.input.NamesAPosition())
    options.input.variant = api::VariantNames().front();
  if (const absl::Status place = CheckProblemPagesPath(options.svg);
      !place.ok()) {
    return RefusePages(options, place);
  }
  Mining mining(options);
  const int status = SearchEachEntry(
      options,
      [&](const Entry& entry, api::Searcher& searcher) {
        if (options.input.files.empty() && entry.game.state().End()) {
          return base::Error("mining-after-end");
        }
        VIERER_TRY_ASSIGN(const auto wanted, WantedOf(options, entry.game));
        mining.Search(entry, wanted, searcher);
        return absl::OkStatus();
      },
      {.wants_more = [&] { return mining.WantsMore(); },
       .at_interrupt = [&] { mining.Finish(); },
       .checks = ChecksOf(options)});
  if (status == kExitAnswered && !mining.StartBoard().empty()) {
    MineOptions from_board = given;
    from_board.input.files.clear();
    from_board.input.position = mining.StartBoard();
    return Mine(from_board);
  }
  base::SignalHandler signals;
  const auto deferred = signals.Defer();
  if (!mining.Finish()) return kExitCannotWrite;
  return status == kExitAnswered ? ExitStatus(/*any_bad=*/false) : status;
}

std::vector<Flag> MineFlags(MineOptions& options) {
  constexpr int kMaxLength = 100;
  constexpr int kMaxBest = 100'000;
  const auto set_svg = [&options](const std::string& name) {
    options.svg = name;
    return CheckPagesName(name);
  };
  return WithCommonFlags(
      options,
      {GoalFlag(options.input),
       {"--length", "N",
        "The moves to the win, capture or loss (default: the goal's; else 4, "
        "or 3 for a defence)",
        WholeNumber(options.length, 1, kMaxLength)},
       {"--side", "WHO", "Only problems for this player: White, b",
        &options.side},
       {"--count", "N",
        "Stop after so many (default: 10 from self-play, all from files)",
        WholeNumber(options.count, 1)},
       {"--best", "N",
        "At the end, print only so many: the most surprising, ranked",
        WholeNumber(options.best, 1, kMaxBest)},
       {"--svg",
        "[FILE.svg]",
        "Also write pages for print (default: problems.svg)",
        set_svg,
        {.is_value = NamesPages, .implicit_value = "problems.svg"}}});
}

}  // namespace

Command MineCommand() {
  const auto options = std::make_shared<MineOptions>();
  return {.name = "mine",
          .help = "Find new problems with one key",
          .flags = MineFlags(*options),
          .options = options,
          .run = [options] { return Mine(*options); },
          .needs_position = false};
}

}  // namespace vierer::cli
