// An interactive session: the turns of a game, and the commands between them.

#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/message.h"
#include "cli/play/autosave.h"
#include "cli/play/console.h"
#include "cli/play/opponent.h"
#include "cli/play/questions.h"
#include "cli/play/rating_file.h"
#include "cli/play/seats.h"

namespace vierer::cli::play {

// session.cc has the turns, and commands.cc the commands.
class Session {
 public:
  Session(Console& console, Autosave& autosave, Opponent& opponent)
      : console_(console), autosave_(autosave), opponent_(opponent) {}

  static std::vector<std::string> CommandNames();

  // Until the input ends, or a game ends that has no person in it.
  void Run(Chosen chosen, Players players);

 private:
  struct Command {
    absl::string_view name;
    absl::string_view argument;
    absl::string_view help;
    void (Session::*run)(const std::string& argument);
  };
  static std::span<const Command> Commands();

  void Begin(Chosen chosen, Players players);
  bool IsOver() const { return !result_.IsEmpty(); }
  bool IsPerson(const api::Seat& seat) const {
    return !players_[seat.index].engine;
  }

  // With its Elo, if it follows the person.
  Strength Resolved(Strength strength);
  // The strongest that has a seat, or else the default level.
  Player StrongestEngine();
  // Says what the seats' names do not.
  void ExplainStrengths();

  void TakeEngineTurn(const Strength& strength);
  void TakeTypedTurn(const std::string& line);
  void Play(const api::Turn& turn);
  // Sets the result by the rules.
  void UpdateResult();
  // Writes the seats and the result into the game.
  void UpdateNotes();
  // Updates the notes, and saves the game.
  void UpdateSavedGame();
  void Show(const std::optional<api::Turn>& last) const;

  // False if the line is no command.
  bool RunCommand(const std::string& line);
  void ExplainUnknown(const std::string& line) const;
  void Hint(const std::string& /*argument*/);
  void Undo(const std::string& /*argument*/);
  void ListMoves(const std::string& /*argument*/);
  void ShowBoard(const std::string& /*argument*/);
  void ShowRecord(const std::string& /*argument*/);
  void Save(const std::string& file);
  void Load(const std::string& file);
  void Resign(const std::string& /*argument*/);
  void ShowRating(const std::string& argument);
  void Help(const std::string& /*argument*/);
  // True, after printing a message, if the game is over.
  bool ReportIfOver() const;

  Console& console_;
  Autosave& autosave_;
  Opponent& opponent_;
  std::unique_ptr<api::Game> game_;
  Players players_;
  RatingFile rating_;
  base::Message result_;  // Empty while the game goes on.
  // What `save` has written of this game, and may replace without asking.
  std::map<std::filesystem::path, std::string> copies_;
};

}  // namespace vierer::cli::play
