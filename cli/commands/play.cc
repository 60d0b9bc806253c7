// vierer play

#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_split.h"
#include "api/game.h"
#include "api/tables.h"
#include "base/errors.h"
#include "base/words.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/play/autosave.h"
#include "cli/play/console.h"
#include "cli/play/opponent.h"
#include "cli/play/questions.h"
#include "cli/play/save_directory.h"
#include "cli/play/seats.h"
#include "cli/play/session.h"

namespace vierer::cli {
namespace {

namespace fs = std::filesystem;

using play::Chosen;
using play::Games;
using play::Players;

bool HoldsSomething(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown) && !fs::is_empty(path, unknown);
}

// A file that --record names and that exists is the game to go on with.
absl::Status TakeUpRecord(Options& options) {
  if (!options.record) return absl::OkStatus();
  const std::string& file = *options.record;
  if (file.empty()) return base::Error("name a file");
  if (!HoldsSomething(file)) return absl::OkStatus();
  if (!options.NamesAPosition()) options.files = {file};
  const absl::StatusOr<Games> games = play::ReadGames(file);
  if (!games.ok() || games->size() > 1 ||
      games->front()->Record() != play::TextOf(file)) {
    return base::Error(
        file, " holds something that saving would destroy; name a new file");
  }
  std::error_code unknown;
  if (options.files.size() == 1 &&
      fs::equivalent(options.files[0], file, unknown)) {
    return absl::OkStatus();
  }
  return base::Error(file, " holds another game; name a new file, or name no ",
                     "position to go on with that game");
}

// Empty without --seats.
absl::StatusOr<Players> GivenPlayers(const Options& options) {
  if (!options.seats) return Players();
  absl::StatusOr<Players> players =
      play::ParsePlayers(absl::StrSplit(*options.seats, ','));
  if (players.ok() && options.players &&
      *options.players != std::ssize(*players)) {
    return base::Error("name one seat for each of the ", *options.players,
                       " that --players asks for");
  }
  return players;
}

// What there is to do once the command line has been checked.
class Sitting {
 public:
  Sitting(const Options& options, Players players, api::Tables tables)
      : options_(options),
        players_(std::move(players)),
        opponent_(options, std::move(tables)) {}

  absl::Status Run(Games games) {
    std::optional<Chosen> chosen = ChooseGame(std::move(games));
    if (!chosen) return absl::OkStatus();
    if (options_.record) chosen->path = *options_.record;
    api::Game& game = *chosen->game;
    VIERER_TRY(SetPlayerCount(game));
    if (players_.empty()) {
      players_ = play::AskPlayers(game, console_).value_or(Players());
    }
    if (players_.empty()) return absl::OkStatus();
    play::Session(console_, autosave_, opponent_)
        .Run(*std::move(chosen), players_);
    std::cout << autosave_.ExitMessage() << std::flush;
    return absl::OkStatus();
  }

 private:
  std::optional<int> PlayerCount() const {
    if (players_.empty()) return options_.players;
    return players_.size();
  }

  std::optional<Chosen> ChooseGame(Games games) {
    if (!games.empty()) {
      const std::string file = options_.files.empty() ? "" : options_.files[0];
      return play::AskWhichOf(std::move(games), file, console_);
    }
    std::cout
        << "Vierer. Enter takes the answer in brackets, and quit leaves.\n\n";
    if (!PlayerCount() && !options_.record) {
      if (auto last = play::OfferToResume(console_)) return last;
    }
    return play::AskGame(PlayerCount(), console_);
  }

  absl::Status SetPlayerCount(api::Game& game) const {
    const absl::Status set =
        game.SetPlayers(PlayerCount().value_or(game.Players()));
    if (players_.empty()) return base::At("--players", set);
    return base::At(
        "--seats names " + base::Counted(std::ssize(players_), "seat"), set);
  }

  const Options& options_;
  Players players_;
  play::Autosave autosave_;
  play::Console console_{play::Session::CommandNames()};
  play::Opponent opponent_;
};

}  // namespace

int Play(const Options& options) {
  const auto refuse = [&](const absl::Status& error) {
    Report(options, error);
    return kExitBadInput;
  };
  absl::StatusOr<Players> players = GivenPlayers(options);
  if (!players.ok()) return refuse(base::At("--seats", players.status()));
  Options input = options;
  if (const absl::Status taken = TakeUpRecord(input); !taken.ok()) {
    return refuse(base::At("--record", taken));
  }
  absl::StatusOr<api::Tables> tables =
      api::Tables::Create(options.hash_megabytes);
  if (!tables.ok()) return refuse(base::At("--hash", tables.status()));

  Games games;
  if (input.NamesAPosition()) {
    const int status = ForEachEntry(input, [&](const Entry& entry) {
      games.push_back(entry.game.Clone());
    });
    if (status != kExitAnswered) return status;
  }
  const absl::Status played =
      Sitting(input, *std::move(players), *std::move(tables))
          .Run(std::move(games));
  return played.ok() ? kExitAnswered : refuse(played);
}

}  // namespace vierer::cli
