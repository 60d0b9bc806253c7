// Whatever opens as a game can be played, drawn, written and read back.

#include <cstddef>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/open.h"
#include "api/views.h"
#include "tests/fuzz/target.h"

namespace vierer::fuzz {
namespace {

std::unique_ptr<api::Game> ReadBack(const std::string& file) {
  std::istringstream bytes(file);
  api::FileReader reader(bytes);
  api::Opened game = reader.Next().value_or(nullptr);
  Require(game.ok(), "what is written can be read",
          absl::StrCat(file, game.status().message()));
  Require(!reader.Next(), "it is one entry", file);
  return *std::move(game);
}

void CheckWriting(const api::Game& game) {
  const std::string position = game.state().Position();
  const api::Opened again = api::OpenPosition(position);
  Require(again.ok() && (*again)->state().Position() == position,
          "a position string reads back", position);

  const auto problem = ReadBack(api::ProblemFile(game));
  Require(problem->state().Position() == position &&
              problem->record().goal == game.record().goal,
          "a problem file reads back", api::ProblemFile(game));

  const auto record = ReadBack(api::RecordFile(game));
  Require(record->state().Position() == position &&
              record->state().Start() == game.state().Start() &&
              api::TurnNames(record->state()) == api::TurnNames(game.state()) &&
              record->record().title == game.record().title &&
              api::RecordFile(*record) == api::RecordFile(game),
          "a record reads back", api::RecordFile(game));
}

void CheckPlaying(const api::Game& game) {
  const std::vector<api::Move> moves = game.state().Moves();
  Require(moves.empty() == game.state().End().has_value(),
          "a game goes on while it has moves", game.state().Position());
  if (moves.empty()) return;
  for (const std::string& name : {moves.front().name, moves.front().compact}) {
    const std::unique_ptr<api::Game> next = game.Clone();
    Require(next->Play(name).ok() &&
                next->state().Position() == moves.front().position,
            "a move's names play it",
            absl::StrCat(game.state().Position(), " ", name));
  }
}

void Check(const api::Game& game) {
  // Larger boards take a second each, and are read by the same code.
  constexpr size_t kLargestPicture = 4000;
  if (api::Picture(game.state()).size() > kLargestPicture) return;
  CheckWriting(game);
  CheckPlaying(game);
}

}  // namespace

void File(absl::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  api::FileReader reader(
      stream, {.first_column =
                   bytes.size() % 4 == 0 ? std::optional(0) : std::nullopt});
  while (const std::optional<api::Opened> game = reader.Next()) {
    const absl::string_view error = game->status().message();
    if (game->ok()) {
      Check(***game);
    } else {
      Require(absl::StartsWith(error, "line ") ||
                  absl::StartsWith(error, "there is nothing in it"),
              "an error names its line", error);
    }
  }
}

void Position(absl::string_view bytes) {
  for (const api::Opened& game :
       {api::OpenPosition(bytes), api::OpenSize(bytes),
        api::OpenTurns(bytes)}) {
    if (Accepted(game.status())) Check(**game);
  }
}

void Turns(absl::string_view bytes) {
  const std::vector<absl::string_view> lines = absl::StrSplit(bytes, '\n');
  const api::Opened opened = api::OpenPosition(lines.front());
  if (!opened.ok()) return;
  api::Game& game = **opened;
  for (size_t i = 1; i < lines.size(); ++i) {
    const std::string before = game.state().Position();
    const auto turn = game.state().ParseTurn(lines[i]);
    Accepted(game.state().ParseChoices(lines[i]).status());
    const int turns = game.state().TurnsPlayed();
    const bool played = Accepted(game.Play(lines[i]));
    Require(played || game.state().Position() == before,
            "a wrong list plays nothing");
    // A list also checks the numbers around its turns, which one turn does not.
    if (Accepted(turn.status()) &&
        (game.state().TurnsPlayed() > turns || lines[i] == turn->move.name)) {
      Require(played && game.state().Position() == turn->move.position,
              "a turn does as it is described", lines[i]);
    }
  }
  Check(game);
}

}  // namespace vierer::fuzz
