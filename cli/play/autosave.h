// Saves the game after every change, so that no crash or signal can lose it.

#pragma once

#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "api/game.h"
#include "base/signals.h"

namespace vierer::cli::play {

// Ctrl-C, SIGTERM and a hang-up wait for a save to finish, and then print
// ExitMessage(). Create it before any other thread, as base::SignalHandler
// asks.
class Autosave {
 public:
  Autosave();

  // Switches to another game, which is saved in `path`. If that is empty, the
  // first Save() creates a file in the save directory.
  void Begin(const api::Game& game, const std::filesystem::path& path);

  // Prints a message if the file is new or saving fails. If the file cannot be
  // written, or somebody else has changed it, the game moves to the save
  // directory.
  void Save(const api::Game& game);
  // The same, but it always prints where the game is saved, or why it is not.
  void SaveAndReport(const api::Game& game);

  // Empty while the game is in no file.
  const std::filesystem::path& Path() const { return path_; }
  // Tells the player where the game is, and how to go on with it.
  const std::string& ExitMessage() const { return exit_message_; }

 private:
  void SetExitMessage(std::string message);
  void PrintPath() const;
  absl::Status Write(const api::Game& game);
  absl::Status WriteToSaveDirectory(const api::Game& game);

  std::filesystem::path path_;
  std::string in_file_;  // The file's text when we last read or wrote it.
  bool has_failed_ = false;
  std::string exit_message_;  // Changed only under signals_.Defer().
  base::SignalHandler signals_;
};

}  // namespace vierer::cli::play
