// vierer play

#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_split.h"
#include "api/game.h"
#include "api/searcher.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/words.h"
#include "cli/commands/batch.h"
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

struct PlayOptions : CommonOptions {
  std::optional<std::string> seats;
  std::optional<std::string> record;
};

bool IsNonEmptyFile(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown) && !fs::is_empty(path, unknown);
}

// If the file that --record names holds a game, makes that game the input.
absl::Status ResumeRecord(PlayOptions& options) {
  if (!options.record) return absl::OkStatus();
  const std::string& file = *options.record;
  if (file.empty()) return base::Error("name-a-file");
  const fs::path path = base::PathOf(file);
  if (!IsNonEmptyFile(path)) return absl::OkStatus();
  if (!options.input.NamesAPosition()) options.input.files = {file};
  const absl::StatusOr<Games> games = play::ReadGames(path);
  if (!games.ok() || !play::HoldsOnly(path, *games->front())) {
    return base::Error("file-has-other-content", file);
  }
  std::error_code unknown;
  if (options.input.files.size() == 1 &&
      fs::equivalent(base::PathOf(options.input.files[0]), path, unknown)) {
    return absl::OkStatus();
  }
  return base::Error("file-has-other-game", file);
}

// Empty without --seats.
absl::StatusOr<Players> GivenPlayers(const PlayOptions& options) {
  if (!options.seats) return Players();
  absl::StatusOr<Players> players =
      play::ParsePlayers(absl::StrSplit(*options.seats, ','));
  if (players.ok() && options.input.players &&
      *options.input.players != std::ssize(*players)) {
    return base::Error("seats-differ-from-players", *options.input.players);
  }
  return players;
}

std::optional<Chosen> ChooseGame(const PlayOptions& options, Games games,
                                 std::optional<int> player_count,
                                 play::Console& console) {
  if (!games.empty()) {
    const std::string file =
        options.input.files.empty() ? "" : options.input.files[0];
    return play::AskWhichOf(std::move(games), base::PathOf(file), console);
  }
  std::cout
      << "Vierer. Enter takes the answer in brackets, and quit leaves.\n\n";
  if (!player_count && !options.record) {
    if (auto last = play::OfferToResume(console)) return last;
  }
  return play::AskGame(player_count, console);
}

// Asks what the command line has left open, and then runs the session.
absl::Status AskAndPlay(const PlayOptions& options, Games games,
                        Players players, api::Searcher searcher) {
  play::Autosave autosave;
  play::Console console(play::Session::CommandNames());
  play::Opponent opponent(options.search, std::move(searcher));
  std::optional<int> count = options.input.players;
  std::string flag = "--players";
  if (!players.empty()) {
    count = players.size();
    flag = "--seats names " + base::Counted(*count, "seat");
  }
  auto chosen = ChooseGame(options, std::move(games), count, console);
  if (!chosen) return absl::OkStatus();
  if (options.record) chosen->path = base::PathOf(*options.record);
  api::Game& game = *chosen->game;
  if (count) VIERER_TRY(base::At(flag, game.SetPlayers(*count)));
  if (players.empty()) {
    players = play::AskPlayers(game, console).value_or(Players());
  }
  if (players.empty()) return absl::OkStatus();
  play::Session(console, autosave, opponent).Run(*std::move(chosen), players);
  std::cout << autosave.ExitMessage() << std::flush;
  return absl::OkStatus();
}

int Play(PlayOptions options) {
  absl::StatusOr<Players> players = GivenPlayers(options);
  if (!players.ok())
    return Refuse(options, base::At("--seats", players.status()));
  if (const absl::Status taken = ResumeRecord(options); !taken.ok()) {
    return Refuse(options, base::At("--record", taken));
  }
  absl::StatusOr<api::Searcher> searcher =
      api::Searcher::Create(options.search.hash_megabytes);
  if (!searcher.ok())
    return Refuse(options, base::At("--hash", searcher.status()));

  Games games;
  if (options.input.NamesAPosition()) {
    const int status = ForEachEntry(options, [&](const Entry& entry) {
      games.push_back(entry.game.Clone());
    });
    if (status != kExitAnswered) return status;
  }
  const absl::Status played = AskAndPlay(
      options, std::move(games), *std::move(players), *std::move(searcher));
  return played.ok() ? kExitAnswered : Refuse(options, played);
}

std::vector<Flag> PlayFlags(PlayOptions& options) {
  return WithCommonFlags(
      options,
      {{"--seats", "me,engine:5",
        "Who plays each seat: me, a name, engine:1 to engine:10, an Elo as in "
        "engine:1500, or engine:auto",
        &options.seats},
       {"--record", "FILE", "Keep the game in this file, after every turn",
        &options.record}});
}

}  // namespace

Command PlayCommand() {
  const auto options = std::make_shared<PlayOptions>();
  return {.name = "play",
          .help = "Play a game in the terminal",
          .flags = PlayFlags(*options),
          .options = options,
          .run = [options] { return Play(*options); },
          .needs_position = false};
}

}  // namespace vierer::cli
