// vierer mine

#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "analysis/miner.h"
#include "api/game.h"
#include "api/open.h"
#include "api/tables.h"
#include "base/errors.h"
#include "base/signals.h"
#include "base/words.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/finds.h"
#include "cli/output/problem_pages.h"
#include "cli/output/progress_line.h"
#include "cli/searching.h"

namespace vierer::cli {
namespace {

constexpr int kUsualLength = 4;
constexpr int kUsualCount = 10;
constexpr double kSecondsForEachPosition = 20;
constexpr int kMostGamesInVain = 500;

class Mining {
 public:
  explicit Mining(const Options& options)
      : options_(options), finds_(options) {}

  // `tables` are the same each time.
  void Search(const Entry& entry, api::Tables& tables) {
    if (!miner_) {
      miner_.emplace(
          analysis::Miner::Settings{
              .limits = entry.limits,
              .patience =
                  Seconds(options_.seconds.value_or(kSecondsForEachPosition)),
              .seed = options_.seed.value_or(0)},
          tables);
    }
    const api::Game& game = entry.game;
    const bool is_bare = !game.Goal() && game.TurnsPlayed() == 0 && !game.End();
    lone_board_ = is_bare && entry.number == 1 && !options_.files.empty()
                      ? game.Position()
                      : "";
    const int moves =
        options_.length.value_or(game.Goal().value_or(kUsualLength));
    if (options_.files.empty()) {
      PlayGames(entry, *miner_, moves);
    } else if (game.Goal() || game.TurnsPlayed() == 0) {
      if (auto problem = miner_->Try(game, moves)) {
        finds_.Add(*std::move(problem));
      }
    } else {
      miner_->Sift(game, moves, [&](analysis::Problem problem) {
        finds_.Add(std::move(problem));
        return WantsMore();
      });
    }
  }

  bool WantsMore() const {
    return std::cout && finds_.Count() < options_.count.value_or(
                                             std::numeric_limits<int>::max());
  }

  // If the whole input was one position, and that is no problem, then it is
  // meant as a board to play on. Otherwise this is empty.
  std::string LoneBoard() const {
    return finds_.Count() == 0 ? lone_board_ : "";
  }

  // False if something could not be written.
  bool Close() const {
    if (miner_ && finds_.Count() == 0) {
      std::cerr << "vierer: no problem was found\n";
    }
    if (miner_ && miner_->PassedOver() > 0) {
      std::cerr << "vierer: passed over "
                << base::Counted(miner_->PassedOver(), "position")
                << " that took too long; give more --time\n";
    }
    const absl::Status closed = finds_.Close();
    if (!closed.ok()) Report(options_, closed);
    return closed.ok();
  }

 private:
  void PlayGames(const Entry& entry, analysis::Miner& miner, int moves) {
    const int wanted = options_.count.value_or(
        options_.best ? kUsualCount * *options_.best : kUsualCount);
    int in_vain = 0;
    std::optional<ProgressLine> progress;
    while (finds_.Count() < wanted && std::cout &&
           !entry.limits.stop.stop_requested()) {
      if (!progress) progress.emplace();
      progress->Show(absl::StrCat(finds_.Count(), " of ", wanted, " found; ",
                                  base::Counted(in_vain, "game"), " since"));
      if (auto problem = miner.Play(entry.game, moves)) {
        progress.reset();
        finds_.Add(*std::move(problem));
        in_vain = 0;
      } else if (++in_vain == kMostGamesInVain) {
        progress.reset();
        std::cerr << "vierer: " << in_vain << " games gave no new win in "
                  << moves << "; try another --length, or more --time\n";
        return;
      }
    }
  }

  const Options& options_;
  Finds finds_;
  std::optional<analysis::Miner> miner_;
  std::string lone_board_;
};

}  // namespace

int Mine(const Options& given) {
  Options options = given;
  if (!options.NamesAPosition()) options.variant = api::VariantNames().front();
  if (const absl::Status place = CheckPlaceOfProblemPages(options.sheet);
      !place.ok()) {
    Report(options, base::At("--svg", place));
    return absl::IsAlreadyExists(place) ? kExitBadInput : kExitCannotWrite;
  }
  Mining mining(options);
  const int status = SearchEachEntry(
      options,
      [&](const Options& /*options*/, const Entry& entry, api::Tables& tables) {
        if (options.files.empty() && entry.game.End()) {
          return base::Error(
              "the game is over; start from an earlier position");
        }
        mining.Search(entry, tables);
        return absl::OkStatus();
      },
      {.wants_more = [&] { return mining.WantsMore(); },
       .at_interrupt = [&] { mining.Close(); }});
  if (status == kExitAnswered && !mining.LoneBoard().empty()) {
    Options from_board = given;
    from_board.files.clear();
    from_board.position = mining.LoneBoard();
    return Mine(from_board);
  }
  base::SignalHandler signals;
  const auto deferred = signals.Defer();
  if (!mining.Close()) return kExitCannotWrite;
  return status == kExitAnswered ? ExitStatus(/*any_bad=*/false) : status;
}

}  // namespace vierer::cli
