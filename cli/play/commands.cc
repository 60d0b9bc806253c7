// What a person can type in place of a move.

#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/views.h"
#include "base/files.h"
#include "base/language.h"
#include "base/printable.h"
#include "base/words.h"
#include "cli/errors.h"
#include "cli/output/move_text.h"
#include "cli/play/save_directory.h"
#include "cli/play/session.h"

namespace vierer::cli::play {
namespace {

// ", which wins in 3 moves", if the search sees the end.
std::string Outlook(const api::Line& line) {
  const api::Score& score = line.score;
  if (!score.mate || *score.mate == 0) return "";
  if (*score.mate < 0) return ", though best play would still beat you";
  return absl::StrCat(", which wins in ", line.exact ? "" : "at most ",
                      base::Counted(*score.mate, "move"));
}

}  // namespace

std::span<const Session::Command> Session::Commands() {
  static constexpr std::array kCommands = {
      Command{"hint", "", "the move that the engine would make",
              &Session::Hint},
      Command{"undo", "", "back to the last turn of a person", &Session::Undo},
      Command{"moves", "", "the legal moves", &Session::ListMoves},
      Command{"board", "", "the board again", &Session::ShowBoard},
      Command{"record", "", "the game so far", &Session::ShowRecord},
      Command{"save", "[FILE]", "a copy of the game; alone, where it is kept",
              &Session::Save},
      Command{"load", "[FILE]", "another game; alone, a list of your last ones",
              &Session::Load},
      Command{"resign", "", "give up", &Session::Resign},
      Command{"rating", "[reset]", "your rating, at which engine:auto plays",
              &Session::ShowRating},
      Command{"help", "", "the rules, and this list", &Session::Help},
      // Console::Read() handles this one, at any prompt.
      Command{"quit", "", "leave; the game is kept, as after Ctrl-C", nullptr}};
  return kCommands;
}

std::vector<std::string> Session::CommandNames() {
  std::vector<std::string> names;
  for (const Command& command : Commands()) names.emplace_back(command.name);
  return names;
}

bool Session::RunCommand(const std::string& line) {
  const size_t blank = std::min(line.find_first_of(" \t"), line.size());
  const std::string name =
      line == "?" ? "help" : base::Fold(line.substr(0, blank));
  const std::string argument(absl::StripAsciiWhitespace(line.substr(blank)));
  const auto command = std::ranges::find(Commands(), name, &Command::name);
  if (command == Commands().end()) return false;
  if (command->argument.empty() && !argument.empty()) {
    std::cout << "Type " << name << " alone, with nothing after it.\n";
  } else if (command->run != nullptr) {
    (this->*command->run)(argument);
  }
  return true;
}

void Session::ExplainUnknown(const std::string& line) const {
  const std::string word = base::Fold(line.substr(0, line.find(' ')));
  const auto distance = [&](const Command& command) {
    return base::EditDistance(word, command.name);
  };
  const Command& nearest = *std::ranges::min_element(Commands(), {}, distance);
  std::cout << base::Printable(base::Quote(line))
            << " is no move and no command; "
            << (distance(nearest) <= 2
                    ? absl::StrCat("did you mean ", nearest.name, "?\n")
                    : "help lists them.\n");
}

bool Session::ReportIfOver() const {
  if (IsOver())
    std::cout << base::UserText(base::Message("over-in-play", result_)) << '\n';
  return IsOver();
}

void Session::Hint(const std::string& /*argument*/) {
  if (ReportIfOver()) return;
  std::cout.flush();
  const api::Line line = opponent_.Think(*game_, Strength());
  const api::Move& move = line.moves.front();
  std::cout << "Hint: " << Phrase(move) << Outlook(line) << ".\n";
  if (line.moves.size() > 1) {
    constexpr size_t kWidth = 50;
    std::cout << "Its line" << LineLegend(move) << ": "
              << ShortLine(game_->state(), line.moves, kWidth) << '\n';
  }
  rating_.Report(game_->state(), players_, analysis::RatingEvent::kHelp);
}

void Session::Undo(const std::string& /*argument*/) {
  if (IsOver() && !game_->state().Verdict()) {
    std::cout << "The result is taken back, and the game goes on.\n";
  } else {
    std::unique_ptr<api::Game> earlier = game_->Clone();
    do {
      if (earlier->state().TurnsPlayed() == 0) {
        std::cout << "There is no turn of yours to take back.\n";
        return;
      }
      earlier->Undo();
    } while (!IsPerson(earlier->state().Mover()));
    std::cout << "Took back "
              << base::Counted(game_->state().TurnsPlayed() -
                                   earlier->state().TurnsPlayed(),
                               "turn")
              << ".\n";
    game_ = std::move(earlier);
  }
  UpdateResult();
  UpdateSavedGame();
  Show(api::LastTurn(game_->state()));
  rating_.Report(game_->state(), players_, analysis::RatingEvent::kNone);
}

void Session::ListMoves(const std::string& /*argument*/) {
  constexpr size_t kMaxListed = 300;
  constexpr size_t kWidth = 79;
  if (ReportIfOver()) return;
  const std::vector<api::Move> moves = game_->state().Moves();
  std::string line =
      base::Counted(static_cast<int>(moves.size()), "move") + ":";
  for (size_t i = 0; i < std::min(moves.size(), kMaxListed); ++i) {
    if (line.size() + 2 + moves[i].name.size() > kWidth) {
      std::cout << std::exchange(line, "") << '\n';
    }
    absl::StrAppend(&line, "  ", moves[i].name);
  }
  std::cout << line << '\n';
  if (moves.size() > kMaxListed) {
    std::cout << "  and " << moves.size() - kMaxListed << " more\n";
  }
}

void Session::ShowBoard(const std::string& /*argument*/) {
  Show(api::LastTurn(game_->state()));
}

void Session::ShowRecord(const std::string& /*argument*/) {
  std::cout << api::RecordFile(*game_);
}

void Session::Save(const std::string& file) {
  const std::filesystem::path path = TypedPath(file);
  std::error_code unknown;
  if (file.empty() ||
      std::filesystem::equivalent(path, autosave_.Path(), unknown)) {
    autosave_.SaveAndReport(*game_);
    return;
  }
  const auto copy = copies_.find(path);
  const std::optional<std::string> there = TextOf(path);
  if (std::filesystem::is_regular_file(path, unknown) &&
      (copy == copies_.end() || there != copy->second) &&
      !console_.Confirm(path.string() + " exists. Replace it?",
                        /*default_answer=*/false)) {
    std::cout << "Not saved.\n";
    return;
  }
  const std::string record = api::RecordFile(*game_);
  if (const absl::Status saved = base::SaveAtomically(path, record);
      !saved.ok()) {
    PrintError(saved);
    return;
  }
  copies_[path] = record;
  std::cout << "Saved in " << base::Printable(path.string()) << '\n';
}

void Session::Load(const std::string& file) {
  std::optional<Chosen> chosen;
  if (file.empty()) {
    chosen = AskSavedGame(console_);
  } else if (absl::StatusOr<Games> games = ReadGames(TypedPath(file));
             games.ok()) {
    chosen = AskWhichOf(*std::move(games), TypedPath(file), console_);
  } else {
    PrintError(games.status());
  }
  if (!chosen) return;
  std::optional<Players> players = AskPlayers(*chosen->game, console_);
  if (!players) return;
  if (!autosave_.Path().empty() && autosave_.Path() != chosen->path) {
    std::cout << "The game that you leave stays in "
              << base::Printable(autosave_.Path().string()) << '\n';
  }
  Begin(*std::move(chosen), *std::move(players));
}

void Session::Resign(const std::string& /*argument*/) {
  if (ReportIfOver()) return;
  const api::Seat seat = game_->state().Mover();
  if (game_->state().Players() > 2) {
    std::cout << Label(seat, players_)
              << " resigns, and the engine plays on for that seat.\n";
    players_[seat.index] = StrongestEngine();
    UpdateSavedGame();
    return;
  }
  result_ = base::Message("resigned", seat.Named());
  if (game_->state().Players() == 2) {
    result_ = base::Message(
        "wins", game_->state().SeatAt(1 - seat.index).Named(), result_);
  }
  UpdateSavedGame();
  std::cout << base::UserText(result_) << ".\n";
  rating_.Report(game_->state(), players_, analysis::RatingEvent::kResign);
}

void Session::ShowRating(const std::string& argument) {
  if (base::Fold(argument) == "reset") {
    rating_.Reset(game_->state());
  } else if (!argument.empty()) {
    std::cout << base::UserText(base::Message("rating-or-reset")) << '\n';
    return;
  }
  // Without seats, it says nothing about this game.
  rating_.Show(game_->state(), IsOver() ? Players() : players_);
}

void Session::Help(const std::string& /*argument*/) {
  const api::Primer primer = api::PrimerFor(game_->state());
  std::cout << primer.rules << primer.moves << '\n';
  for (const Command& command : Commands()) {
    std::cout << absl::StrFormat(
        "  %-16s%s\n", absl::StrCat(command.name, " ", command.argument),
        command.help);
  }
}

}  // namespace vierer::cli::play
