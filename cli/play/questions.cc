#include "cli/play/questions.h"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/open.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::cli::play {
namespace {

namespace fs = std::filesystem;

// "Game of 2026-03-01 17:05; me, engine:3; 12 turns"
std::string Summary(const api::Game& game) {
  const api::Notes notes = game.record().notes;
  std::vector<std::string> parts = {
      game.record().title.empty() ? game.state().Position().substr(0, 60)
                                  : game.record().title,
      absl::StrJoin(notes.seats, ", "),
      game.state().TurnsPlayed() == 0
          ? ""
          : base::Counted(game.state().TurnsPlayed(), "turn"),
      notes.result};
  std::erase(parts, "");
  return absl::StrJoin(parts, "; ");
}

// Saves back to the file only if that loses nothing, such as another game or a
// comment.
Chosen From(const fs::path& path, std::unique_ptr<api::Game> game) {
  const bool in_place = IsInSaveDirectory(path) && HoldsOnly(path, *game);
  return {.game = std::move(game), .path = in_place ? path : ""};
}

// The games that can be read, of the newest `count` files.
std::vector<Chosen> SavedGames(size_t count) {
  std::vector<fs::path> paths = SavedFiles();
  paths.resize(std::min(paths.size(), count));
  std::vector<Chosen> saved;
  for (const fs::path& path : paths) {
    absl::StatusOr<Games> games = ReadGames(path);
    if (games.ok()) saved.push_back(From(path, std::move(games->front())));
  }
  return saved;
}

std::optional<Chosen> AskSize(Console& console) {
  auto game =
      console.Ask("How many columns and rows?", "8x7",
                  [](absl::string_view size) { return api::OpenSize(size); });
  if (!game) return std::nullopt;
  return Chosen{.game = *std::move(game)};
}

std::optional<Chosen> AskFile(Console& console) {
  fs::path path;
  std::optional<Games> games = console.Ask(
      "Which file?", "", [&](const std::string& name) -> absl::StatusOr<Games> {
        if (name.empty()) return base::Error("type-name");
        return ReadGames(path = TypedPath(name));
      });
  if (!games) return std::nullopt;
  return AskWhichOf(*std::move(games), path, console);
}

std::optional<Chosen> AskBoard(std::optional<int> players, Console& console) {
  std::vector<std::string> names = api::VariantNames();
  std::erase_if(names, [&](const std::string& name) {
    return players && !(*api::OpenVariant(name))->SetPlayers(*players).ok();
  });
  names.insert(names.end(), {"size", "file"});
  std::vector<std::string> items;
  for (const std::string& name : names) {
    std::string summary = api::VariantSummary(name);
    if (name == "size") summary = "a plain board of any size";
    if (name == "file") summary = "a board, a problem or a saved game";
    items.push_back(absl::StrFormat("%-17s%s", name, summary));
  }
  const auto index = console.Choose("Which game?", items, names);
  if (!index) return std::nullopt;
  const std::string& name = names[*index];
  if (name == "size") return AskSize(console);
  if (name == "file") return AskFile(console);
  Chosen chosen = {.game = *api::OpenVariant(name)};
  chosen.game->record().title = NewTitle(name);
  return chosen;
}

// False if the input ends.
bool AskPlayerCount(api::Game& game, Console& console) {
  const int now = game.state().Players();
  const bool is_open = game.record().notes.seats.empty() &&
                       game.Clone()->SetPlayers(now == 2 ? 3 : 2).ok();
  const auto set = [&](const std::string& answer) -> absl::StatusOr<int> {
    const std::optional<int> count = base::ParseCount(answer);
    if (!count) return base::Error("type-number");
    VIERER_TRY(game.SetPlayers(*count));
    return *count;
  };
  return !is_open ||
         console.Ask("How many players?", absl::StrCat(now), set).has_value();
}

}  // namespace

std::string NewTitle(const std::string& name) {
  return absl::StrCat(name, " of ", base::LocalTime("%Y-%m-%d %H:%M"));
}

std::optional<Chosen> OfferToResume(Console& console) {
  std::vector<Chosen> last = SavedGames(1);
  if (last.empty()) return std::nullopt;
  const api::Game& game = *last.front().game;
  if (game.state().Verdict() || !game.record().notes.result.empty())
    return std::nullopt;
  std::cout << "Your last game is unfinished: " << Summary(game) << ".\n";
  if (!console.Confirm("Go on with it?", /*default_answer=*/true))
    return std::nullopt;
  return std::move(last.front());
}

std::optional<Chosen> AskGame(std::optional<int> players, Console& console) {
  if (console.HasEnded()) return std::nullopt;
  std::optional<Chosen> chosen = AskBoard(players, console);
  if (chosen && !players && !AskPlayerCount(*chosen->game, console)) {
    return std::nullopt;
  }
  return chosen;
}

std::optional<Chosen> AskSavedGame(Console& console) {
  constexpr size_t kListed = 9;
  std::vector<Chosen> saved = SavedGames(kListed);
  if (saved.empty()) {
    std::cout << "No game has been saved yet. For a file, type load FILE.\n";
    return std::nullopt;
  }
  std::vector<std::string> items;
  items.reserve(saved.size() + 1);
  for (const Chosen& each : saved) items.push_back(Summary(*each.game));
  items.emplace_back("none of these");
  const std::optional<size_t> index = console.Choose("Which game?", items);
  if (!index || *index == saved.size()) return std::nullopt;
  return std::move(saved[*index]);
}

std::optional<Chosen> AskWhichOf(Games games, const fs::path& path,
                                 Console& console) {
  std::optional<size_t> index = 0;
  if (games.size() > 1) {
    std::vector<std::string> items;
    for (const auto& game : games) items.push_back(Summary(*game));
    index = console.Choose("Which game?", items);
  }
  if (!index) return std::nullopt;
  return From(path, std::move(games[*index]));
}

std::optional<Players> AskPlayers(const api::Game& game, Console& console) {
  const absl::StatusOr<Players> recorded =
      ParsePlayers(game.record().notes.seats);
  if (recorded.ok() && !recorded->empty()) return *recorded;

  std::cout << "Each seat is played by me, a name, or engine.\n";
  Players players;
  std::vector<int> without_level;
  for (int seat = 0; seat < game.state().Players(); ++seat) {
    bool is_bare = false;
    const std::optional<Player> player = console.Ask(
        absl::StrCat("Who plays ", game.state().SeatAt(seat).name, "?"),
        seat == game.state().Mover().index ? "me" : "engine",
        [&](const std::string& answer) {
          is_bare = base::Fold(answer) == "engine";
          return ParsePlayer(answer);
        });
    if (!player) return std::nullopt;
    players.push_back(*player);
    if (is_bare) without_level.push_back(seat);
  }
  if (without_level.empty()) return players;
  const std::optional<Strength> strength = console.Ask(
      "The engine's level: 1 (a beginner can win) to 10, an Elo, or auto "
      "(adapts)?",
      absl::StrCat(kDefaultLevel), ParseStrength);
  if (!strength) return std::nullopt;
  for (const int seat : without_level)
    players[seat] = Player::Engine(*strength);
  return players;
}

}  // namespace vierer::cli::play
